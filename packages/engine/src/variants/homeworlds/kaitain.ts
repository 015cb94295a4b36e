/** HOME-66 to HOME-69. */
import {
  defineModule,
  discard,
  freeCards,
  freeSpice,
  noArgs,
  partingRefusal,
  payFee,
  phaseEnd,
  quoteFee,
  receivers,
  type Fee,
} from '../../authoring.js';
import { isHigh, withWorld } from '../../mechanisms/homeworlds.js';
import { halveIncome } from './halving.js';

const WORLD = 'world:kaitain';
const PRICE = 2;

export const kaitain = defineModule('kaitain', withWorld(WORLD));

const clearHand = kaitain.decision('discard', noArgs, {
  title: `Discard treachery cards, for ${PRICE} spice each?`,
  who: () => 'emperor',
  private: true,
  pass: 'Keep them all',
});

const FEE: Fee = { purpose: 'discards', rule: 'HOME-66' };

kaitain
  .action(clearHand, 'pay-to-discard', 'Pay and discard')
  .some('cards', {
    of: 'card',
    from: ({ secrets }) => ({ options: freeCards(secrets), min: 1, max: Math.floor(freeSpice(secrets) / PRICE) }),
    refuse: (view, { cards }) => partingRefusal(view, { cards, spice: PRICE * cards.length }),
  })
  .quoted((view, { cards }) => quoteFee(view, PRICE * cards.length, FEE))
  .does((game, seat, { cards }) => {
    payFee(game, seat, PRICE * cards.length, FEE);
    discard(game, seat, cards, 'HOME-66');
  });

kaitain.on(phaseEnd, 'HOME-66', (game) => {
  if (game.table.phase === 'bidding' && isHigh(game.table, WORLD)) game.next(clearHand({}));
});

kaitain.adjust(receivers, 'HOME-67', (receipts, { table }) => halveIncome(receipts, table, WORLD, 'auction-income'));
