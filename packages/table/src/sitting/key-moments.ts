/**
 * Windows without a tell. The engine asks only those who hold something to play, so a person's pause would give the
 * card away. A key moment is put, at once, to every person who could play into it for all the table knows.
 */
import { Game, refusalOf, type Action, type FactionId, type Prompt } from '@arrakis/engine';
import { cloneState, isSameJson, type Chance } from '@arrakis/engine/host';
import { hasOnlookers, ordersAt } from './company.js';
import type { KeyMoment, Match } from './match.js';
import { orderedAnswer } from './ordered-answer.js';
import { CONFIDENTIAL, PASS } from './orders.js';
import { Refused } from './refused.js';
import type { Scene } from './showing.js';

/** A traitor or a Face Dancer decides a battle, and the plans take a moment to read. */
const COUNTDOWNS_AFTER_PLANS = 3;

/** The seats that have yet to answer the key moment. None if there is no such moment now. */
export function stillToAnswer({ open: { keyMoment } }: Match): FactionId[] {
  const asked = Object.entries(keyMoment?.asked ?? {});
  return asked.filter(([, { prompt }]) => prompt !== null).map(([seat]) => seat as FactionId);
}

/** What a seat with nothing to play is asked. */
function barePrompt(game: Game, chance: Chance, seat: FactionId): Prompt {
  const { decision, kind, args } = chance;
  const optional = [...(game.view(seat).prompt?.optional ?? [])];
  const title = chance.titleFor(seat);
  return { seat, required: true, decision, title, kind, args, actions: ['pass', ...optional], optional };
}

/** It reads public facts and the seat's orders, and never its cards. */
function isKeyFor(scene: Scene, chance: Chance, seat: FactionId): boolean {
  const orders = ordersAt(scene.company, seat);
  if (!orders || orders.onlyWhenAble) return false;
  const { timed, free } = chance.playsOf(seat);
  if (timed.length + free.length === 0) return false;
  const { decision, kind, args } = chance;
  return (
    orderedAnswer(scene, scene.company, seat, { decision, kind, args, actions: [...timed, 'pass'], optional: [] }) ===
    null
  );
}

/** The game as it will stand when the engine gets round to asking this seat, or null if it has nothing to play. */
export function whenAsked(game: Game, seat: FactionId): Game | null {
  const { order } = game.state.table;
  const isAhead = (other?: FactionId): other is FactionId => !!other && order.indexOf(other) < order.indexOf(seat);
  if (game.asked.includes(seat)) return game;
  if (game.chance?.kind !== 'window' || !isAhead(game.asked[0])) return null;
  const later = new Game(cloneState(game.state), { events: false, stepwise: true });
  for (let [ahead] = later.asked; isAhead(ahead); [ahead] = later.asked) later.apply(ahead, PASS);
  return later.asked.includes(seat) ? later : null;
}

function promptFor(game: Game, chance: Chance, seat: FactionId): Prompt {
  const real = whenAsked(game, seat)?.view(seat).prompt;
  return real ? (JSON.parse(JSON.stringify(real)) as Prompt) : barePrompt(game, chance, seat);
}

/**
 * The key moment at the private question in hand, or null if it is none. Given the one that is `running`, it brings
 * that up to date with who plays each seat and with their orders.
 */
export function keyMomentAt(scene: Scene, running?: KeyMoment): KeyMoment | null {
  const { game, company, now } = scene;
  const chance = hasOnlookers(company) ? game.chance : null;
  if (!chance || CONFIDENTIAL.includes(chance.decision)) return null;
  const { order, battle } = game.state.table;
  const decidesBattle = chance.kind !== 'window' && (battle?.stage === 'revealed' || battle?.stage === 'decided');
  const seconds = company.limits.countdownSeconds * (decidesBattle ? COUNTDOWNS_AFTER_PLANS : 1);
  const closesAt = running?.closesAt ?? now + seconds * 1000;
  const asked: KeyMoment['asked'] = {};
  // An answer stands whoever plays the seat now, so that seat is never asked again.
  const hasAnswered = (seat: FactionId): boolean => running?.asked[seat]?.prompt === null;
  for (const seat of order.filter((each) => hasAnswered(each) || isKeyFor(scene, chance, each)))
    asked[seat] = running?.asked[seat] ?? { prompt: promptFor(game, chance, seat), until: closesAt, waiting: false };
  return running || Object.keys(asked).length > 0 ? { closesAt, asked } : null;
}

/** Whether an action is a way to answer the seat's key moment, rather than something done beside it. */
export function answersKeyMoment(game: Game, prompt: Prompt, { type }: Action): boolean {
  return !prompt.optional.includes(type) || (game.chance?.playsOf(prompt.seat).free.includes(type) ?? false);
}

/** Refuses an answer that the engine will not accept when its turn comes. */
export function checkAnswer(game: Game, seat: FactionId, action: Action): void {
  if (game.chance?.kind === 'window' && isSameJson(action, PASS)) return;
  const asking = whenAsked(game, seat);
  if (!asking && action.type === 'pass') return;
  const refusal = asking ? refusalOf(asking.view(seat), action) : null;
  if (refusal) throw new Refused(refusal.code, refusal.message);
  if (!asking) throw new Refused('not-available', 'You have nothing to play here, and can only pass.');
}
