/** The cache lot and what it does to the row (RICH-4 to RICH-15). The bidding is in core/auction-methods.ts. */
import { z } from 'zod';
import {
  addToHand,
  afterRow,
  allyOf,
  auctionLot,
  auctionOf,
  beforeRow,
  cancellable,
  canUse,
  cardName,
  defineModule,
  factionName,
  hasRoom,
  isEligible,
  isPending,
  must,
  noArgs,
  openWindow,
  receivers,
  rowSize,
  shape,
  withFaction,
  type CardId,
  type FactionId,
  type Play,
  type TableView,
} from '../../authoring.js';
import {
  announceMethod,
  endMethod,
  methodWords,
  sellBy,
  withMethod,
  type LotTerms,
} from '../../mechanisms/auction-methods.js';
import {
  cacheCards,
  cacheLotDue,
  cachePicker,
  cacheRecord,
  cardsInCache,
  handsDeclared,
  takeFromCache,
} from '../../mechanisms/cache.js';

export const cacheLot = defineModule('cache-lot', withFaction('richese'));

const PLACES = ['first', 'last'] as const;

/** Once for each of Richese's lots that takes the place of an ordinary one (RICH-5). */
export const lotReplaced = cacheLot.lasting('lot-replaced');

const eligibleCount = (reader: TableView): number =>
  reader.table.order.filter((seat) => isEligible(reader, seat)).length;
const declaredCount = (reader: TableView): number => Number(handsDeclared.values(reader)[0]);

cacheLot.adjust(rowSize, 'RICH-5', (_, reader) =>
  Math.max(0, declaredCount(reader) - lotReplaced.values(reader).length),
);

const announce = cacheLot.decision('announce', noArgs, {
  title: 'Sell a card from your cache first or last?',
  who: (game) =>
    cacheRecord.of(game.table).size > 0 && declaredCount(game) > 0 && canUse(game, 'cache-lot') ? 'richese' : null,
});

const announced = cacheLot.event<{ place: (typeof PLACES)[number] }>(
  'cache-lot-announced',
  'RICH-4',
  ({ place }) => `Richese will sell a card from its cache ${place}.`,
);

const conclude = cacheLot.step('conclude', shape({ stands: z.boolean() }), (game, { stands }) => {
  if (stands) lotReplaced.begin(game, 'phase');
  else cacheLotDue.end(game);
});

cacheLot
  .action(announce, 'announce-cache-lot', 'Announce')
  .one('place', { of: 'word', label: 'The cache lot comes', options: PLACES })
  .does((game, _, { place }) => {
    cacheLotDue.begin(game, 'phase', null, place);
    announced(game, { place });
    game.next(
      cancellable({
        power: 'cache-lot',
        detail: `it would come ${place}`,
        proceed: [conclude({ stands: true })],
        otherwise: [conclude({ stands: false })],
      }),
    );
  });

cacheLot.on(beforeRow, 'RICH-6', (game) => {
  handsDeclared.begin(game, 'phase', null, eligibleCount(game));
  game.next(announce({}));
});

const pickCard = cacheLot.decision('pick', noArgs, {
  title: 'Choose the card to sell from the cache',
  who: (game) => cachePicker(game, 'richese', null),
});

/** The picker sees the cache for as long as it picks, even if Richese buys from it meanwhile (HOME-94). */
function showCacheToPicker(game: Play): void {
  if (cacheLotDue.holds(game) && isPending(game, pickCard)) cacheCards.tell(game, cachePicker(game, 'richese', null));
}

cacheLot.upkeep('HOME-94', showCacheToPicker);
cacheLot.sampler('answers', ({ world }) => showCacheToPicker(world));

const openLot = cacheLot.step('open', noArgs, (game) => {
  if (eligibleCount(game) === 0) return cacheLotDue.end(game);
  cacheCards.tell(game, cachePicker(game, 'richese', null));
  game.next(pickCard({}));
});

const runIfDue =
  (place: (typeof PLACES)[number]) =>
  (game: Play): void => {
    if (cacheLotDue.holds(game, undefined, place)) game.next(openWindow({ moment: 'lot' }), openLot({}));
  };

cacheLot.on(beforeRow, 'RICH-9', runIfDue('first'));
cacheLot.on(afterRow, 'RICH-7', runIfDue('last'));

const shownCard = ({ table }: TableView): CardId => must(auctionOf(table).shown, 'a card sold face up');

const pickMethod = cacheLot.decision('method', noArgs, {
  title: (view) => `How will you sell ${cardName(shownCard(view))}?`,
  who: () => 'richese',
});

const unsold = cacheLot.decision('unsold', noArgs, {
  title: (view) => `Nobody bid for ${cardName(shownCard(view))}`,
  who: ({ table }) => (auctionOf(table).inPlace ? 'richese' : null),
});

const picked = cacheLot.event<{ seat: FactionId; card: CardId }>(
  'cache-card-shown',
  'RICH-9',
  ({ seat, card }) => `${factionName(seat)} put ${cardName(card)} from the cache up for auction.`,
);

cacheLot
  .action(pickCard, 'sell-from-cache', 'Sell this card')
  .one('card', { of: 'card', options: cardsInCache })
  .does((game, seat, { card }) => {
    takeFromCache(game, card, 'openly');
    cacheLotDue.end(game);
    game.hidden.lot = card;
    picked(game, { seat, card });
    const lot = { source: 'cache', seller: 'richese', shown: card, inPlace: true } as const;
    auctionLot(game, lot, pickMethod({}), unsold({}), endMethod({}));
  });

const methodPicked = cacheLot.event<LotTerms>('cache-method', 'RICH-9', (terms) => `It is sold ${methodWords(terms)}.`);

withMethod(cacheLot.action(pickMethod, 'auction-method', 'Begin the auction'), ['once-around', 'silent']).does(
  (game, _, terms) => {
    announceMethod(game, terms.method);
    methodPicked(game, terms);
    game.next(...sellBy(terms));
  },
);

const withdrawn = cacheLot.event<{ card: CardId; taken: boolean }>('cache-card-unsold', 'RICH-12', ({ card, taken }) =>
  taken ? `Richese took ${cardName(card)} for nothing.` : `Richese removed ${cardName(card)} from the game.`,
);

function withdrawLot(game: Play, taken: boolean): void {
  const card = shownCard(game);
  game.hidden.lot = null;
  auctionOf(game.table).inPlace = false;
  if (taken) addToHand(game.state, 'richese', card, 'all');
  else game.table.removedCards.push(card);
  withdrawn(game, { card, taken });
}

cacheLot
  .action(unsold, 'take-unsold', 'Take it for nothing')
  .when((view) => hasRoom(view, 'richese'))
  .does((game) => withdrawLot(game, true));

cacheLot.action(unsold, 'remove-unsold', 'Remove it from the game').does((game) => withdrawLot(game, false));

/** Richese never pays itself. What it leaves to the bank is the Emperor's to earn. */
cacheLot.adjust(receivers, 'RICH-14', (receipts, { table }, { bill, price, allyPays }) => {
  if (bill.purpose !== 'lot' || bill.payee !== 'richese' || allyOf(table, bill.seat) !== 'richese') return receipts;
  return [
    { to: 'richese', amount: price - allyPays, power: null },
    { to: 'bank', amount: allyPays, power: null },
  ];
});
