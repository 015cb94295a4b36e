import { THOROUGH } from '../hard/effort.js';
import { HARD_WEIGHTS, hardWeights, type Weights as HardWeights } from '../hard/weights.js';
import type * as playbook from '../playbook.js';
import { valuesOf, weight, type ValuesOf } from '../weights.js';
import { NETWORKS, type Networks } from './value/networks.js';

const OWN_WEIGHTS = {
  /** What one spice of `hard`'s score adds to the learned chance of winning, in points. The two err in different ways. */
  instinct: weight(0.2, 0, 2),
  /** How much the learned prices of cards, leaders and spice count in a battle, beside the ground. */
  materiel: weight(1, 0, 3),
  /** The share of the foe's plans that are found by playing its side in a sampled world. The rest are modelled. */
  secondGuess: weight(0.9, 0, 1),
  /** In a rehearsal, the number of worlds that the networks' first opinion of an option counts as. */
  firstOpinion: weight(6, 0, 50),
};

export const BRUTAL_WEIGHTS = { ...HARD_WEIGHTS, ...OWN_WEIGHTS };

/** The worlds that are sampled for one battle plan, and the turns that are played out in one heat of a rehearsal. */
export const DEFAULT_BUDGET = 24;

export type Weights = HardWeights &
  ValuesOf<typeof OWN_WEIGHTS> & { readonly budget: number; readonly networks: Networks };
export type Mind = playbook.Mind<Weights>;
export type Playbook = playbook.Playbook<Weights>;

export const brutalWeights = (given: Readonly<Record<string, number>>, budget: number): Weights => ({
  ...hardWeights(given, THOROUGH),
  ...valuesOf(OWN_WEIGHTS, given),
  budget,
  networks: NETWORKS,
});
