/** A small network with one hidden layer. Each of its outputs is the log-odds of something. */

export const HIDDEN = 24;

/** A smooth ramp. Like `chanceFrom`, it uses only arithmetic that gives the same bits in every JavaScript engine. */
export const ramp = (sum: number): number => (sum + Math.sqrt(sum * sum + 1)) / 2;

/** The logistic function, as near as matters. */
export function chanceFrom(logOdds: number): number {
  let against = Math.max(0, 1 - logOdds / 1024);
  for (let doubling = 0; doubling < 10; doubling++) against *= against;
  return 1 / (1 + against);
}

/** From 0 towards 1, and one half at `half`: keeps an input of any size in the range that the network knows. */
export const saturate = (amount: number, half: number): number => amount / (amount + half);

export class Network {
  /** Each input has a row of weights: one into every hidden unit, and one straight into every output. */
  readonly row: number;

  /** After the inputs' rows, `weights` has one for each output, with the hidden units' weights into it. */
  constructor(
    readonly weights: Float32Array,
    readonly outputs: number,
  ) {
    this.row = HIDDEN + outputs;
  }

  /** Where the row of this output starts. */
  rowOf(output: number): number {
    return this.weights.length - (this.outputs - output) * this.row;
  }

  /** Adds inputs, which start at number `first`, to the units' sums. So inputs that never change are fed only once. */
  feed(inputs: ArrayLike<number>, first = 0, sums: Float64Array = new Float64Array(this.row)): Float64Array {
    const { weights, row } = this;
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index] as number;
      if (input === 0) continue;
      const start = (first + index) * row;
      for (let unit = 0; unit < row; unit++) (sums[unit] as number) += input * (weights[start + unit] as number);
    }
    return sums;
  }

  logOdds(sums: Float64Array, output = 0): number {
    const { weights } = this;
    const start = this.rowOf(output);
    let total = sums[HIDDEN + output] as number;
    for (let unit = 0; unit < HIDDEN; unit++) total += ramp(sums[unit] as number) * (weights[start + unit] as number);
    return total;
  }

  chance(sums: Float64Array, output = 0): number {
    return chanceFrom(this.logOdds(sums, output));
  }
}

/** A network whose first inputs are settled. */
export class Primed {
  readonly #settled: Float64Array;
  readonly #sums: Float64Array;

  constructor(
    readonly network: Network,
    readonly settled: readonly number[],
  ) {
    this.#settled = network.feed(settled);
    this.#sums = new Float64Array(network.row);
  }

  /** The sums with the other inputs too. They hold until the next call. */
  feed(inputs: readonly number[]): Float64Array {
    this.#sums.set(this.#settled);
    return this.network.feed(inputs, this.settled.length, this.#sums);
  }
}
