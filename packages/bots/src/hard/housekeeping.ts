/** A full hand cannot bid. While it lacks a weapon or a defense, its other cards are spent on whatever they can do. */
import {
  areEnemies,
  argsOf,
  declaredNow,
  freeSpice,
  isKarama,
  livingLeaders,
  POWERS,
  revivalsOf,
  seenCard,
  type PowerId,
} from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { cardWorth, hasFree, isClogged } from '../knowledge/cards.js';
import { strengthOfLeader } from '../knowledge/clash.js';
import { best, ranked } from '../knowledge/numbers.js';
import { auctionOf } from '../knowledge/table.js';
import { familyAtomics, weatherControl } from '../medium/cards.js';
import { bestOfTanks } from '../medium/revival.js';
import { onOffer } from '../playbook.js';
import { betrayalChance } from './beliefs.js';
import { scarcityOf } from './prices.js';
import type { Mind, Playbook } from './weights.js';

/** Just before the cards are dealt for auction. */
function* makeRoom({ view, table, seat }: Mind): Iterable<Wish> {
  if (table.phase !== 'bidding' || argsOf(view, 'windows/open').moment !== 'phase' || !isClogged(view)) return;
  if (hasFree(view.secrets, 'truthtrance')) {
    const leader = best(livingLeaders(view, seat), strengthOfLeader) ?? null;
    const enemies = table.order.filter((other) => areEnemies(table, seat, other));
    const target = best(enemies, (other) => betrayalChance(view, leader, other));
    if (!target) return;
    yield { type: 'truthtrance', target, statement: 'holds-traitor', leader };
    yield { type: 'truthtrance', target, statement: 'holds-card', card: 'lasgun' };
  }
  if (hasFree(view.secrets, 'tleilaxu-ghola')) {
    for (const leader of ranked(revivalsOf(view).leadersByCard, strengthOfLeader))
      yield { type: 'ghola-leader', leader };
    yield { type: 'ghola-forces', forces: bestOfTanks(view, 5) };
  }
}

const WORTH_CANCELLING: readonly PowerId[] = [
  'bonus-card',
  'capture',
  'voice',
  'prescience',
  'sardaukar',
  'fedaykin',
  'kwisatz-haderach',
];
const INCOMES: readonly PowerId[] = ['auction-income', 'shipment-income'];
/** A payment this large is worth a Karama to keep from the only enemy; with more enemies, proportionally larger. */
const LARGE_PAYMENT = 7;

function cancel({ view, table, seat }: Mind): Wish | null {
  const power = declaredNow(table, 'power')?.power;
  if (!power || !areEnemies(table, seat, POWERS[power].owner)) return null;
  const price = INCOMES.includes(power) ? (declaredNow(table, 'payment')?.price ?? 0) : 0;
  const inOwnBattle = table.battle?.sides.some(({ lead }) => lead === seat) ?? false;
  const harms = WORTH_CANCELLING.includes(power) && (inOwnBattle || power === 'bonus-card');
  const spare = isClogged(view) && view.secrets.hand.some(isKarama);
  const worthIt = price >= LARGE_PAYMENT * (table.order.length - 1) || (spare && (harms || price >= 3));
  return worthIt ? { type: 'karama-cancel' } : null;
}

/** With one bid to make, this share of the card's worth is offered. */
const SHADE = 0.8;

/** A card from the cache is seen by all, so it is priced by what it adds to the hand. */
function bidForCache({ view, table, seat, weights }: Mind, usual: Wish): Wish | null {
  const card = seenCard(view, 'lot');
  const { source, seller } = auctionOf(table);
  if (usual.type !== 'bid' || !card || source !== 'cache' || seller === seat) return null;
  const spice = freeSpice(view.secrets);
  const worth = (cardWorth(view, card, view.secrets.hand) * weights.bidShare) / scarcityOf(spice);
  const amount = Math.floor(
    Math.min(SHADE * worth, spice - weights.savings, cardWorth(view, card, []) * weights.bidShare),
  );
  return amount > usual.amount ? { ...usual, amount } : null;
}

export const housekeeping: Playbook = {
  answers: {
    'windows/open': (mind) => onOffer(mind, makeRoom(mind)),
    'karama/window': cancel,
    'weather-control/window': (mind) => (isClogged(mind.view) ? weatherControl(mind, 0) : null),
    'family-atomics/window': (mind) => (isClogged(mind.view) ? familyAtomics(mind, 0) : null),
  },
  amendments: { 'auction-methods/silent': bidForCache, 'auction-methods/once-around': bidForCache },
};
