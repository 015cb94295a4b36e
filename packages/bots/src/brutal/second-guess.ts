/**
 * A battle as a simultaneous game. In each sampled world the foe's side is played by `hard`, which answers its own
 * model of this seat. The seat then answers those plans, mixed with modelled ones in case the foe thinks otherwise.
 */
import { toPlan, type PlanFields } from '@arrakis/engine/internal';
import type { Advice } from '../bot.js';
import { scorePlans } from '../hard/battle.js';
import { stakesOf } from '../hard/stakes.js';
import { modelledPlans, type FoePlan } from '../hard/foe-plans.js';
import { duelOf, rungFor } from '../knowledge/duel.js';
import type { Mind } from './weights.js';

const ROLLOUTS_A_WORLD = 4;
/** The plans that the foe is tried against, and how many of its best it is taken to choose among. */
const FOE_MODEL = 20;
const FOE_CHOICES = 2;
const LEAST_PLANS = 48;

function plansInOneWorld({ view, tools, weights }: Mind): FoePlan[] {
  const { foe, foeLadder } = duelOf(view);
  const world = tools.sampleWorld();
  if (!world.asked.includes(foe)) return [];
  const theirs = world.view(foe);
  const mind = { view: theirs, table: theirs.table, seat: foe, tools, weights };
  const advice = scorePlans(mind, modelledPlans(mind, FOE_MODEL), stakesOf(mind));
  return advice.slice(0, FOE_CHOICES).map(({ action }) => {
    const { leader, weapon, defense, dial, spice, extras } = toPlan(action as unknown as PlanFields);
    return {
      leader,
      weapon,
      defense,
      bonus: extras.kwisatzHaderach ? 2 : 0,
      rung: { ...rungFor(foeLadder, dial), dial, spice },
    };
  });
}

export function secondGuess(mind: Mind): Advice[] {
  const { budget, secondGuess: share } = mind.weights;
  const worlds = share === 0 ? 0 : Math.ceil(budget / ROLLOUTS_A_WORLD);
  const found = Array.from({ length: worlds }, () => plansInOneWorld(mind)).flat();
  const modelled = Math.max(
    LEAST_PLANS - found.length,
    share === 0 ? 0 : Math.round((found.length * (1 - share)) / share),
  );
  return scorePlans(mind, [...found, ...modelledPlans(mind, modelled)], stakesOf(mind));
}
