/** Its bids, its landings and its dials say little about what it holds or wants. */
import { allyOf, leastBid } from '@arrakis/engine';
import { planning } from '../basics.js';
import type { Wish } from '../bot.js';
import { best } from '../knowledge/numbers.js';
import { shipAction, transportsOf } from '../knowledge/orders.js';
import { sitesOf } from '../knowledge/sites.js';
import { auctionOf } from '../knowledge/table.js';
import { plans } from '../medium/battle.js';
import { bidLimit } from '../medium/bidding.js';
import { isOpen } from '../medium/movement.js';
import type { Mind } from '../medium/weights.js';
import { redialed, usualWishes, type Style } from './style.js';

/** The shares of its battles in which it dials nothing behind its best leader and cards, and everything. */
const EMPTY_DIALS = 0.25;
const FULL_DIALS = 0.25;
/** The share of its bids that it makes as if the card were worth this much spice. */
const SHOWY_BIDS = 0.25;
const FINE_CARD = 5;

function dialWildly(mind: Mind): Wish[] {
  const roll = mind.tools.random();
  if (roll < EMPTY_DIALS) return redialed(mind, (ladder) => ladder[0]);
  return roll < EMPTY_DIALS + FULL_DIALS ? redialed(mind, (ladder) => ladder.at(-1)) : plans(mind);
}

function bidForShow(mind: Mind): Wish | null {
  const { table, seat, tools } = mind;
  const { top } = auctionOf(table);
  if (tools.random() >= SHOWY_BIDS || (top && top.seat === allyOf(table, seat))) return null;
  const amount = bidLimit(mind, FINE_CARD);
  return amount >= leastBid(table) ? { type: 'bid', amount } : null;
}

/** One force against the largest garrison, which must then spend forces and show cards for fear of a trap. */
function* feints(mind: Mind): Iterable<Wish> {
  const sites = sitesOf(mind.view);
  const held = sites.filter((site) => site.stronghold && !site.own && site.foes.length > 0 && isOpen(mind, site));
  const target = best(held, ({ foeMight }) => foeMight);
  if (!target) return;
  for (const way of transportsOf(mind.view, sites)) if (!way.from) yield shipAction(way, target.place, way.least);
}

/** A feint takes the place of a pass. */
function* shipOrFeint(mind: Mind): Iterable<Wish> {
  for (const wish of usualWishes(mind, 'shipment/ship')) {
    if (wish.type === 'pass') yield* feints(mind);
    yield wish;
  }
}

export const bluff: Style = {
  leanings: { foothold: 0.25, defeat: 1 },
  playbook: { answers: { ...planning(dialWildly), 'bidding/bid': bidForShow, 'shipment/ship': shipOrFeint } },
};
