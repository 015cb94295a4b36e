/** HOUSE-12. */
import {
  current,
  defineModule,
  paymentDeclared,
  powerCancelled,
  receivers,
  suspend,
  withHouseRule,
  withoutIncomes,
  type PowerId,
  type Table,
} from '../../authoring.js';

export const karamaLastsPhase = defineModule('karama-lasts-phase', withHouseRule('karama-lasts-phase'));

karamaLastsPhase.listen(powerCancelled, 'HOUSE-12', (game, power) => {
  // KARAMA-9 still cancels one card only.
  if (power !== 'worthless-karama') suspend(game, power, null, 'phase');
});

const INCOMES: readonly PowerId[] = ['auction-income', 'shipment-income', 'revival-income'];

const stoppedIncomes = ({ suspended }: Table): PowerId[] =>
  INCOMES.filter((income) => suspended.some(({ power }) => power === income));

/** So that a price quoted beforehand names the bank too. */
karamaLastsPhase.adjust(receivers, 'HOUSE-12', (receipts, { table }) =>
  withoutIncomes(receipts, stoppedIncomes(table)),
);

/** The bill says so for what else rides on an income, such as the spice for a free revival (TLX-15). */
karamaLastsPhase.on(paymentDeclared, 'HOUSE-12', ({ table }) => {
  current(table, 'payment').cancelled.push(...stoppedIncomes(table));
});
