import { HARD_WEIGHTS, hardWeights, type Weights as HardWeights } from '../hard/weights.js';
import type * as playbook from '../playbook.js';
import { valuesOf, weight, type ValuesOf } from '../weights.js';

const SEARCH_WEIGHTS = {
  /** How far `hard`'s scores are thought to stray from the truth, in chance of winning. At 0 nothing is rolled out. */
  fallibility: weight(0.05, 0, 0.2),
  /** What one spice of `hard`'s score is in chance of winning. */
  prior: weight(0.004, 0, 0.02),
  /** The share of the foe's plans that are found by playing its side in a sampled world. The rest are modelled. */
  secondGuess: weight(0.75, 0, 1),
};

export const BRUTAL_WEIGHTS = { ...HARD_WEIGHTS, ...SEARCH_WEIGHTS };

/** The rollouts that one shipment or move may use. A battle plan looks into a quarter as many worlds. */
export const DEFAULT_BUDGET = 96;

export type Weights = HardWeights & ValuesOf<typeof SEARCH_WEIGHTS> & { readonly budget: number };
export type Mind = playbook.Mind<Weights>;
export type Playbook = playbook.Playbook<Weights>;

export const brutalWeights = (given: Readonly<Record<string, number>>, budget: number): Weights => ({
  ...hardWeights(given),
  ...valuesOf(SEARCH_WEIGHTS, given),
  budget,
});
