import type { Action } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { OPTION } from '../features/options.js';
import type { Sparse } from '../sparse.js';

/**
 * One step towards a whole action: a place and then a number of forces, say. A model chooses step by step, and so weighs
 * a few dozen options where there are hundreds of candidates.
 */
export interface Option {
  /** A rule of thumb, in log-odds against the others of its step. It steers a model that has learned nothing yet. */
  merit: number;
  describe(out: Sparse): void;
  /** The features of its likeliest next step. They count for choosing it, but are no part of the candidates beyond it. */
  preview?(out: Sparse): void;
  /** Whether this action is reached by way of the option. */
  fits(action: Action): boolean;
  /** The options of the next step, or the whole action. */
  next(): Option[] | Wish;
}

/** What a seat may do at one decision. */
export interface Menu {
  /** What all its options have in common. */
  describe(out: Sparse): void;
  options: Option[];
  /** Further candidates, which use a power. A model plays one whenever its base bot would. */
  powers?(): Wish[];
}

export const passing = (merit = 0): Option => ({
  merit,
  describe: (out) => out.add(OPTION.pass),
  fits: ({ type }) => type === PASS.type,
  next: () => PASS,
});
