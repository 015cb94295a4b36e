/** A bid is weighed by the learned value: the game with the card bought at this price, against the game with it lost. */
import {
  areEnemies,
  handLimit,
  leastBid,
  meansOf,
  quoteBid,
  seenCard,
  statusOf,
  type CardId,
  type FactionId,
} from '@arrakis/engine';
import { PASS, type Advice, type Wish } from '../bot.js';
import { cardPool } from '../hard/beliefs.js';
import { bestAdviceFirst } from '../hard/campaign.js';
import { bidAdvice as plainAdvice } from '../hard/economy.js';
import { hasRoom } from '../knowledge/cards.js';
import { countOf, distinct, sum } from '../knowledge/lists.js';
import { auctionOf, paidToEnemies } from '../knowledge/table.js';
import { POINTS, standingChance, type Supposition } from './value/judge.js';
import { gainsCards, losesCard, type Change } from './value/kits.js';
import type { Mind } from './weights.js';
import { mustApply, playOnWithHard } from './worlds.js';

/** The worlds in which the others are asked whether they would outbid. */
const WORLDS = 6;

function purchase({ view, table }: Mind, buyer: FactionId, card: CardId | null): Change {
  const bonus = buyer === 'harkonnen' && statusOf(table, buyer).handSize + 2 <= handLimit(view, buyer);
  return gainsCards(buyer, card ? [card] : [], Number(!card) + Number(bonus));
}

function payment({ view, table, seat }: Mind, buyer: FactionId, amount: number): Supposition {
  const quote = quoteBid(view, { seat: buyer, amount });
  const earned = sum(quote.receivers, (receipt) => (receipt.to === seat ? receipt.amount : 0));
  return {
    spice: (buyer === seat ? amount : 0) - earned,
    toEnemy: paidToEnemies(view, quote) - (areEnemies(table, seat, buyer) ? amount : 0),
  };
}

/** On average over the cards that it could be. */
function chanceIfWon(mind: Mind, price: number, spent: readonly Change[] = []): number {
  const { view, seat } = mind;
  const seen = seenCard(view, 'lot');
  const cards = seen ? [seen] : cardPool(view);
  const chanceWith = (card: CardId): number =>
    standingChance(mind, 'shipment', {
      ...payment(mind, seat, price),
      changes: [...spent, purchase(mind, seat, card)],
    });
  return sum(distinct(cards), (card) => countOf(cards, card) * chanceWith(card)) / Math.max(1, cards.length);
}

function chanceIfLost(mind: Mind, buyer: FactionId | undefined, price: number): number {
  const loss = buyer && {
    ...payment(mind, buyer, price),
    changes: [purchase(mind, buyer, seenCard(mind.view, 'lot'))],
  };
  return standingChance(mind, 'shipment', loss);
}

/** The share of sampled worlds in which `hard` raises this bid. */
function chanceOfRaise(mind: Mind, bid: Wish): number {
  const { seat, tools } = mind;
  let raised = 0;
  for (let tried = 0; tried < WORLDS; tried++) {
    const world = tools.sampleWorld();
    const { auction } = world.state.table;
    mustApply(world, seat, bid);
    playOnWithHard(mind, world, String(tools.random()), () => auction?.top?.seat !== seat);
    if (auction?.top && auction.top.seat !== seat) raised++;
  }
  return raised / WORLDS;
}

export function bidAdvice(mind: Mind): Advice[] {
  const { view, table, seat, weights } = mind;
  const { top, passed, seller } = auctionOf(table);
  if (seller !== null || (top && !areEnemies(table, seat, top.seat))) return plainAdvice(mind);
  const amount = leastBid(table);
  const rival =
    top?.seat ??
    table.order.find((each) => areEnemies(table, seat, each) && hasRoom(view, each) && !passed.includes(each));
  const passing = chanceIfLost(mind, rival, top?.amount ?? 1);
  const advice: Advice[] = [{ action: PASS, score: 0, reason: 'Keep the spice' }];
  const advise = (action: Wish, chance: number, reason?: string): void => {
    const score = POINTS * (chance - passing);
    reason ??= `At this price the card is worth about ${score.toFixed(1)} points of the chance to win`;
    advice.push({ action, score, reason });
  };
  if (amount <= meansOf(view)) {
    const bid: Wish = { type: 'bid', amount };
    const won = chanceIfWon(mind, amount);
    const dearer = chanceIfLost(mind, rival, amount + 1);
    const pushes = won < passing && dearer > passing && table.order.length === 2;
    const raise = pushes ? chanceOfRaise(mind, bid) * weights.secondGuess : 0;
    advise(bid, raise * dearer + (1 - raise) * won, raise > 0 ? 'Make the card cost more' : undefined);
  }
  if (view.secrets.hand.includes('karama'))
    advise({ type: 'karama-buy' }, chanceIfWon(mind, 0, [losesCard(seat, 'karama')]));
  return bestAdviceFirst(advice);
}
