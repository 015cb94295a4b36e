import { allyOf, countForces, handLimit, leastBid, meansOf, reservesOf, seenCard } from '@arrakis/engine';
import { range } from '../../knowledge/lists.js';
import { auctionOf } from '../../knowledge/table.js';
import { bidLimit, lotWorth, openingBid } from '../../medium/bidding.js';
import type { Mind } from '../../medium/weights.js';
import { isOffered } from '../../playbook.js';
import { BID, LOT, RIVAL } from '../features/options.js';
import { saturate, type Sparse } from '../sparse.js';
import { passing, type Menu, type Option } from './menu.js';

const MOST_RAISE = 8;
/** In log-odds for each spice away from `medium`'s bid. */
const RAISE_PULL = 1.5;
/** What a Karama card is worth when it is kept, in spice. */
const KARAMA_WORTH = 6;

/** Whether to bid, and then how much. */
export function bidMenu(mind: Mind): Menu {
  const { view, table, seat } = mind;
  const { top, bidders, passed, seller } = auctionOf(table);
  const [least, means, worth, ally] = [leastBid(table), meansOf(view), lotWorth(view), allyOf(table, seat)];
  const limit = bidLimit(mind, worth);
  const allyLeads = top !== null && top.seat === ally;

  function describeAmount(out: Sparse, amount: number): void {
    out.add(BID.amount, amount / 5);
    out.add(BID.share, amount / means);
    out.add(BID['spice-left'], 1 - saturate(means - amount, 5));
    out.add(BID.bargain, (worth - amount) / 4);
  }

  const ofAmount = (amount: number): Option => ({
    merit: -RAISE_PULL * Math.abs(amount - Math.max(least, openingBid(limit))),
    describe(out) {
      describeAmount(out, amount);
      out.add(BID.raise, (amount - least) / 3);
      out.flag(BID.least, amount === least);
    },
    fits: (action) => action.amount === amount,
    next: () => ({ type: 'bid', amount }),
  });

  const options = [passing()];
  if (least <= means)
    options.push({
      merit: allyLeads ? -4 : limit + 0.5 - least,
      describe: (out) => out.add(BID.bids),
      preview: (out) => describeAmount(out, least),
      fits: ({ type }) => type === 'bid',
      next: () => range(least, Math.min(means, least + MOST_RAISE)).map(ofAmount),
    });
  if (seller === null && view.secrets.hand.includes('karama') && isOffered(mind, 'karama-buy'))
    options.push({
      merit: worth - KARAMA_WORTH - 1,
      describe: (out) => out.add(BID.karama),
      fits: ({ type }) => type === 'karama-buy',
      next: () => ({ type: 'karama-buy' }),
    });

  function describe(out: Sparse): void {
    if (top) out.add(RIVAL[top.seat]);
    out.flag(LOT.seen, seenCard(view, 'lot') !== null);
    out.add(LOT.worth, worth / 5);
    out.add(LOT['cards-to-come'], table.piles.row / 4);
    out.flag(LOT['last-place'], view.secrets.hand.length + 1 >= handLimit(view, seat));
    out.add(LOT.bidders, (bidders.length - passed.length) / 5);
    out.flag(LOT['ally-leads'], allyLeads);
    out.flag(LOT['atreides-passed'], passed.includes('atreides'));
    out.flag(LOT['ally-is-paid'], ally === (seller ?? 'emperor'));
    out.add(LOT['ally-funds'], saturate(view.shared.allyFunds, 8));
    out.add(LOT.reserves, countForces(reservesOf(table, seat)) / 15);
  }
  return { describe, options };
}
