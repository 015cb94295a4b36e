/** The special Karama power: RICH-44 and RICH-45. */
import {
  addToHand,
  asSpecialKarama,
  billFor,
  cardId,
  cardReceived,
  claimHold,
  defineModule,
  freeSpice,
  hasRoom,
  noArgs,
  partingRefusal,
  pay,
  pick,
  playSpecialKarama,
  pricedBy,
  quote,
  release,
  setApart,
  withAdvanced,
  type Bill,
  type CardId,
  type ConfidenceAccess,
  type Play,
  type SeatView,
} from '../../authoring.js';
import { cacheLotDue, cacheRecord, cardsInCache, takeFromCache } from '../../mechanisms/cache.js';

export const cachePurchase = defineModule('cache-purchase', withAdvanced('richese'));

const PRICE = 3;
const PURPOSE = 'cache-purchase';

/** While the Karama may still be stopped. */
const buying = cachePurchase.lasting('buying-from-cache');

const wanted: ConfidenceAccess<CardId> = cachePurchase.confidence('wanted-from-cache', cardId, {
  known(sampling) {
    if (buying.holds(sampling.world)) claimHold(sampling, 'richese', PURPOSE, { spice: PRICE });
  },
  answers({ world, random }) {
    if (buying.holds(world) && !wanted.get(world)) wanted.set(world, pick(random, cardsInCache(world)), ['richese']);
  },
});

const bill = (): Bill => billFor('richese', 'lot', PRICE, { marks: [PURPOSE, pricedBy('RICH-44')] });

function endPurchase(game: Play): void {
  buying.end(game);
  wanted.clear(game);
  release(game.secrets('richese'), PURPOSE);
}

const bought = cachePurchase.event<object>(
  'cache-card-bought',
  'RICH-44',
  () => 'Richese bought a card from its cache in secret.',
);

/** The card comes before the payment, whose Karama window would let another faction fill the hand. */
const buy = cachePurchase.step('buy', noArgs, (game) => {
  const card = wanted.get(game);
  endPurchase(game);
  if (!card || !hasRoom(game, 'richese')) return;
  takeFromCache(game, card, 'secretly');
  addToHand(game.state, 'richese', card);
  bought(game, {});
  cardReceived(game, { seat: 'richese', card, rule: 'RICH-44' }, ['richese']);
  pay(game, bill(), { price: PRICE, allyPays: 0 });
});

/** For a Karama that was stopped. */
const end = cachePurchase.step('end', noArgs, endPurchase);

function mayBuy(view: SeatView): boolean {
  const spare = cacheRecord.of(view.table).size - Number(cacheLotDue.holds(view));
  return spare > 0 && freeSpice(view.secrets) >= PRICE && !buying.holds(view);
}

asSpecialKarama(
  'richese',
  cachePurchase.freeAction('buy-from-cache', 'Play Karama to buy a card from your cache').when(mayBuy),
)
  .one('take', { of: 'card', label: 'Card to buy', options: cardsInCache })
  .whole((view, { card }) => partingRefusal(view, { spice: PRICE, cards: [card] }))
  .quoted((view) => quote(view, bill(), { price: PRICE, allyPays: 0 }))
  .does((game, seat, { card, take }) => {
    buying.begin(game, 'phase');
    wanted.set(game, take, [seat]);
    setApart(game.secrets(seat), PURPOSE, { spice: PRICE });
    playSpecialKarama(game, seat, card, buy({}));
    game.next(end({}));
  });

cachePurchase.invariant((game, report) => {
  const card = wanted.get(game);
  if (buying.holds(game) !== (card !== undefined) || (card && !cardsInCache(game).includes(card)))
    report('hidden.confidences', 'the card that Richese is buying is not in its cache');
});
