/** Runs a network over a question from an actor, and then backwards to find how each weight should move. */
import { outputRow, ROW_NAMES, type Network, type Question, type Step } from '@arrakis/bots/learning';
import type { Experience } from './experience.js';

/** Given the options' scores at a step: how the loss changes with each. */
export type Loss = (scores: number[], step: Step) => number[];

/** Most options have next to no chance, and so next to no slope. */
const NEGLIGIBLE = 2e-5;

export class Gradient {
  readonly sums: Float32Array;
  /** By row: whether its feature has ever been seen. */
  readonly seen = new Uint8Array(ROW_NAMES.length);
  readonly #context: Float64Array;
  readonly #error: Float64Array;
  /** The units' sums for each option of a step. */
  readonly #options: Float64Array[] = [];
  /** For each step, the errors of all its options added up: that is the error of its context. */
  readonly #shared: Float64Array[];

  constructor(readonly network: Network) {
    const row = (): Float64Array => new Float64Array(network.width);
    this.sums = new Float32Array(network.weights.length);
    this.#context = row();
    this.#error = row();
    this.#shared = [row(), row(), row()];
  }

  add(game: Experience, { start, end, steps }: Question, loss: Loss): void {
    const { bounds } = game;
    const chosenAt = ({ first, chosen }: Step): number => 3 * (first + chosen);
    this.network.feed(this.#context.fill(0), game, start, end);
    steps.forEach((step, depth) => {
      const shared = (this.#shared[depth] as Float64Array).fill(0);
      if (step.count > 1) this.#backward(game, step, depth, loss(this.#forward(game, step, depth), step), shared);
      if (depth < steps.length - 1)
        this.network.feed(this.#context, game, bounds[chosenAt(step)] as number, bounds[chosenAt(step) + 1] as number);
    });
    const error = this.#error.fill(0);
    for (let depth = steps.length - 1; depth >= 0; depth--) {
      const shared = this.#shared[depth] as Float64Array;
      for (let unit = 0; unit < error.length; unit++) (error[unit] as number) += shared[unit] as number;
      const before = steps[depth - 1];
      if (before) this.#spread(game, bounds[chosenAt(before)] as number, bounds[chosenAt(before) + 1] as number);
      else this.#spread(game, start, end);
    }
  }

  #forward(game: Experience, { first, count }: Step, depth: number): number[] {
    const { network } = this;
    const scores: number[] = [];
    for (let at = 0; at < count; at++) {
      const sums = (this.#options[at] ??= new Float64Array(network.width));
      const option = first + at;
      sums.set(this.#context);
      network.feed(sums, game, game.bounds[3 * option] as number, game.bounds[3 * option + 2] as number);
      scores.push(network.score(sums, depth) + (game.leans[option] as number));
    }
    return scores;
  }

  #backward(game: Experience, { first }: Step, depth: number, slopes: number[], shared: Float64Array): void {
    const { weights, hidden, width } = this.network;
    const { sums: gradient } = this;
    const error = this.#error;
    const output = outputRow(depth) * width;
    this.seen[outputRow(depth)] = 1;
    slopes.forEach((slope, at) => {
      if (Math.abs(slope) < NEGLIGIBLE) return;
      const sums = this.#options[at] as Float64Array;
      for (let unit = 0; unit < hidden; unit++) {
        const sum = sums[unit] as number;
        (gradient[output + unit] as number) += slope * (sum + Math.abs(sum));
        error[unit] = 2 * Number(sum > 0) * slope * (weights[output + unit] as number);
        (shared[unit] as number) += error[unit] as number;
      }
      error[hidden] = slope;
      this.#spread(game, game.bounds[3 * (first + at)] as number, game.bounds[3 * (first + at) + 2] as number);
    });
  }

  /** Adds the error to the rows of a stretch of features. */
  #spread({ indices, values }: Experience, start: number, end: number): void {
    const { sums: gradient, seen } = this;
    const error = this.#error;
    const { width } = this.network;
    for (let at = start; at < end; at++) {
      const value = values[at] as number;
      const row = (indices[at] as number) * width;
      seen[indices[at] as number] = 1;
      for (let unit = 0; unit < width; unit++) (gradient[row + unit] as number) += value * (error[unit] as number);
    }
  }
}
