// Which people a room is waiting for. It can be a secret, so it is told only to each of them.
import { dueSeats, type DueSeat } from '@arrakis/table';
import type { Draft } from './draft.js';
import { companyOf, holderOf } from './record.js';
import type { Snapshot } from './snapshot.js';

export interface Due extends DueSeat {
  member: string;
}

export function dueIn({ record, game }: Pick<Snapshot, 'record' | 'game'>): Due[] {
  const { match } = record;
  if (!game || !match) return [];
  return dueSeats({ game, match }, companyOf(record)).flatMap((due) => {
    const member = holderOf(record, due.seat)?.id;
    return member ? [{ ...due, member }] : [];
  });
}

/** Those to whom this change has put a new question, or given a question back. */
export function newlyDue(draft: Draft): Due[] {
  const before = dueIn(draft.base);
  return dueIn(draft).filter(
    ({ member, promptId }) => !before.some((earlier) => earlier.member === member && earlier.promptId === promptId),
  );
}
