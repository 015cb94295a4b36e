// Stopping a game's clocks and bots: by the wish of most of its players, or by the operator.
import type { FactionId } from '@arrakis/engine';
import type { Room } from '@arrakis/table/protocol';
import { seatOf, type Draft } from './draft.js';
import { holderOf, seatsOfPeople, type Person, type RoomRecord } from './record.js';

/** Those who wanted a pause may never come back, and the others must be able to finish. */
const LONGEST_MS = 14 * 86_400_000;

/** A seat that a bot is playing counts only while its holder asks for the pause: an absent player blocks none. */
function isWanted(record: RoomRecord): boolean {
  const wantedBy = wishesIn(record);
  return wantedBy.length * 2 > new Set([...seatsOfPeople(record), ...wantedBy]).size;
}

const wishesIn = (record: RoomRecord): FactionId[] =>
  (record.pauseWishes ?? []).filter((seat) => holderOf(record, seat));

export function pauseOf(record: RoomRecord): Room['pause'] {
  return {
    since: record.match?.pausedAt ?? null,
    byOperator: record.pausedByOperator ?? false,
    wantedBy: wishesIn(record),
  };
}

/** Stops or restarts the game, if that is what the wishes now come to. */
function follow(draft: Draft): void {
  const { record, now } = draft;
  const { pausedAt } = draft.running().match;
  const shouldPause = record.pausedByOperator || isWanted(record);
  if (shouldPause && pausedAt === null) {
    draft.announce(record.pausedByOperator ? 'was paused by the server’s operator.' : 'is paused.');
    draft.host((sitting) => sitting.pause());
  } else if (!shouldPause && pausedAt !== null) {
    record.pauseWishes = [];
    if (record.undoVote) record.undoVote.lapsesAt += now - pausedAt;
    draft.announce('goes on.');
    draft.host((sitting) => sitting.resume());
  }
}

export function wishPause(draft: Draft, person: Person, wanted: boolean): void {
  draft.running();
  const seat = seatOf(person);
  const wishes = wishesIn(draft.record);
  if (wishes.includes(seat) !== wanted) {
    draft.record.pauseWishes = wanted ? [...wishes, seat] : wishes.filter((other) => other !== seat);
    draft.notice(person, wanted ? 'asks for a pause.' : 'no longer asks for a pause.');
  }
  follow(draft);
}

/** When the table's own pause ends by itself. */
export function pauseLapsesAt({ match, pausedByOperator }: RoomRecord): number | null {
  return match?.pausedAt && !pausedByOperator ? match.pausedAt + LONGEST_MS : null;
}

export function lapsePause(draft: Draft): void {
  draft.record.pauseWishes = [];
  follow(draft);
}

/** The players cannot lift this pause. Their own, if they want one, outlasts it. */
export function setOperatorPause(draft: Draft, paused: boolean): void {
  draft.running();
  draft.record.pausedByOperator = paused;
  follow(draft);
}
