/** ALLY-15, ALLY-16 and MENTAT-2. */
import type { FactionId } from '../../data/factions.js';
import { defineModule, query, type Play, type SeatView } from '../../kernel/index.js';
import { freeSpice } from '../../state/holds.js';
import { areEnemies, statusOf } from '../../state/table.js';
import { partingRefusal } from '../commitments.js';
import { phaseOpening } from '../hooks/turn.js';
import { billFor, income, pay } from './payment.js';

export const bribesRules = defineModule('bribes');

export const bribesBarred = query<boolean>('bribes-barred').inOrder('CHOAM-13', 'HOUSE-18');

function bribable(view: SeatView): FactionId[] {
  return bribesBarred(view, false, null)
    ? []
    : view.table.order.filter((other) => areEnemies(view.table, view.seat, other));
}

export function payBribe(game: Play, seat: FactionId, to: FactionId, amount: number): void {
  pay(game, billFor(seat, 'bribe', amount, { payee: to }), { price: amount, allyPays: 0 });
}

bribesRules
  .tableAction('bribe', 'Pay a bribe')
  .when((view) => freeSpice(view.secrets) > 0)
  .one('to', { of: 'faction', options: bribable })
  .number('amount', {
    range: (view) => ({ min: 1, max: freeSpice(view.secrets) }),
    refuse: (view, { amount }) => partingRefusal(view, { spice: amount }),
  })
  .does((game, seat, { to, amount }) => payBribe(game, seat, to, amount));

bribesRules.on(phaseOpening, 'MENTAT-2', (game) => {
  if (game.table.phase !== 'mentat') return;
  for (const seat of game.table.order) {
    const status = statusOf(game.table, seat);
    income(game, seat, status.bribes, 'MENTAT-2', 'from in front of its shield');
    status.bribes = 0;
  }
});
