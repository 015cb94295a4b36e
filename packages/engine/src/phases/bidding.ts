/** The row of cards for auction (BID-2 to BID-5, BID-14, BID-15). One auction is in core/auction.ts. */
import { auctionLot, auctionOf, isEligible, normalAuction } from '../core/economy/auction.js';
import { drawCard } from '../core/cards.js';
import { afterRow, beforeRow, dealRow, lotOffered, rowSize } from '../core/hooks/economy.js';
import { openWindow } from '../core/windows.js';
import { counted } from '../data/names.js';
import { defineModule, type Play, type Step } from '../kernel/index.js';
import { noArgs } from '../state/atoms.js';

export const rowRules = defineModule('row');

const eligibleCount = (game: Play): number => game.table.order.filter((seat) => isEligible(game, seat)).length;

const dealt = rowRules.event<{ size: number }>(
  'row-dealt',
  'BID-3',
  ({ size }) => `${counted(size, 'card')} came up for auction.`,
);

rowRules.on(dealRow, 'BID-3', (game, { size }) => {
  const { row } = game.hidden;
  if (row.length === 0) {
    for (let card = size > 0 && drawCard(game); card; card = row.length < size && drawCard(game)) row.unshift(card);
  }
  dealt(game, { size: row.length });
});

const deal = rowRules.step('deal', noArgs, (game) =>
  game.next(dealRow({ size: rowSize(game, eligibleCount(game), null) })),
);

const returned = rowRules.event<{ size: number }>(
  'row-returned',
  'BID-14',
  ({ size }) => `Nobody bid, so ${counted(size, 'card')} went back on the deck.`,
);

function returnRow(game: Play): void {
  const cards = game.hidden.row.splice(0);
  game.hidden.treachery.push(...cards);
  returned(game, { size: cards.length });
}

const returnIfUnsold = rowRules.step('return-if-unsold', noArgs, (game) => {
  const { hidden, table } = game;
  if (!hidden.lot) return;
  hidden.row.push(hidden.lot);
  hidden.lot = null;
  auctionOf(table).inPlace = false;
  returnRow(game);
});

const offerLot = rowRules.step('offer', noArgs, (game) => {
  if (eligibleCount(game) === 0) return returnRow(game);
  game.hidden.lot = game.hidden.row.pop() ?? null;
  auctionLot(
    game,
    { source: 'row', seller: null, shown: null, inPlace: true },
    lotOffered({}),
    normalAuction({}),
    returnIfUnsold({}),
  );
});

const nextLot: Step<Record<string, never>> = rowRules.step('next', noArgs, (game) => {
  if (game.hidden.row.length > 0) game.next(openWindow({ moment: 'lot' }), offerLot({}), nextLot({}));
});

export const runBidding = rowRules.step('run', noArgs, (game) => {
  game.table.lastOpener = null;
  game.next(beforeRow({}), deal({}), nextLot({}), afterRow({}), openWindow({ moment: 'after-lots' }));
});
