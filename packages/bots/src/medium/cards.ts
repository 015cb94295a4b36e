/** The special treachery cards of the base game. */
import {
  allyOf,
  areEnemies,
  argsOf,
  countForces,
  declaredNow,
  exposedToStorm,
  fareOf,
  forcesIn,
  LEADERS,
  livingLeaders,
  POWERS,
  revivalsOf,
  suppose,
  type ForceGroup,
  type PowerId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../bot.js';
import { hasFree } from '../knowledge/cards.js';
import { range, sum } from '../knowledge/lists.js';
import { best } from '../knowledge/numbers.js';
import { countsToWin, playerIn, surveyOf } from '../knowledge/survey.js';
import { sideLedBy, sideServedBy, territoryOf, tokenCount } from '../knowledge/table.js';
import { isOffered } from '../playbook.js';
import { shortfallOf } from './race.js';
import { bestOfTanks } from './revival.js';
import type { Mind, Playbook } from './weights.js';

/** Enemy forces count for, and the seat's own side doubly against. */
export const tollOf = ({ table, seat }: Mind, lost: readonly ForceGroup[]): number =>
  sum(lost, ({ faction, count }) => count * (areEnemies(table, seat, faction) ? 1 : -2));

/** The gain, in forces, for which a storm card is spent. */
const WORTH_A_CARD = 3;

export function weatherControl(mind: Mind, least = WORTH_A_CARD): Wish | null {
  const { table } = mind;
  const toll = (distance: number): number => tollOf(mind, exposedToStorm(table, distance));
  const distance = best(range(0, 10), toll) ?? 0;
  return toll(distance) - toll(table.stormDistance ?? 0) >= least ? { type: 'weather-control', distance } : null;
}

export function familyAtomics(mind: Mind, least = WORTH_A_CARD): Wish | null {
  const { table } = mind;
  const distance = table.stormDistance ?? 0;
  const onWall = table.forces.filter(({ location }) => territoryOf(location) === 'shield-wall');
  const withoutWall = tollOf(mind, [
    ...onWall,
    ...exposedToStorm(suppose(mind.view, { shieldWall: false }).table, distance),
  ]);
  return withoutWall - tollOf(mind, exposedToStorm(table, distance)) >= least ? { type: 'family-atomics' } : null;
}

function ghola({ view, table, seat }: Mind): Wish | null {
  const inBattle = sideLedBy(table, seat) !== undefined;
  if (!(inBattle || table.phase === 'movement') || !hasFree(view.secrets, 'tleilaxu-ghola')) return null;
  const leader = best(revivalsOf(view).leadersByCard, (id) => LEADERS[id].strength);
  const bestAlive = Math.max(0, ...livingLeaders(view, seat).map((id) => LEADERS[id].strength));
  if (leader && LEADERS[leader].strength >= bestAlive + 2) return { type: 'ghola-leader', leader };
  const forces = bestOfTanks(view, 5);
  return !inBattle && tokenCount(forces) >= 4 ? { type: 'ghola-forces', forces } : null;
}

/** The fewest reserves, and the least spice, with which a shipment at half price is worth a Karama. */
const LARGE_SHIPMENT = { forces: 8, spice: 4 };

/** The ally is about to ship for the stronghold that would win the game, and has more forces than spice. */
function payAllysFare(mind: Mind): Wish | null {
  const { view, table, seat } = mind;
  const ally = allyOf(table, seat);
  if (argsOf(view, 'windows/open').moment !== 'shipment-turn' || !ally || table.shipmentTurn?.seat !== ally)
    return null;
  if (!isOffered(mind, 'karama-shipment') || shortfallOf(mind, seat) > 1) return null;
  const { reserves, spice } = playerIn(surveyOf(view).players, ally);
  const isLarge =
    reserves.count >= LARGE_SHIPMENT.forces && spice >= LARGE_SHIPMENT.spice && spice < 2 * reserves.count;
  return isLarge && fareOf(view, { seat: ally, to: 'carthag:11' }).perForce >= 1 ? { type: 'karama-shipment' } : null;
}

const PLAN_POWERS: readonly PowerId[] = ['voice', 'prescience'];
/** These add to each force, and so matter only in an army. */
const STRENGTH_POWERS: readonly PowerId[] = ['free-support', 'cyborg-strength', 'occupy'];
const LARGE_ARMY = 4;

/** Karama is kept for what would decide a battle: a traitor called by an ally, or a power in a fight for a stronghold. */
function cancel({ view, table, seat }: Mind): Wish {
  const { battle } = table;
  const declared = battle && sideServedBy(table, seat) && declaredNow(table, 'power');
  if (!declared || !areEnemies(table, seat, POWERS[declared.power].owner)) return PASS;
  const forStronghold = sideLedBy(table, seat) && countsToWin(view, battle.territory);
  const { power } = declared;
  const army = countForces(forcesIn(table, battle.territory, POWERS[power].owner));
  const tells = PLAN_POWERS.includes(power) || (STRENGTH_POWERS.includes(power) && army >= LARGE_ARMY);
  const decisive = power === 'ally-traitor' || (forStronghold && tells);
  return decisive ? { type: 'karama-cancel' } : PASS;
}

export const cards: Playbook = {
  answers: {
    'weather-control/window': (mind) => weatherControl(mind) ?? PASS,
    'family-atomics/window': (mind) => familyAtomics(mind) ?? PASS,
    'windows/open': (mind) => ghola(mind) ?? payAllysFare(mind),
    'karama/window': cancel,
  },
  phases: { 'karama/window': ['battle'] },
};
