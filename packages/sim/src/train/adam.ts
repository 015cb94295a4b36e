/** Moves a network's weights down its gradient, by Adam. Only the rows of features that have been seen are visited. */
import { outputRow, type Network } from '@arrakis/bots/learning';
import { randomStream } from '@arrakis/engine';
import { Gradient } from './gradient.js';

const MOMENTUM = 0.9;
const MEMORY = 0.998;
/** Lest a rare feature's few gradients be taken at full strength, each weight's scale is at least this share of the mean. */
const LEAST_SCALE = 0.1;
/** Pulls each hidden weight towards 0, as a share of the rate, so that what noise has added fades. */
const DECAY = 0.02;
/** A weight straight into the score acts alone, where hidden ones act by the dozen, so it moves this much faster. */
const DIRECT_PACE = 6;
/** The widest that a hidden weight starts. */
const SPREAD = 0.25;

export interface AdamState {
  weights: Float32Array;
  means: Float32Array;
  squares: Float32Array;
  /** By row: 1 once its weights have been given a start. */
  started: Uint8Array;
  steps: number;
}

export class Adam {
  readonly gradient: Gradient;
  readonly state: AdamState;

  constructor(
    network: Network,
    private readonly seed: string,
    stored?: AdamState,
  ) {
    const { weights, width } = network;
    this.gradient = new Gradient(network);
    if (stored) weights.set(stored.weights);
    const started = this.gradient.seen.map((_, row) =>
      Number(weights.subarray(row * width, (row + 1) * width).some((weight) => weight !== 0)),
    );
    const fresh = { means: new Float32Array(weights.length), squares: new Float32Array(weights.length), steps: 0 };
    this.state = { ...fresh, started, ...stored, weights };
  }

  step(rate: number): void {
    const { network, sums, seen } = this.gradient;
    const { weights, means, squares, started } = this.state;
    const { width } = network;
    const rows: number[] = [];
    let total = 0;
    for (let row = 0; row < seen.length; row++) {
      if (seen[row] && !started[row]) this.#start(row);
      if (!started[row]) continue;
      rows.push(row);
      for (let at = row * width; at < (row + 1) * width; at++) {
        const slope = sums[at] as number;
        means[at] = MOMENTUM * (means[at] as number) + (1 - MOMENTUM) * slope;
        squares[at] = MEMORY * (squares[at] as number) + (1 - MEMORY) * slope * slope;
        total += squares[at] as number;
        sums[at] = 0;
      }
    }
    if (total === 0) return;
    const steps = ++this.state.steps;
    const pace = (rate * Math.sqrt(1 - MEMORY ** steps)) / (1 - MOMENTUM ** steps);
    const floor = (LEAST_SCALE * LEAST_SCALE * total) / (rows.length * width);
    const kept = 1 - rate * DECAY;
    for (const row of rows) {
      for (let unit = 0; unit < width; unit++) {
        const at = row * width + unit;
        const move = (pace * (means[at] as number)) / Math.sqrt((squares[at] as number) + floor);
        const weight = weights[at] as number;
        weights[at] = unit < network.hidden ? kept * weight - move : weight - DIRECT_PACE * move;
      }
    }
  }

  /** Weights into a score start at 0, so that a new network changes no choice. */
  #start(row: number): void {
    const { weights, hidden, width } = this.gradient.network;
    const random = randomStream(`${this.seed}/${row}`);
    this.state.started[row] = 1;
    if (row >= outputRow(0)) return;
    for (let unit = 0; unit < hidden; unit++) weights[row * width + unit] = SPREAD * (2 * random() - 1);
  }
}
