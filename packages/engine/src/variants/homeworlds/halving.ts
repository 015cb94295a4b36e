/** The split of a native's income that Kaitain, Junction and Richese have in common. */
import type { PowerId, Receipt, Table, WorldId } from '../../authoring.js';
import { isPenalised, occupierOf } from '../../mechanisms/homeworlds.js';

/** Sends half of the matching receipt, rounded down, elsewhere. No power earns that half, so Karama cannot touch it. */
export function divertHalf(receipts: Receipt[], matches: (receipt: Receipt) => boolean, to: Receipt['to']): Receipt[] {
  const due = receipts.find(matches);
  if (!due) return receipts;
  const half = Math.floor(due.amount / 2);
  const joined = receipts.find((receipt) => receipt.to === to && receipt.power === null);
  return [
    { ...due, amount: due.amount - half },
    ...receipts.filter((receipt) => receipt !== due && receipt !== joined),
    { to, amount: half + (joined?.amount ?? 0), power: null },
  ];
}

/** HOME-67, HOME-69, HOME-72 and HOME-73. */
export function halveIncome(receipts: Receipt[], table: Table, world: WorldId, power: PowerId): Receipt[] {
  const matches = (receipt: Receipt): boolean => receipt.power === power;
  if (!receipts.some(matches) || !isPenalised(table, world)) return receipts;
  return divertHalf(receipts, matches, occupierOf(table, world) ?? 'bank');
}
