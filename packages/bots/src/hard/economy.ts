/** Bids and revivals, priced by counting cards and by what the spice would do if it were kept. */
import type { Action } from '@arrakis/engine';
import {
  allyOf,
  areEnemies,
  auctionOf,
  freeSpice,
  handLimit,
  hasPeeked,
  isEligible,
  isSeated,
  leastBid,
  meansOf,
  statusOf,
  sum,
} from '@arrakis/engine/internal';
import { PASS, type Advice } from '../bot.js';
import { cardWorth, holdsKind } from '../knowledge/cards.js';
import { lotSeen } from '../medium/bidding.js';
import { revivalsWithin } from '../medium/revival.js';
import { unseenCards } from './beliefs.js';
import { bestAdviceFirst } from './campaign.js';
import type { Mind, Playbook } from './weights.js';

/** The Atreides have seen the card, so their bid says that it is good, and their early pass that it is not. */
function atreidesHint({ view, table, seat }: Mind): number {
  if (seat === 'atreides' || !isSeated(table, 'atreides') || !hasPeeked(view, 'atreides', 'lot')) return 1;
  const { top, passed } = auctionOf(table);
  if (top?.seat === 'atreides') return top.amount >= 3 ? 1.25 : 1;
  const couldBid = isEligible(view, 'atreides') && statusOf(table, 'atreides').spiceAtLeast > (top?.amount ?? 0) + 3;
  return couldBid && passed.includes('atreides') && (top?.amount ?? 0) < 2 ? 0.5 : 1;
}

function lotWorth(mind: Mind): number {
  const { view, seat } = mind;
  const { hand } = view.secrets;
  const unseen = unseenCards(view);
  const blind = sum(unseen, (card) => cardWorth(view, card, hand)) / Math.max(1, unseen.length);
  const card = lotSeen(view);
  const worth = card ? cardWorth(view, card, hand) : blind * atreidesHint(mind);
  const room = handLimit(view, seat) - hand.length;
  const bonus = seat === 'harkonnen' && room > 1 ? blind * 0.9 : 0;
  // A hand with neither weapon nor defense must also draw its way through the junk.
  return (worth + bonus) * (holdsKind(hand, 'weapon') && holdsKind(hand, 'defense') ? 1 : 1.2);
}

export function bidAdvice(mind: Mind): Advice[] {
  const { view, table, seat, weights } = mind;
  const { top, seller } = auctionOf(table);
  const ally = allyOf(table, seat);
  const amount = leastBid(table);
  const means = meansOf(view);
  const passing = { action: PASS, score: 0, reason: 'The spice is worth more than the card' };
  if (top && top.seat === ally) return [{ ...passing, reason: 'Your ally has the top bid' }];
  if (amount > means && !view.secrets.hand.includes('karama')) return [{ ...passing, reason: 'You cannot pay that' }];

  const duel = table.order.length === 2;
  const payee = seller ?? (isSeated(table, 'emperor') && seat !== 'emperor' ? 'emperor' : null);
  const leak = payee === null ? 1 : !areEnemies(table, seat, payee) ? 0.6 : duel ? 1.5 : 1.05;
  const kept = seat === 'fremen' ? 0 : weights.savings;
  const price =
    amount * leak * Math.sqrt(8 / (Math.max(0, means - amount / 2) + 2)) +
    Math.max(0, Math.min(amount, kept - (means - amount))) * 0.5;
  // What the only enemy would gain is lost too, and the Harkonnen gain two cards.
  const denial = duel && top?.seat === 'harkonnen' ? 1.3 : 1;
  const worth = lotWorth(mind) * weights.bidShare * denial;
  const advice: Advice[] = [passing];
  const about = `The card is worth about ${worth.toFixed(1)} spice to this hand`;
  if (amount <= means) advice.push({ action: { type: 'bid', amount }, score: worth - price, reason: about });
  if (view.secrets.hand.includes('karama') && seller === null)
    advice.push({ action: { type: 'karama-buy' }, score: worth - 5 * weights.bidShare - 1, reason: about });
  return bestAdviceFirst(advice);
}

/** Forces in reserves are of no use without the spice to ship them. */
export function revive({ view, table, seat, weights }: Mind): Iterable<Action> {
  const waiting = sum(table.forces, ({ faction, location, count }) =>
    faction === seat && location === 'reserves' ? count : 0,
  );
  const kept = weights.revivalSavings * Math.min(1.5, 0.5 + waiting / 8);
  return revivalsWithin(view, Math.max(0, Math.floor(freeSpice(view.secrets) - (seat === 'fremen' ? 0 : kept))));
}

export const economy: Playbook = { advice: { 'bidding/bid': bidAdvice }, answers: { 'revival/turn': revive } };
