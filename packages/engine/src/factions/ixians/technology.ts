/** IX-21. */
import { auctionOf } from '../../core/economy/auction.js';
import { cardReceived } from '../../core/cards.js';
import { partingRefusal } from '../../core/commitments.js';
import { lotOffered } from '../../core/hooks/economy.js';
import { peek } from '../../core/peeks.js';
import { cancellable, canUse, isDeclared } from '../../core/powers.js';
import { noteLotSwapped } from '../../mechanisms/row-look.js';
import { withAdvanced } from '../../data/modules.js';
import { defineModule, pick } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { addToHand, takeFromHand } from '../../state/hands.js';
import { freeCards, heldFor, release, setApart } from '../../state/holds.js';
import { distinct } from '../../state/lists.js';
import { statusOf } from '../../state/table.js';

const m = defineModule('technology', withAdvanced('ixians'));
export { m as technology };

/** The card to be given waits under this hold while Karama has its chance. */
const HOLD = 'technology';

const used = m.lasting('technology-used');

const swapped = m.event<object>(
  'lot-swapped',
  'IX-21',
  () => 'The Ixians swapped the card for auction with one from their hand.',
);

const swap = m.step('swap', noArgs, (game) => {
  const secrets = game.secrets('ixians');
  const given = heldFor(secrets, HOLD)?.cards[0];
  const taken = game.hidden.lot;
  release(secrets, HOLD);
  if (!given || !taken) return;
  takeFromHand(game.state, 'ixians', given, []);
  addToHand(game.state, 'ixians', taken);
  game.hidden.lot = given;
  used.begin(game, 'phase');
  noteLotSwapped(game, 'ixians', taken, given);
  swapped(game, {});
  cardReceived(game, { seat: 'ixians', card: taken, rule: 'IX-21' }, ['ixians']);
  peek(game, 'ixians', 'lot', 'IX-21');
});

const callOff = m.step('call-off', noArgs, (game) => {
  release(game.secrets('ixians'), HOLD);
});

const offer = m.decision('offer', noArgs, {
  title: 'Swap the card for auction with one from your hand?',
  who: ({ table }) => (statusOf(table, 'ixians').handSize > 0 ? 'ixians' : null),
  pass: 'Do not swap',
});

m.action(offer, 'swap-lot', 'Swap this card in')
  .one('card', {
    of: 'card',
    options: ({ secrets }) => distinct(freeCards(secrets)),
    refuse: (view, { card }) => partingRefusal(view, { cards: [card] }),
  })
  .does((game, seat, { card }) => {
    setApart(game.secrets(seat), HOLD, { cards: [card] });
    game.next(cancellable({ power: 'technology', proceed: [swap({})], otherwise: [callOff({})] }));
  });

m.on(lotOffered, 'IX-21', (game) => {
  if (auctionOf(game.table).source === 'row' && !used.holds(game) && canUse(game, 'technology')) game.next(offer({}));
});

m.sampler('answers', ({ world, view, random }) => {
  if (view.seat === 'ixians' || !isDeclared(world.table, 'technology')) return;
  const secrets = world.secrets('ixians');
  const cards = freeCards(secrets);
  if (cards.length > 0) setApart(secrets, HOLD, { cards: [pick(random, cards)] });
});
