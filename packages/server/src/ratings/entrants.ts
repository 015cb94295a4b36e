// Who is rated for a game: those who began it, whoever ends it.
import type { Move } from '@arrakis/table';
import type { Outcome } from '@arrakis/table/protocol';
import type { FactionId } from '@arrakis/engine';
import { Refusal } from '../refusal.js';
import { holderOf, type RoomRecord } from '../rooms/record.js';

type Entrant = NonNullable<RoomRecord['entrants']>[number];

/** A player for whom bots or other people make more than this share of the decisions has left the game. */
const MOST_BY_OTHERS = 1 / 4;

/** At the start of a game. That its players have accounts is `guardRatedSeats`'s care. */
export function enter(record: RoomRecord): void {
  delete record.entrants;
  if (!record.settings.rated) return;
  if (record.people.filter(({ seat }) => seat).length < 2) {
    throw new Refusal('too-few-players', 'A rated game needs two players or more. The server’s own bots do not count.');
  }
  record.entrants = record.people.flatMap(({ account, seat }) =>
    account && seat ? { account, seat, own: 0, byOthers: 0 } : [],
  );
}

/** A player's orders count as the player. A window that passes by itself counts as nobody. */
export function countDecisions(record: RoomRecord, moves: readonly Move[]): void {
  for (const { act } of moves) {
    const entrant = act && !act.inPrivate && record.entrants?.find(({ seat }) => seat === act.seat);
    if (!entrant || act.by === 'time-limit') continue;
    if (act.by !== 'bot' && holderOf(record, act.seat)?.account === entrant.account) entrant.own++;
    else entrant.byOthers++;
  }
}

export function outcomeOf(
  record: RoomRecord,
  { account, seat, own, byOthers }: Entrant,
  winners: readonly FactionId[],
): Outcome {
  if (holderOf(record, seat)?.account !== account || byOthers > (own + byOthers) * MOST_BY_OTHERS) return 'left';
  return winners.includes(seat) ? 'won' : 'lost';
}
