/** Bids and revivals. */
import { allyOf, countForces, freeSpice, reservesOf } from '@arrakis/engine';
import { PASS, type Advice, type Wish } from '../bot.js';
import { auctionOf } from '../knowledge/table.js';
import { Choice } from '../learning/choice.js';
import { menuOf } from '../learning/menus/index.js';
import { shippedFor } from '../learning/shipped/networks.js';
import { Tape } from '../learning/tape.js';
import { lotWorth } from '../medium/bidding.js';
import { revivalsWithin } from '../medium/revival.js';
import { meansAfterLoan } from './deals/loans.js';
import type { Mind, Playbook } from './weights.js';

/** A bid that the network would explore less often than this is not listed. */
const LEAST_CHANCE = 0.05;

/** The share of `revivalSavings` that is kept: the least, what each force in reserves adds, and the most. */
const KEPT_SHARE = { least: 0.5, perForce: 1 / 8, most: 1.5 };

/** The spice that is kept for the first turn's shipment. A table that has bid it all away cannot stop an early win. */
const OPENING_PURSE = 6;

const tape = new Tape();

const passing = (reason: string, score = 0): Advice => ({ action: PASS, score, reason });

function mostToBid({ view, table, seat }: Mind): number {
  const isOnGuard = table.turn === 1 && table.order.length > 2 && seat !== 'fremen';
  return meansAfterLoan(view) - (isOnGuard ? OPENING_PURSE : 0);
}

/** A trained network bids better than a price on the unseen cards does. Scores are its log-odds. */
function bidAdvice(mind: Mind): Advice[] {
  const { view, table, seat } = mind;
  const { top } = auctionOf(table);
  if (top && top.seat === allyOf(table, seat)) return [passing('Your ally has the top bid')];
  const menu = menuOf(view, 'bid');
  if (menu.options.length === 1) return [passing('You cannot pay that')];

  const choice = new Choice(
    { network: shippedFor(table).policies.bid, kind: 'bid', view, menu, usual: null },
    tape.clear(),
  );
  const most = mostToBid(mind);
  const about = `The card is worth about ${lotWorth(view).toFixed(1)} spice to this hand`;
  // Every first step is listed, so there is always a pass to fall back on.
  return choice
    .inclinations(LEAST_CHANCE)
    .filter(({ action }) => action.type !== 'bid' || Number(action.amount) <= most)
    .map(({ action, behind }) =>
      action.type === PASS.type
        ? passing('The spice is worth more than the card', -behind)
        : { action: action as Wish, score: -behind, reason: about },
    );
}

/** Forces in reserves are of no use without the spice to ship them. */
function revive({ view, table, seat, weights }: Mind): Iterable<Wish> {
  const waiting = countForces(reservesOf(table, seat));
  const kept = weights.revivalSavings * Math.min(KEPT_SHARE.most, KEPT_SHARE.least + waiting * KEPT_SHARE.perForce);
  return revivalsWithin(view, Math.max(0, Math.floor(freeSpice(view.secrets) - (seat === 'fremen' ? 0 : kept))));
}

export const economy: Playbook = { advice: { 'bidding/bid': bidAdvice }, answers: { 'revival/turn': revive } };
