import { THOROUGH } from '../hard/effort.js';
import { HARD_WEIGHTS, hardWeights, type Weights as HardWeights } from '../hard/weights.js';
import type * as playbook from '../playbook.js';
import { valuesOf, weight, type ValuesOf } from '../weights.js';

const OWN_WEIGHTS = {
  /** The number of playouts that the networks' first opinion of an action counts as. */
  firstOpinion: weight(12, 0, 50),
  /** The share of the win that one unit of their log-odds is taken to be worth. */
  conviction: weight(0.002, 0.0005, 0.02),
  /** The points of the win that one spice of `hard`'s score adds to that. */
  instinct: weight(0.2, 0, 2),
};

/** `hard`'s weights serve where there is no network, as for the Voice and deals. */
export const BRUTAL_WEIGHTS = { ...HARD_WEIGHTS, ...OWN_WEIGHTS };

/** Released weights files have these, and nothing reads them. */
export const RETIRED_BRUTAL_WEIGHTS: readonly string[] = ['materiel', 'secondGuess'];

/** The playouts of a search grow in step with it. */
export const DEFAULT_BUDGET = 24;

export type Weights = HardWeights & ValuesOf<typeof OWN_WEIGHTS> & { readonly budget: number };
export type Mind = playbook.Mind<Weights>;
export type Playbook = playbook.Playbook<Weights>;

export const brutalWeights = (given: Readonly<Record<string, number>>, budget: number): Weights => ({
  ...hardWeights(given, THOROUGH),
  ...valuesOf(OWN_WEIGHTS, given),
  budget,
});
