/** What a network was asked, kept so that a trainer can ask it again. */
import { range } from '../knowledge/lists.js';
import { MOST_STEPS, type Network } from './network.js';
import { Sparse } from './sparse.js';

/** One step of a choice, among the tape's options from `first` on. */
export class Step {
  constructor(
    readonly first: number,
    readonly count: number,
    readonly chosen: number,
    /** The chance with which that one was chosen. */
    readonly chance: number,
  ) {}
}

/** The features from `start` to `end` are the context of every step. What is chosen joins the context of the next. */
export interface Question {
  start: number;
  end: number;
  steps: Step[];
}

export class Tape {
  readonly features = new Sparse();
  /** Three for each option: where its own features start, where its preview starts, and where that ends. */
  readonly bounds: number[] = [];
  /** For each option, the log-odds that are added to the network's score. */
  readonly leans: number[] = [];

  clear(): this {
    this.features.length = this.bounds.length = this.leans.length = 0;
    return this;
  }

  /** Closes the option whose features began at `start`. */
  mark(start: number, preview: number, lean: number): void {
    this.bounds.push(start, preview, this.features.length);
    this.leans.push(lean);
  }
}

/** By width: the units' sums for an option, and then the context of each step. */
const scratch = new Map<number, Float64Array[]>();

/** Runs a network over one question, step by step, as it is written on a tape. Only one can be open at a time. */
export class Reading {
  readonly #rows: Float64Array[];
  #step = 0;

  constructor(
    private readonly network: Network,
    private readonly tape: Tape,
    { start, end }: Question,
  ) {
    const { width } = network;
    if (!scratch.has(width))
      scratch.set(
        width,
        range(0, MOST_STEPS).map(() => new Float64Array(width)),
      );
    this.#rows = scratch.get(width) as Float64Array[];
    network.feed(this.#context.fill(0), tape.features, start, end);
  }

  get #context(): Float64Array {
    return this.#rows[this.#step + 1] as Float64Array;
  }

  /** The log-odds of each option from `first` to the end of the tape. */
  scores(first: number): number[] {
    const { network, tape } = this;
    const { bounds, leans } = tape;
    if (first === leans.length - 1) return [0];
    const [sums, context] = [this.#rows[0] as Float64Array, this.#context];
    const scores: number[] = [];
    for (let option = first; option < leans.length; option++) {
      sums.set(context);
      network.feed(sums, tape.features, bounds[3 * option] as number, bounds[3 * option + 2] as number);
      scores.push(network.score(sums, this.#step) + (leans[option] as number));
    }
    return scores;
  }

  goOnFrom(option: number): void {
    const { features, bounds } = this.tape;
    const before = this.#context;
    this.#step++;
    this.#context.set(before);
    this.network.feed(this.#context, features, bounds[3 * option] as number, bounds[3 * option + 1] as number);
  }

  goBack(): void {
    this.#step--;
  }
}
