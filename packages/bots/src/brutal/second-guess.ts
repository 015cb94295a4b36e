/**
 * A battle as a simultaneous game. In each sampled world the foe's side is played by `hard`, which answers its own
 * model of this seat. The seat then answers those plans, mixed with modelled ones in case the foe thinks otherwise.
 */
import type { ActionOf } from '@arrakis/engine';
import type { Advice } from '../bot.js';
import { scorePlans } from '../hard/battle.js';
import { modelledPlans, type FoePlan } from '../hard/foe-plans.js';
import { stakesOf } from '../hard/stakes.js';
import { duelOf, rungFor } from '../knowledge/duel.js';
import { learnedStakes } from './stakes.js';
import { redrawTraitors } from './traitors.js';
import type { Mind } from './weights.js';
import { mindIn } from './worlds.js';

/** The plans that the foe is tried against, and how many of its best it is taken to choose among. */
const FOE_MODEL = 24;
const FOE_CHOICES = 2;
/** A few worlds say little about the foe, so modelled plans make up at least this number. */
const LEAST_PLANS = 48;

function plansInOneWorld(mind: Mind): FoePlan[] {
  const { view, tools, weights } = mind;
  const { foe, foeLadder } = duelOf(view);
  const world = tools.sampleWorld();
  redrawTraitors(mind, world, foe);
  const theirs = mindIn(world, foe, weights, String(tools.random()));
  const advice = scorePlans(theirs, modelledPlans(theirs, FOE_MODEL), stakesOf(theirs));
  return advice.slice(0, FOE_CHOICES).map(({ action }) => {
    const plan = action as ActionOf<'plan'>;
    const { weapon = null, defense = null, dial, spice = 0, kwisatzHaderach = false } = plan;
    const { lost, elite } = rungFor(foeLadder, dial);
    return { leader: plan.leader, weapon, defense, kwisatzHaderach, rung: { dial, spice, lost, elite } };
  });
}

export function planAdvice(mind: Mind): Advice[] {
  const { budget, secondGuess: share } = mind.weights;
  const found = Array.from({ length: share === 0 ? 0 : budget }, () => plansInOneWorld(mind)).flat();
  const plans = Math.max(LEAST_PLANS, share === 0 ? 0 : Math.round(found.length / share));
  return scorePlans(mind, [...found, ...modelledPlans(mind, plans - found.length)], learnedStakes(mind));
}
