import { allyOf, cacheOf, countForces, freeSpice, leastBid, optionsFor, type CardId } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { cardWorth, hasFree, hasRoom, heldWorth, holdsKind } from '../../knowledge/cards.js';
import { duelOf } from '../../knowledge/duel.js';
import { forcesUnderToken } from '../../knowledge/no-field.js';
import { best } from '../../knowledge/numbers.js';
import { auctionOf } from '../../knowledge/table.js';
import { isOffered } from '../../playbook.js';
import { bidLimit, lotWorth } from '../bidding.js';
import { fightsForStronghold, spareCard, withBest } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

/** A seller that buys its own card gives up the price as well as paying it, and a card sold unseen is seldom good. */
function limitOn(mind: Mind): number {
  const { seller, source } = auctionOf(mind.table);
  const discount = (seller === mind.seat ? 0.5 : 1) * (source === 'black-market' ? 0.5 : 1);
  return seller === mind.seat && source === 'black-market'
    ? 0
    : Math.max(0, bidLimit(mind, lotWorth(mind.view) * discount));
}

/** There is no second chance, so the bid is near the limit unless this seat bids last. */
function onceAround(mind: Mind): Wish {
  const { table, seat } = mind;
  const { top, seller } = auctionOf(table);
  const [least, limit] = [leastBid(table), limitOn(mind)];
  if (least > limit || (top && top.seat === allyOf(table, seat))) return PASS;
  return { type: 'bid', amount: seller === seat ? least : Math.max(least, Math.floor(limit * 0.8)) };
}

/** The least that Richese must be ready to pay for its own card, to think of buying it. */
const WANTED_BACK = 3;

/** Once Around gives Richese the last bid on a card that it wants. Otherwise sealed bids fetch more. */
const method = (mind: Mind): Wish => ({
  type: 'auction-method',
  method: hasRoom(mind.view, mind.seat) && limitOn(mind) >= WANTED_BACK ? 'once-around' : 'silent',
});

/** A Stone Burner wins for the side with more forces, whatever the other's leader, cards and spice. */
function wantedFromCache({ view }: Mind): CardId | undefined {
  const { own, theirs } = duelOf(view);
  const { hand } = view.secrets;
  const outnumbers = countForces(own.forces) + forcesUnderToken(view) > countForces(theirs.forces) + 1;
  const wanted: CardId[] = [
    ...(outnumbers ? (['stone-burner'] as const) : []),
    ...(holdsKind(hand, 'defense') ? [] : (['portable-snooper'] as const)),
    ...(holdsKind(hand, 'weapon') ? [] : (['mirror-weapon'] as const)),
  ];
  return wanted.find((card) => cacheOf(view).includes(card));
}

const CACHE_PRICE = 3;

/** The Karama is changed for a card from the cache once a battle for a stronghold shows which is needed. */
function buyFromCache(mind: Mind): Wish | null {
  const { view, table, seat } = mind;
  if (seat !== 'richese' || table.battle?.stage !== 'preparation' || !hasFree(view.secrets, 'karama')) return null;
  const mayBuy = freeSpice(view.secrets) >= CACHE_PRICE && isOffered(mind, 'buy-from-cache');
  const take = mayBuy && fightsForStronghold(mind) && wantedFromCache(mind);
  return take ? { type: 'buy-from-cache', take } : null;
}

/** A full hand cannot take the next unsold card, and an ally has room for it. */
function giveAway(mind: Mind): Wish | null {
  const { view, table, seat } = mind;
  const ally = table.phase === 'charity' && seat === 'richese' ? allyOf(table, seat) : null;
  if (!ally || hasRoom(view, seat) || !hasRoom(view, ally)) return null;
  const card = best(optionsFor<CardId>(view, { type: 'give-richese-card' }), (each) => -heldWorth(view, each));
  return card ? { type: 'give-richese-card', card } : null;
}

export const richese: Playbook = {
  answers: {
    // Bidders have most spice and room before the row.
    'cache-lot/announce': () => ({ type: 'announce-cache-lot', place: 'first' }),
    'cache-lot/pick': (mind) =>
      withBest<CardId>(mind, { type: 'sell-from-cache' }, 'card', (card) => cardWorth(mind.view, card, [])),
    'cache-lot/method': method,
    'cache-lot/unsold': () => [{ type: 'take-unsold' }, { type: 'remove-unsold' }],
    'black-market/offer': (mind) => {
      const card = spareCard(mind, 1.5);
      return card ? { type: 'black-market', card, method: 'silent' } : PASS;
    },
    'auction-methods/once-around': onceAround,
    'auction-methods/silent': (mind) => ({
      type: 'bid',
      amount: Math.min(freeSpice(mind.view.secrets), Math.floor(limitOn(mind) * 0.8)),
    }),
    'windows/open': (mind) => buyFromCache(mind) ?? giveAway(mind),
  },
};
