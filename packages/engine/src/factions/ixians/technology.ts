/** IX-21. */
import {
  addToHand,
  auctionOf,
  cancellable,
  canUse,
  cardReceived,
  defineModule,
  distinct,
  freeCards,
  heldFor,
  isDeclared,
  lotOffered,
  noArgs,
  partingRefusal,
  peek,
  pick,
  release,
  setApart,
  statusOf,
  takeFromHand,
  withAdvanced,
} from '../../authoring.js';
import { noteLotSwapped } from '../../mechanisms/row-look.js';

export const technology = defineModule('technology', withAdvanced('ixians'));

/** The card to be given waits under this hold while Karama has its chance. */
const HOLD = 'technology';

const used = technology.lasting('technology-used');

const swapped = technology.event<object>(
  'lot-swapped',
  'IX-21',
  () => 'The Ixians swapped the card for auction with one from their hand.',
);

const swap = technology.step('swap', noArgs, (game) => {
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

const callOff = technology.step('call-off', noArgs, (game) => {
  release(game.secrets('ixians'), HOLD);
});

const offer = technology.decision('offer', noArgs, {
  title: 'Swap the card for auction with one from your hand?',
  who: ({ table }) => (statusOf(table, 'ixians').handSize > 0 ? 'ixians' : null),
  pass: 'Do not swap',
});

technology
  .action(offer, 'swap-lot', 'Swap this card in')
  .one('card', {
    of: 'card',
    options: ({ secrets }) => distinct(freeCards(secrets)),
    refuse: (view, { card }) => partingRefusal(view, { cards: [card] }),
  })
  .does((game, seat, { card }) => {
    setApart(game.secrets(seat), HOLD, { cards: [card] });
    game.next(cancellable({ power: 'technology', proceed: [swap({})], otherwise: [callOff({})] }));
  });

technology.on(lotOffered, 'IX-21', (game) => {
  if (auctionOf(game.table).source === 'row' && !used.holds(game) && canUse(game, 'technology')) game.next(offer({}));
});

technology.sampler('answers', ({ world, view, random }) => {
  if (view.seat === 'ixians' || !isDeclared(world.table, 'technology')) return;
  const secrets = world.secrets('ixians');
  const cards = freeCards(secrets);
  if (cards.length > 0) setApart(secrets, HOLD, { cards: [pick(random, cards)] });
});
