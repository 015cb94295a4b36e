// Which people a room is waiting for. It can be a secret, so it is told only to each of them.
import { dueSeats, type DueSeat } from '@arrakis/table';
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
