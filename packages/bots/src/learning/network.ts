/**
 * A network with one hidden layer, which scores each of several options in a context that they share. It uses only
 * arithmetic that gives the same bits in every JavaScript engine.
 */
import { GUESSED } from './features/guesses.js';
import { OBSERVED } from './features/observation.js';
import { DESCRIBED } from './features/options.js';

/** A network reads a candidate's features and an observation's, whose indices are moved up by this. */
export const OBSERVED_AT = DESCRIBED.names.length;
export const GUESSED_AT = OBSERVED_AT + OBSERVED.names.length;
const OUTPUTS_AT = GUESSED_AT + GUESSED.names.length;

/** A leader, then cards, then a dial. */
export const MOST_STEPS = 3;

/** Every row of weights: one for each feature, and one for the score at each step of a choice. */
export const ROW_NAMES: readonly string[] = [
  ...DESCRIBED.names,
  ...OBSERVED.names,
  ...GUESSED.names,
  'step/0',
  'step/1',
  'step/2',
];

export const outputRow = (step: number): number => OUTPUTS_AT + step;

interface Inputs {
  indices: Uint16Array;
  values: Float32Array;
}

export class Network {
  /** A feature's row has a weight into each hidden unit, and then one straight into the score. */
  readonly width: number;
  readonly weights: Float32Array;

  constructor(readonly hidden: number) {
    this.width = hidden + 1;
    this.weights = new Float32Array(ROW_NAMES.length * this.width);
  }

  /** Adds a stretch of features to the units' sums. Four go at once, which is twice as quick. */
  feed(sums: Float64Array, { indices, values }: Inputs, start: number, end: number): void {
    const { weights, width } = this;
    let at = start;
    for (; at + 4 <= end; at += 4) {
      const a = values[at] as number;
      const b = values[at + 1] as number;
      const c = values[at + 2] as number;
      const d = values[at + 3] as number;
      const rowA = (indices[at] as number) * width;
      const rowB = (indices[at + 1] as number) * width;
      const rowC = (indices[at + 2] as number) * width;
      const rowD = (indices[at + 3] as number) * width;
      for (let unit = 0; unit < width; unit++)
        (sums[unit] as number) +=
          a * (weights[rowA + unit] as number) +
          b * (weights[rowB + unit] as number) +
          (c * (weights[rowC + unit] as number) + d * (weights[rowD + unit] as number));
    }
    for (; at < end; at++) {
      const value = values[at] as number;
      const row = (indices[at] as number) * width;
      for (let unit = 0; unit < width; unit++) (sums[unit] as number) += value * (weights[row + unit] as number);
    }
  }

  score(sums: Float64Array, step: number): number {
    const { weights, hidden } = this;
    const row = outputRow(step) * this.width;
    let score = sums[hidden] as number;
    for (let unit = 0; unit < hidden; unit++) {
      const sum = sums[unit] as number;
      // Twice the larger of the sum and 0, without a branch that could not be foreseen.
      score += (sum + Math.abs(sum)) * (weights[row + unit] as number);
    }
    return score;
  }
}

/** e to a power of 0 or less, as near as matters. `Math.exp` differs between engines in its last bits. */
function decay(power: number): number {
  let value = Math.max(0, 1 + power / 4096);
  for (let doubling = 0; doubling < 12; doubling++) value *= value;
  return value;
}

/** Turns scores, which are log-odds, into chances that sum to 1. */
export function chancesFrom(scores: readonly number[], temperature = 1): number[] {
  let [top, total] = [-Infinity, 0];
  for (const score of scores) top = Math.max(top, score);
  const chances = scores.map((score) => decay((score - top) / temperature));
  for (const chance of chances) total += chance;
  for (let at = 0; at < chances.length; at++) (chances[at] as number) /= total;
  return chances;
}

/** The place of the chance that `luck`, from 0 to their sum, falls on. */
export function draw(chances: readonly number[], luck: number): number {
  let left = luck;
  for (let at = 0; at < chances.length; at++) if ((left -= chances[at] as number) < 0) return at;
  return chances.indexOf(Math.max(...chances));
}
