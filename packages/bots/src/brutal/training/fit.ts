/** Fits a network to examples by their cross-entropy, with Adam. */
import { shuffle, type Random } from '@arrakis/engine';
import { sum } from '../../knowledge/lists.js';
import { HIDDEN, Network, ramp } from '../value/network.js';

export interface Example {
  inputs: Float32Array;
  /** A chance for each output, or null where the example says nothing. */
  targets: readonly (number | null)[];
}

/** A network that thinks everything an even chance. */
export function blankNetwork(inputs: number, outputs: number, random: Random): Network {
  const row = HIDDEN + outputs;
  const weights = new Float32Array((inputs + outputs) * row);
  for (let index = 0; index < inputs * row; index++) if (index % row < HIDDEN) weights[index] = 0.3 * (random() - 0.5);
  return new Network(weights, outputs);
}

/** The mean cross-entropy of the first output. */
export function lossOf(network: Network, examples: readonly Example[]): number {
  const surprise = ({ inputs, targets: [target] }: Example): number =>
    typeof target === 'number' ? -Math.log(1 - Math.abs(target - network.chance(network.feed(inputs)))) : 0;
  return sum(examples, surprise) / examples.length;
}

/** Adds the slopes of one example's cross-entropy to `slopes`. `sums` and `blames` are room to work in. */
function blame(
  network: Network,
  example: Example,
  slopes: Float32Array,
  sums: Float64Array,
  blames: Float64Array,
): void {
  const { inputs, targets } = example;
  const { weights, row } = network;
  network.feed(inputs, 0, sums.fill(0));
  blames.fill(0);
  targets.forEach((target, output) => {
    if (target === null) return;
    const error = (blames[HIDDEN + output] = network.chance(sums, output) - target);
    const start = network.rowOf(output);
    for (let unit = 0; unit < HIDDEN; unit++) {
      const height = ramp(sums[unit] as number);
      const steepness = height / (2 * height - (sums[unit] as number));
      (slopes[start + unit] as number) += error * height;
      (blames[unit] as number) += error * (weights[start + unit] as number) * steepness;
    }
  });
  for (let index = 0; index < inputs.length; index++) {
    const input = inputs[index] as number;
    if (input === 0) continue;
    for (let unit = 0; unit < row; unit++) (slopes[index * row + unit] as number) += input * (blames[unit] as number);
  }
}

export interface Schooling {
  epochs: number;
  /** How hard the weights into and out of the hidden units are pulled towards nothing. */
  hiddenDecay: number;
}

const BATCH = 128;
const FIRST_RATE = 0.003;
/** The straight weights are left nearly free, and the hidden units are used only where the examples insist. */
const DECAY = 3e-5;

/** Changes `network` in place. The examples are asked for anew in each epoch, so they may rest on its own estimates. */
export function fit(
  network: Network,
  examplesNow: () => Example[],
  { epochs, hiddenDecay }: Schooling,
  random: Random,
): void {
  const { weights, row } = network;
  const slopes = new Float32Array(weights.length);
  const drift = new Float32Array(weights.length);
  const spread = new Float32Array(weights.length);
  const sums = new Float64Array(row);
  const blames = new Float64Array(row);
  let steps = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const examples = shuffle(random, examplesNow());
    for (let first = 0; first < examples.length; first += BATCH) {
      for (const example of examples.slice(first, first + BATCH)) blame(network, example, slopes, sums, blames);
      const rate = FIRST_RATE * (1 - (epoch + first / examples.length) / epochs) * Math.sqrt(1 - 0.999 ** ++steps);
      for (let index = 0; index < weights.length; index++) {
        const decay = index % row < HIDDEN ? hiddenDecay : DECAY;
        const slope = (slopes[index] as number) / BATCH + decay * (weights[index] as number);
        const mean = (drift[index] = 0.9 * (drift[index] as number) + 0.1 * slope);
        const square = (spread[index] = 0.999 * (spread[index] as number) + 0.001 * slope * slope);
        (weights[index] as number) -= (rate * mean) / (Math.sqrt(square) + 1e-8);
      }
      slopes.fill(0);
    }
  }
}
