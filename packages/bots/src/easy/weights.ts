import type * as playbook from '../playbook.js';
import { weight, type ValuesOf } from '../weights.js';

export const EASY_WEIGHTS = {
  /** The most it bids for any card. */
  topBid: weight(4, 1, 10),
  /** The most forces it ships at once. */
  shipment: weight(7, 2, 20),
  /** The share of its forces that it dials. */
  dial: weight(0.65, 0.1, 1),
};

export type Weights = ValuesOf<typeof EASY_WEIGHTS>;
export type Mind = playbook.Mind<Weights>;
export type Playbook = playbook.Playbook<Weights>;
