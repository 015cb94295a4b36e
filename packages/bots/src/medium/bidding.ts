import { allyOf, freeSpice, handLimit, leastBid, meansOf, seenCard, type SeatView } from '@arrakis/engine';
import { PASS, type Wish } from '../bot.js';
import { cardWorth, holdsKind } from '../knowledge/cards.js';
import { auctionOf } from '../knowledge/table.js';
import type { Mind, Playbook } from './weights.js';

/** What a card drawn blind is worth to the seat's hand, on average. */
function blindWorth({ secrets: { hand } }: SeatView): number {
  return 2.2 + (holdsKind(hand, 'weapon') ? 0 : 1.2) + (holdsKind(hand, 'defense') ? 0 : 1.2);
}

/** What the lot is worth to the seat, in spice, with the Harkonnen's second card. */
export function lotWorth(view: SeatView): number {
  const { seat, secrets } = view;
  const card = seenCard(view, 'lot');
  const worth = card ? cardWorth(view, card, secrets.hand) : blindWorth(view);
  return seat === 'harkonnen' && secrets.hand.length + 2 <= handLimit(view, seat) ? worth * 1.5 : worth;
}

/** The most that the seat would pay for something of this worth. The rich pay more, and nobody spends its last. */
export function bidLimit({ view, table, seat, weights }: Mind, worth: number): number {
  const means = allyOf(table, seat) ? meansOf(view) : freeSpice(view.secrets);
  const kept = seat === 'fremen' ? 0 : Math.min(weights.warChest, means * 0.4);
  return Math.floor(Math.min(worth * weights.bidding * (0.75 + means / 25), means - kept));
}

/** Others value a blind card much as this seat does, so low bids would only be outbid. */
export const openingBid = (limit: number): number => Math.floor(limit * 0.6);

function bid(mind: Mind): Wish | Wish[] {
  const { view, table, seat } = mind;
  const { top } = auctionOf(table);
  const least = leastBid(table);
  if (top && top.seat === allyOf(table, seat)) return PASS;
  const worth = lotWorth(view);
  const limit = bidLimit(mind, worth);
  if (least <= limit) return { type: 'bid', amount: Math.max(least, openingBid(limit)) };
  return worth >= 6 && view.secrets.hand.includes('karama') ? [{ type: 'karama-buy' }, PASS] : PASS;
}

export const bidding: Playbook = { answers: { 'bidding/bid': bid } };
