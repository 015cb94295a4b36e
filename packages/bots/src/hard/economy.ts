/** Bids and revivals. */
import { allyOf, countForces, freeSpice, meansOf, reservesOf, type Action, type SeatView } from '@arrakis/engine';
import { PASS, type Advice, type Wish } from '../bot.js';
import { auctionOf } from '../knowledge/table.js';
import { Choice, type Inclination } from '../learning/choice.js';
import { menuOf } from '../learning/menus/index.js';
import { shippedFor } from '../learning/shipped/networks.js';
import { Tape } from '../learning/tape.js';
import { revivalsWithin } from '../medium/revival.js';
import { meansAfterLoan } from './deals/loans.js';
import type { Mind, Playbook } from './weights.js';

/** A bid that the network would explore less often than this is not listed. */
const LEAST_CHANCE = 0.05;
/** A pass is always listed, and if the network left it out it comes this far behind the rest. */
const PASS_BEHIND = 1;

/** The share of `revivalSavings` that is kept: the least, what each force in reserves adds, and the most. */
const KEPT_SHARE = { least: 0.5, perForce: 1 / 8, most: 1.5 };

/** The spice that is kept for the first turn's shipment. A table that has bid it all away cannot stop an early win. */
const OPENING_PURSE = 6;

const tape = new Tape();

const passing = (reason: string): Advice => ({ action: PASS, score: 0, reason });

function mostToBid({ view, table, seat }: Mind): number {
  const isOnGuard = table.turn === 1 && table.order.length > 2 && seat !== 'fremen';
  return meansAfterLoan(view) - (isOnGuard ? OPENING_PURSE : 0);
}

export function reasonAtAuction(view: SeatView, action: Action): string {
  if (action.type === PASS.type) return 'The spice is worth more than the card';
  if (action.type === 'karama-buy') return 'Karama buys the card, and you keep your spice';
  return `The card is worth this to your hand, and you have ${meansOf(view) - Number(action.amount)} spice left`;
}

/** Scores are the network's log-odds. */
function bidAdvice(mind: Mind): Advice[] {
  const { view, table, seat } = mind;
  const { top } = auctionOf(table);
  if (top && top.seat === allyOf(table, seat)) return [passing('Your ally has the top bid')];
  const menu = menuOf(view, 'bid');
  if (menu.options.length === 1) return [passing('You cannot pay that')];

  const network = shippedFor(table).policies.bid;
  const liked = new Choice({ network, kind: 'bid', view, menu, usual: null }, tape.clear()).inclinations(LEAST_CHANCE);
  const most = mostToBid(mind);
  const isTooDear = ({ action }: Inclination): boolean => action.type === 'bid' && Number(action.amount) > most;
  // A bid that is held back is no reason to spend Karama on the card.
  const isHeldBack = liked.slice(0, 1).some(isTooDear);
  const open = liked.filter((each) => !isTooDear(each) && (!isHeldBack || each.action.type === 'bid'));
  const advice = open.map(({ action, behind }) => ({
    action: action as Wish,
    score: (open[0]?.behind ?? 0) - behind,
    reason: reasonAtAuction(view, action),
  }));
  if (advice.some(({ action }) => action.type === PASS.type)) return advice;
  const last = advice.at(-1);
  return [...advice, { ...passing('Keep the spice for shipping'), score: last ? last.score - PASS_BEHIND : 0 }];
}

/** Forces in reserves are of no use without the spice to ship them. */
function revive({ view, table, seat, weights }: Mind): Iterable<Wish> {
  const waiting = countForces(reservesOf(table, seat));
  const kept = weights.revivalSavings * Math.min(KEPT_SHARE.most, KEPT_SHARE.least + waiting * KEPT_SHARE.perForce);
  return revivalsWithin(view, Math.max(0, Math.floor(freeSpice(view.secrets) - (seat === 'fremen' ? 0 : kept))));
}

export const economy: Playbook = { advice: { 'bidding/bid': bidAdvice }, answers: { 'revival/turn': revive } };
