/** The cache lot and what it does to the row (RICH-4 to RICH-15). The bidding is in core/auction-methods.ts. */
import { z } from 'zod';
import {
  announceMethod,
  endMethod,
  methodWords,
  sellBy,
  withMethod,
  type LotTerms,
} from '../../mechanisms/auction-methods.js';
import { auctionLot, auctionOf, isEligible } from '../../core/economy/auction.js';
import {
  cacheCards,
  cacheLotDue,
  cachePicker,
  cacheRecord,
  cardsInCache,
  handsDeclared,
  takeFromCache,
} from '../../mechanisms/cache.js';
import { hasRoom } from '../../core/cards.js';
import { afterRow, beforeRow, rowSize } from '../../core/hooks/economy.js';
import { receivers } from '../../core/economy/payment.js';
import { isPending } from '../../core/pending.js';
import { cancellable, canUse } from '../../core/powers.js';
import { openWindow } from '../../core/windows.js';
import type { CardId } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import { must } from '../../data/ids.js';
import { withFaction } from '../../data/modules.js';
import { cardName, factionName } from '../../data/names.js';
import { defineModule, type Play, type TableView } from '../../kernel/index.js';
import { noArgs, shape } from '../../state/atoms.js';
import { addToHand } from '../../state/hands.js';
import { allyOf } from '../../state/table.js';

const m = defineModule('cache-lot', withFaction('richese'));
export { m as cacheLot };

const PLACES = ['first', 'last'] as const;

/** Once for each of Richese's lots that takes the place of an ordinary one (RICH-5). */
export const lotReplaced = m.lasting('lot-replaced');

const eligibleCount = (reader: TableView): number =>
  reader.table.order.filter((seat) => isEligible(reader, seat)).length;
const declaredCount = (reader: TableView): number => Number(handsDeclared.values(reader)[0]);

m.adjust(rowSize, 'RICH-5', (_, reader) => Math.max(0, declaredCount(reader) - lotReplaced.values(reader).length));

const announce = m.decision('announce', noArgs, {
  title: 'Sell a card from your cache first or last?',
  who: (game) =>
    cacheRecord.of(game.table).size > 0 && declaredCount(game) > 0 && canUse(game, 'cache-lot') ? 'richese' : null,
});

const announced = m.event<{ place: (typeof PLACES)[number] }>(
  'cache-lot-announced',
  'RICH-4',
  ({ place }) => `Richese will sell a card from its cache ${place}.`,
);

const conclude = m.step('conclude', shape({ stands: z.boolean() }), (game, { stands }) => {
  if (stands) lotReplaced.begin(game, 'phase');
  else cacheLotDue.end(game);
});

m.action(announce, 'announce-cache-lot', 'Announce')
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

m.on(beforeRow, 'RICH-6', (game) => {
  handsDeclared.begin(game, 'phase', null, eligibleCount(game));
  game.next(announce({}));
});

const pickCard = m.decision('pick', noArgs, {
  title: 'Choose the card to sell from the cache',
  who: (game) => cachePicker(game, 'richese', null),
});

/** The picker sees the cache for as long as it picks, even if Richese buys from it meanwhile (HOME-94). */
function showCacheToPicker(game: Play): void {
  if (cacheLotDue.holds(game) && isPending(game, pickCard)) cacheCards.tell(game, cachePicker(game, 'richese', null));
}

m.upkeep('HOME-94', showCacheToPicker);
m.sampler('answers', ({ world }) => showCacheToPicker(world));

const openLot = m.step('open', noArgs, (game) => {
  if (eligibleCount(game) === 0) return cacheLotDue.end(game);
  cacheCards.tell(game, cachePicker(game, 'richese', null));
  game.next(pickCard({}));
});

const runIfDue =
  (place: (typeof PLACES)[number]) =>
  (game: Play): void => {
    if (cacheLotDue.holds(game, undefined, place)) game.next(openWindow({ moment: 'lot' }), openLot({}));
  };

m.on(beforeRow, 'RICH-9', runIfDue('first'));
m.on(afterRow, 'RICH-7', runIfDue('last'));

const shownCard = ({ table }: TableView): CardId => must(auctionOf(table).shown, 'a card sold face up');

const pickMethod = m.decision('method', noArgs, {
  title: (view) => `How will you sell ${cardName(shownCard(view))}?`,
  who: () => 'richese',
});

const unsold = m.decision('unsold', noArgs, {
  title: (view) => `Nobody bid for ${cardName(shownCard(view))}`,
  who: ({ table }) => (auctionOf(table).inPlace ? 'richese' : null),
});

const picked = m.event<{ seat: FactionId; card: CardId }>(
  'cache-card-shown',
  'RICH-9',
  ({ seat, card }) => `${factionName(seat)} put ${cardName(card)} from the cache up for auction.`,
);

m.action(pickCard, 'sell-from-cache', 'Sell this card')
  .one('card', { of: 'card', options: cardsInCache })
  .does((game, seat, { card }) => {
    takeFromCache(game, card, 'openly');
    cacheLotDue.end(game);
    game.hidden.lot = card;
    picked(game, { seat, card });
    const lot = { source: 'cache', seller: 'richese', shown: card, inPlace: true } as const;
    auctionLot(game, lot, pickMethod({}), unsold({}), endMethod({}));
  });

const methodPicked = m.event<LotTerms>('cache-method', 'RICH-9', (terms) => `It is sold ${methodWords(terms)}.`);

withMethod(m.action(pickMethod, 'auction-method', 'Begin the auction'), ['once-around', 'silent']).does(
  (game, _, terms) => {
    announceMethod(game, terms.method);
    methodPicked(game, terms);
    game.next(...sellBy(terms));
  },
);

const withdrawn = m.event<{ card: CardId; taken: boolean }>('cache-card-unsold', 'RICH-12', ({ card, taken }) =>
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

m.action(unsold, 'take-unsold', 'Take it for nothing')
  .when((view) => hasRoom(view, 'richese'))
  .does((game) => withdrawLot(game, true));

m.action(unsold, 'remove-unsold', 'Remove it from the game').does((game) => withdrawLot(game, false));

/** Richese never pays itself. What it leaves to the bank is the Emperor's to earn. */
m.adjust(receivers, 'RICH-14', (receipts, { table }, { bill, price, allyPays }) => {
  if (bill.purpose !== 'lot' || bill.payee !== 'richese' || allyOf(table, bill.seat) !== 'richese') return receipts;
  return [
    { to: 'richese', amount: price - allyPays, power: null },
    { to: 'bank', amount: allyPays, power: null },
  ];
});
