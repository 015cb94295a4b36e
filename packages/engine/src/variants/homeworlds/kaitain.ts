/** HOME-66 to HOME-69. */
import { discard } from '../../core/cards.js';
import { partingRefusal } from '../../core/commitments.js';
import { isHigh, withWorld } from '../../mechanisms/homeworlds.js';
import { phaseEnd } from '../../core/hooks/turn.js';
import { payAlone, receivers } from '../../core/economy/payment.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { freeCards, freeSpice } from '../../state/holds.js';
import { halveIncome } from './halving.js';

const WORLD = 'world:kaitain';
const PRICE = 2;

const m = defineModule('kaitain', withWorld(WORLD));
export { m as kaitain };

const clearHand = m.decision('discard', noArgs, {
  title: `Discard treachery cards, for ${PRICE} spice each?`,
  who: () => 'emperor',
  private: true,
  pass: 'Keep them all',
});

m.action(clearHand, 'pay-to-discard', 'Pay and discard')
  .some('cards', {
    of: 'card',
    from: ({ secrets }) => ({ options: freeCards(secrets), min: 1, max: Math.floor(freeSpice(secrets) / PRICE) }),
    refuse: (view, { cards }) => partingRefusal(view, { cards, spice: PRICE * cards.length }),
  })
  .does((game, seat, { cards }) => {
    payAlone(game, seat, PRICE * cards.length);
    discard(game, seat, cards, 'HOME-66');
  });

m.on(phaseEnd, 'HOME-66', (game) => {
  if (game.table.phase === 'bidding' && isHigh(game.table, WORLD)) game.next(clearHand({}));
});

m.adjust(receivers, 'HOME-67', (receipts, { table }) => halveIncome(receipts, table, WORLD, 'auction-income'));
