/** Brings up to date what people are shown, and how long the table has waited for them. */
import type { FactionId, Game, Prompt, View } from '@arrakis/engine';
import { isSlow } from '../protocol/index.js';
import { idleAt, startClock, stopClock } from './clocks.js';
import { keepsOthersWaiting, type Company, type TimeLimits } from './company.js';
import { reviewOrders } from './conditional-orders.js';
import { stageOf, type KeyMoment, type Match } from './match.js';

export interface Scene {
  readonly match: Match;
  readonly game: Game;
  readonly company: Company;
  readonly now: number;
}

/** How long a person may take over a private question, in milliseconds. */
export const timeFor = ({ kind }: Prompt, { windowSeconds, idleSeconds }: TimeLimits): number =>
  (kind === 'window' ? windowSeconds : idleSeconds) * 1000;

/** Gives a seat a new prompt id if this is not the decision it was last shown. Returns when it was first shown. */
export function ask({ match, game, now }: Scene, seat: FactionId, prompt: Prompt | null): number {
  const key = prompt ? JSON.stringify([stageOf(game), prompt.decision, prompt.args]) : '';
  const last = match.prompts[seat];
  if (last?.key === key) return last.since;
  match.prompts[seat] = { id: (last?.id ?? 0) + 1, key, since: now };
  return now;
}

/** Only the seats that the engine asks are shown anything. */
export function showAside(scene: Scene): void {
  const { match, game, company } = scene;
  for (const seat of game.asked) {
    const view = JSON.parse(JSON.stringify(game.view(seat))) as View;
    reviewOrders(match, game.view(seat));
    const since = ask(scene, seat, view.prompt);
    const timed = view.prompt && keepsOthersWaiting(company, seat);
    const passesAt = timed && view.prompt ? since + timeFor(view.prompt, company.limits) : null;
    match.asides[seat] = { moves: match.moves, view, passesAt, told: match.news[seat]?.told ?? 0 };
  }
}

export function showEveryone(scene: Scene, undoable: Match['open']['undoable'], keyMoment: KeyMoment | null): void {
  const { match, game, company, now } = scene;
  const waitingFor: Match['open']['waitingFor'] = [];
  const told: Match['open']['told'] = {};
  for (const faction of game.state.table.config.factions) {
    const awaited = !keyMoment && game.asked.includes(faction);
    ask(scene, faction, awaited ? game.view(faction).prompt : (keyMoment?.asked[faction]?.prompt ?? null));
    if (faction in match.orders) reviewOrders(match, game.view(faction));
    told[faction] = match.news[faction]?.told ?? 0;
    // Not the time of the seat's own prompt, which a hidden window in between would have moved.
    const before = match.answered ? undefined : match.open.waitingFor.find((other) => other.faction === faction);
    if (!awaited || !before) stopClock(scene, faction);
    if (awaited) waitingFor.push(before ?? startClock(match, company.limits, faction, now));
  }
  match.open = { moves: match.moves, stage: stageOf(game), waitingFor, undoable, keyMoment, told };
  match.answered = false;
  match.stoppedClocks = [];
  match.asides = {};
}

/**
 * After a change of the time limits. A shorter limit for a decision starts with the next one, so that nobody loses a
 * seat by it. A shorter one for a chance counts from now, so that the table can always get going again.
 */
export function retime({ match, company: { limits }, now }: Scene, before: TimeLimits): void {
  const { waitingFor, keyMoment } = match.open;
  match.open.waitingFor = waitingFor.map((awaited) => {
    const running = { ...awaited, idleAt: idleAt(awaited, before) };
    const anew = startClock(match, limits, awaited.faction, awaited.since);
    return idleAt(anew, limits) > running.idleAt ? anew : running;
  });
  if (!keyMoment) return;
  // A table that slows down in the middle of a countdown has the longer time at once.
  const longer = (limits.countdownSeconds - before.countdownSeconds) * 1000;
  if (longer > 0 && isSlow(limits)) {
    keyMoment.closesAt += longer;
    for (const asked of Object.values(keyMoment.asked)) asked.until = Math.max(asked.until, keyMoment.closesAt);
  }
  const isShorter = limits.countdownSeconds < before.countdownSeconds;
  if (isShorter) keyMoment.closesAt = Math.min(keyMoment.closesAt, now + limits.countdownSeconds * 1000);
  for (const asked of Object.values(keyMoment.asked)) {
    const latest = asked.waiting && asked.prompt ? now + timeFor(asked.prompt, limits) : keyMoment.closesAt;
    asked.until = Math.min(asked.until, latest);
  }
}
