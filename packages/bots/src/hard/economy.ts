/** Bids and revivals, priced by counting cards and by what the spice would do if it were kept. */
import {
  allyOf,
  areEnemies,
  countForces,
  freeSpice,
  handLimit,
  leastBid,
  lotOf,
  mayBid,
  quoteBid,
  reservesOf,
  seenCard,
  statusOf,
  type CardId,
} from '@arrakis/engine';
import { PASS, type Advice, type Wish } from '../bot.js';
import { cardWorth, holdsKind } from '../knowledge/cards.js';
import { remembered } from '../knowledge/memory.js';
import { auctionOf } from '../knowledge/table.js';
import { revivalsWithin } from '../medium/revival.js';
import { cardPool } from './beliefs.js';
import { bestAdviceFirst } from './campaign.js';
import { meansAfterLoan } from './deals/loans.js';
import { scarcityOf } from './prices.js';
import type { Mind, Playbook } from './weights.js';

/** What the Atreides' bidding says of a card that they have seen, as a factor on its worth. */
const HINT = { wanted: 1.25, spurned: 0.5 };
/** A bid from which they want it, the price below which a pass spurns it, and the spice to spare that shows a choice. */
const TELLING = { bid: 3, pass: 2, spare: 3 };

/** The Harkonnen's second card is worth this share of a blind one, since Karama may stop it. */
const BONUS_CARD = 0.9;
/** A hand without both a weapon and a defense must also draw its way through the junk. */
const UNARMED = 1.2;

/** What a spice of the price costs, by who receives it. */
const LEAK = { bank: 1, friend: 0.6, onlyEnemy: 1.5, enemy: 1.05 };
/** Each spice taken from the savings costs this much more. */
const FROM_SAVINGS = 0.5;
/** What the only enemy would gain is lost too, and the Harkonnen gain two cards. */
const DENYING_HARKONNEN = 1.3;
/** A Karama card is worth a bid of this much on a card, and one spice more. */
const KARAMA_BID = 5;

/** The share of `revivalSavings` that is kept: the least, what each force in reserves adds, and the most. */
const KEPT_SHARE = { least: 0.5, perForce: 1 / 8, most: 1.5 };

function atreidesHint({ view, table, seat }: Mind): number {
  if (seat === 'atreides' || !lotOf(view)?.seenBy.includes('atreides')) return 1;
  const { top, passed } = auctionOf(table);
  const price = top?.amount ?? 0;
  if (top?.seat === 'atreides') return price >= TELLING.bid ? HINT.wanted : 1;
  const couldBid = mayBid(view, 'atreides') && statusOf(table, 'atreides').spiceAtLeast > price + TELLING.spare;
  return couldBid && passed.includes('atreides') && price < TELLING.pass ? HINT.spurned : 1;
}

function leakOf({ view, table, seat }: Mind, amount: number): number {
  const payee = quoteBid(view, { amount }).receivers[0]?.to ?? 'bank';
  if (payee === 'bank') return LEAK.bank;
  if (!areEnemies(table, seat, payee)) return LEAK.friend;
  return table.order.length === 2 ? LEAK.onlyEnemy : LEAK.enemy;
}

/** What each card would add to the hand, as they are asked for. */
const worthsToHand = remembered(
  'card-worths',
  ({ secrets }) => [...secrets.hand],
  () => new Map<CardId, number>(),
);

/** The average worth of the cards that it could be. */
function blindWorth(mind: Mind): number {
  const { view } = mind;
  const worths = worthsToHand(mind);
  const unseen = cardPool(view);
  let total = 0;
  for (const card of unseen) {
    let worth = worths.get(card);
    if (worth === undefined) worths.set(card, (worth = cardWorth(view, card, view.secrets.hand)));
    total += worth;
  }
  return total / Math.max(1, unseen.length);
}

function lotWorth(mind: Mind): number {
  const { view, seat } = mind;
  const { hand } = view.secrets;
  const card = seenCard(view, 'lot');
  const getsBonus = seat === 'harkonnen' && handLimit(view, seat) - hand.length > 1;
  const blind = card && !getsBonus ? 0 : blindWorth(mind);
  const worth = card ? cardWorth(view, card, hand) : blind * atreidesHint(mind);
  const bonus = getsBonus ? blind * BONUS_CARD : 0;
  return (worth + bonus) * (holdsKind(hand, 'weapon') && holdsKind(hand, 'defense') ? 1 : UNARMED);
}

function bidAdvice(mind: Mind): Advice[] {
  const { view, table, seat, weights } = mind;
  const { top, seller } = auctionOf(table);
  const ally = allyOf(table, seat);
  const amount = leastBid(table);
  const means = meansAfterLoan(view);
  const passing = { action: PASS, score: 0, reason: 'The spice is worth more than the card' };
  if (top && top.seat === ally) return [{ ...passing, reason: 'Your ally has the top bid' }];
  if (amount > means && !view.secrets.hand.includes('karama')) return [{ ...passing, reason: 'You cannot pay that' }];

  const duel = table.order.length === 2;
  const kept = seat === 'fremen' ? 0 : weights.savings;
  const price =
    amount * leakOf(mind, amount) * scarcityOf(Math.max(0, means - amount / 2)) +
    Math.max(0, Math.min(amount, kept - (means - amount))) * FROM_SAVINGS;
  const denial = duel && top?.seat === 'harkonnen' ? DENYING_HARKONNEN : 1;
  const worth = lotWorth(mind) * weights.bidShare * denial;
  const advice: Advice[] = [passing];
  const about = `The card is worth about ${worth.toFixed(1)} spice to this hand`;
  if (amount <= means) advice.push({ action: { type: 'bid', amount }, score: worth - price, reason: about });
  if (view.secrets.hand.includes('karama') && seller === null)
    advice.push({ action: { type: 'karama-buy' }, score: worth - KARAMA_BID * weights.bidShare - 1, reason: about });
  return bestAdviceFirst(advice);
}

/** Forces in reserves are of no use without the spice to ship them. */
function revive({ view, table, seat, weights }: Mind): Iterable<Wish> {
  const waiting = countForces(reservesOf(table, seat));
  const kept = weights.revivalSavings * Math.min(KEPT_SHARE.most, KEPT_SHARE.least + waiting * KEPT_SHARE.perForce);
  return revivalsWithin(view, Math.max(0, Math.floor(freeSpice(view.secrets) - (seat === 'fremen' ? 0 : kept))));
}

export const economy: Playbook = { advice: { 'bidding/bid': bidAdvice }, answers: { 'revival/turn': revive } };
