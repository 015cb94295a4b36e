import {
  argsOf,
  freeSpice,
  homeworldOf,
  livingLeaders,
  optionsFor,
  quoteRevival,
  revivalsOf,
  statusOf,
  WORLDS,
  type FactionId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { heldWorth, holdsKind, isWorthless } from '../../knowledge/cards.js';
import { duelOf } from '../../knowledge/duel.js';
import { highFaceWorth } from '../../knowledge/homeworlds.js';
import { ranked } from '../../knowledge/numbers.js';
import { spiceOf } from '../../knowledge/survey.js';
import { othersOf, sideLedBy } from '../../knowledge/table.js';
import { isOffered } from '../../playbook.js';
import { layTerror } from '../factions/moritani.js';
import { cardsWorthUnder, isEnemy, placesFor, spareSpice, strengthOf, withBest, withForces } from '../judging.js';
import { shortfallOf } from '../race.js';
import type { Mind, Playbook } from '../weights.js';

/** As many as may go, to each good place in turn. */
function deploy(mind: Mind, type: 'place-fedaykin' | 'send-revived', count: number): Wish[] {
  return [...placesFor(mind, count).map((to) => ({ type, to, count })), PASS];
}

/** Either choice earns 4 spice, and adding a token also makes a stronghold more dangerous. */
const grumman = (mind: Mind): Wish =>
  layTerror(mind, 'add-terror') ?? withBest(mind, { type: 'take-back-terror' }, 'token', () => 0) ?? PASS;

function makeRoom(mind: Mind): Wish {
  const cards = cardsWorthUnder(mind, 1)
    .filter(isWorthless)
    .slice(0, Math.max(0, Math.floor(spareSpice(mind) / 2)));
  return cards.length > 0 ? { type: 'pay-to-discard', cards } : PASS;
}

function discardDown({ view }: Mind): Wish[] {
  const worstFirst = ranked(view.secrets.hand, (card) => -heldWorth(view, card));
  return [1, 2].map((count) => ({ type: 'discard-down', cards: worstFirst.slice(0, count) }));
}

/** The Harkonnen's second card goes to the ally only if the occupier is armed and the ally's hand is the thinner. */
function assignCard({ view, table, seat }: Mind): Wish[] {
  const { hand } = view.secrets;
  const { ally } = statusOf(table, seat);
  const isArmed = holdsKind(hand, 'weapon') && holdsKind(hand, 'defense');
  const takers = ally && isArmed && statusOf(table, ally).handSize < hand.length ? [ally, seat] : [seat];
  return takers.map((to) => ({ type: 'assign-bonus-card', to }));
}

/** To whichever ally has the weaker best leader. */
const assignDuke = (mind: Mind): Wish | null =>
  withBest<FactionId>(
    mind,
    { type: 'assign-duke' },
    'to',
    (to) => -Math.max(0, ...livingLeaders(mind.view, to).map(strengthOf)),
  );

/** The Guild's routes go to its ally, and to an enemy that is needed against a side that is about to win. */
function offerRoutes(mind: Mind): Wish {
  const { view, table } = mind;
  const { seat } = argsOf(view, 'junction/offer');
  const isNeeded =
    shortfallOf(mind, seat) > 1 &&
    othersOf(table, mind.seat).some((other) => isEnemy(mind, other) && shortfallOf(mind, other) <= 0);
  return !isEnemy(mind, seat) || isNeeded ? { type: 'offer-routes', rate: 'half' } : PASS;
}

/** Unlike an allowance, this spice also pays for the ally's battles and revivals. */
function shareIncome({ view, table, seat }: Mind): Wish {
  const { ally } = statusOf(table, seat);
  const gap = ally ? freeSpice(view.secrets) - spiceOf(view, ally) : 0;
  const amount = Math.min(argsOf(view, 'occupier-income/share').most, Math.floor(gap / 4));
  return amount > 0 ? { type: 'share-income', amount } : PASS;
}

/** CHOAM may ask each faction once, so it waits for a battle in which the foe's spice bounds its dial. */
function question(mind: Mind): Wish | null {
  const { view, table, seat } = mind;
  if (seat !== 'choam' || !sideLedBy(table, seat) || !isOffered(mind, 'question-faction')) return null;
  const { foe } = duelOf(view);
  const mayAsk = optionsFor<FactionId>(view, { type: 'question-faction' }).includes(foe);
  return mayAsk ? { type: 'question-faction', target: foe, kind: 'weapon' } : null;
}

/** Junction earns in full only while it is high, so the Guild buys the few forces that it lacks before anyone ships. */
function restoreJunction({ view, table, seat }: Mind, usual: Wish): Wish | null {
  if (seat !== 'guild' || !table.config.modules.includes('homeworlds')) return null;
  const lacking = WORLDS['world:junction'].highAt - homeworldOf(table, 'world:junction').population;
  const reviving = usual.type === 'revive-forces' ? (usual.forces.regular ?? 0) : usual.type === 'pass' ? 0 : Infinity;
  const { most, forces } = revivalsOf(view);
  if (reviving >= lacking || lacking > Math.min(most, forces.regular)) return null;
  const { price } = quoteRevival(view, { forces: { regular: lacking } });
  return price < highFaceWorth(view, 'world:junction') ? { type: 'revive-forces', forces: { regular: lacking } } : null;
}

export const homeworlds: Playbook = {
  answers: {
    'caladan/reinforce': (mind) => withBest(mind, { type: 'add-force' }, 'to', (to) => mind.table.spice[to] ?? 0),
    'southern-hemisphere/deploy': (mind) =>
      deploy(mind, 'place-fedaykin', argsOf(mind.view, 'southern-hemisphere/deploy').most),
    'tleilax/send': (mind) => deploy(mind, 'send-revived', argsOf(mind.view, 'tleilax/send').most),
    'grumman-choice/choose': grumman,
    'kaitain/discard': makeRoom,
    'tupile/discard-down': discardDown,
    'giedi-prime/assign': assignCard,
    'ecaz-world/assign-duke': assignDuke,
    'junction/offer': offerRoutes,
    'occupier-income/share': shareIncome,
    'windows/open': question,
    'world-battles/choose-losses': (mind) => withForces(mind, { type: 'lose-forces' }, 0, false),
  },
  amendments: { 'revival/turn': restoreJunction },
};
