/** How long the table waits for a person: the time for a decision, the bank behind it, and a pause. */
import type { FactionId } from '@arrakis/engine';
import { isSlow } from '../protocol/index.js';
import { keepsOthersWaiting, type TimeLimits } from './company.js';
import type { Awaited, Match } from './match.js';
import { Refused } from './refused.js';
import type { Scene } from './showing.js';

/** In milliseconds. */
export const bankOf = ({ overtime }: Match, { bankSeconds = 0 }: TimeLimits, seat: FactionId): number =>
  Math.max(0, bankSeconds * 1000 - (overtime[seat] ?? 0));

/** The clock of a seat that is awaited from `since`. */
export function startClock(match: Match, limits: TimeLimits, faction: FactionId, since: number): Awaited {
  const bankAt = since + limits.idleSeconds * 1000;
  const bank = bankOf(match, limits, faction);
  return { faction, since, idleAt: bankAt + bank, ...(bank > 0 && { bankAt }) };
}

/** Takes from a seat's bank, once, the time beyond its limit for which it has kept others waiting. */
export function stopClock({ match, company, now }: Scene, seat: FactionId): void {
  const bankAt = match.open.waitingFor.find(({ faction }) => faction === seat)?.bankAt;
  if (bankAt === undefined || match.stoppedClocks.includes(seat)) return;
  match.stoppedClocks.push(seat);
  if (now > bankAt && keepsOthersWaiting(company, seat))
    match.overtime[seat] = (match.overtime[seat] ?? 0) + now - bankAt;
}

/** Gives the seat the whole time for its decision again. */
function resetClock({ match, company, now }: Scene, seat: FactionId): void {
  match.open.waitingFor = match.open.waitingFor.map((awaited) =>
    awaited.faction === seat ? startClock(match, company.limits, seat, now) : awaited,
  );
}

/** Call after a person has come to a seat: a newcomer, or its own player back from a bot. */
export function welcome(scene: Scene, seat: FactionId, isNewcomer: boolean): void {
  const { match, company, now } = scene;
  const slow = isSlow(company.limits);
  const running = match.open.waitingFor.filter(({ faction }) => !match.stoppedClocks.includes(faction));
  const own = running.find(({ faction }) => faction === seat);
  // In a slow game, handing over and taking back at once must not buy another day.
  if (own && (!slow || isNewcomer || idleAt(own, company.limits) <= now)) {
    stopClock(scene, seat);
    match.stoppedClocks = match.stoppedClocks.filter((other) => other !== seat);
    resetClock(scene, seat);
  }
  // The last person playing had no deadline, and is not to find it long past.
  const { [seat]: _, ...chairs } = company.chairs;
  for (const { faction } of running)
    if (slow && faction !== seat && !keepsOthersWaiting({ ...company, chairs }, faction)) resetClock(scene, faction);
}

/** When the table may put a bot on an awaited seat. */
export const idleAt = (awaited: Awaited, { idleSeconds }: TimeLimits): number =>
  awaited.idleAt ?? awaited.since + idleSeconds * 1000;

export function checkUnpaused({ pausedAt }: Match): void {
  if (pausedAt !== null) throw new Refused('paused', 'The game is paused.');
}

/** Moves every time in the match on by the length of a pause, so that each clock goes on from where it stopped. */
export function postpone(match: Match, ms: number): void {
  const { waitingFor, keyMoment } = match.open;
  for (const asking of Object.values(match.prompts)) asking.since += ms;
  for (const aside of Object.values(match.asides)) if (aside.passesAt !== null) aside.passesAt += ms;
  for (const awaited of waitingFor) {
    awaited.since += ms;
    if (awaited.idleAt !== undefined) awaited.idleAt += ms;
    if (awaited.bankAt !== undefined) awaited.bankAt += ms;
  }
  if (!keyMoment) return;
  keyMoment.closesAt += ms;
  for (const asked of Object.values(keyMoment.asked)) asked.until += ms;
}
