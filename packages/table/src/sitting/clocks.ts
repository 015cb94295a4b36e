/** How long the table waits for a person: the time for a decision, the bank behind it, and a pause. */
import type { FactionId } from '@arrakis/engine';
import type { TimeLimits } from './company.js';
import type { Awaited, Match } from './match.js';
import { Refused } from './refused.js';

/** In milliseconds. */
export const bankOf = ({ overtime }: Match, { bankSeconds = 0 }: TimeLimits, seat: FactionId): number =>
  Math.max(0, bankSeconds * 1000 - (overtime[seat] ?? 0));

/** The clock of a seat that is awaited from `since`. */
export function startClock(match: Match, limits: TimeLimits, faction: FactionId, since: number): Awaited {
  const bankAt = since + limits.idleSeconds * 1000;
  const bank = bankOf(match, limits, faction);
  return { faction, since, idleAt: bankAt + bank, ...(bank > 0 && { bankAt }) };
}

/** Takes from a seat's bank what it has used beyond the time for its decision, once. */
export function stopClock(match: Match, seat: FactionId, now: number): void {
  const bankAt = match.open.waitingFor.find(({ faction }) => faction === seat)?.bankAt;
  if (bankAt === undefined || match.stoppedClocks.includes(seat)) return;
  match.stoppedClocks.push(seat);
  if (now > bankAt) match.overtime[seat] = (match.overtime[seat] ?? 0) + now - bankAt;
}

/** Gives an awaited seat the whole time for its decision again. What it has spent of its bank stays spent. */
export function restartClock(match: Match, limits: TimeLimits, seat: FactionId, now: number): void {
  if (match.stoppedClocks.includes(seat)) return;
  stopClock(match, seat, now);
  match.stoppedClocks = match.stoppedClocks.filter((other) => other !== seat);
  match.open.waitingFor = match.open.waitingFor.map((awaited) =>
    awaited.faction === seat ? startClock(match, limits, seat, now) : awaited,
  );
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
