import type { DeclaredWeights, Weights } from '../bots/weights.js';

/** One random direction, and the weights a short way along it on either side. */
export interface Probe {
  signs: number[];
  plus: Weights;
  minus: Weights;
}

// Distances are in shares of each weight's own range, so no weight needs settings of its own.
/** How far a probe reaches, at the start and at the end. Win shares are noisy, so it must reach far. */
const REACH = { first: 0.25, last: 0.15 };
/** The length of a step, relative to its mean. */
const PACE = { first: 1.7, last: 0.3 };
/** Steps are this over the root of the number of probes, so a weight that does not matter wanders as little in any run. */
const STRIDE = 0.4;
/** The result is the mean position over this last part of the run, which cancels much of the noise. */
const AVERAGED = 0.25;

const clamp = (share: number): number => Math.min(1, Math.max(0, share));

/** Simultaneous perturbation stochastic approximation: every probe moves all the weights at once. */
export class Spsa {
  private readonly ranges: { name: string; min: number; max: number }[];
  private position: number[];
  private sum: number[];
  private summed = 0;
  private probes = 0;

  /** Moves the weights in `declared`. Any others in `start` stay as they are. */
  constructor(
    declared: DeclaredWeights,
    private readonly start: Weights,
    private readonly plannedProbes: number,
  ) {
    this.ranges = Object.entries(declared).map(([name, { min, max }]) => ({ name, min, max }));
    this.position = this.ranges.map(({ name, min, max }) => clamp(((start[name] ?? min) - min) / (max - min)));
    this.sum = this.position.map(() => 0);
  }

  /** The best guess so far. */
  get weights(): Weights {
    return this.weightsAt(this.summed > 0 ? this.sum.map((sum) => sum / this.summed) : this.position);
  }

  probe(random: () => number): Probe {
    const signs = this.position.map(() => (random() < 0.5 ? -1 : 1));
    const along = (distance: number): Weights =>
      this.weightsAt(this.position.map((share, at) => clamp(share + distance * (signs[at] ?? 0))));
    const reach = this.scheduled(REACH);
    return { signs, plus: along(reach), minus: along(-reach) };
  }

  /** `lead` is how much better `plus` scored than `minus`, from -1 to 1. */
  learn({ signs }: Probe, lead: number): void {
    const step = (lead * this.scheduled(PACE) * STRIDE) / Math.sqrt(this.plannedProbes);
    this.position = this.position.map((share, at) => clamp(share + step * (signs[at] ?? 0)));
    if (++this.probes <= (1 - AVERAGED) * this.plannedProbes) return;
    this.sum = this.sum.map((sum, at) => sum + (this.position[at] ?? 0));
    this.summed++;
  }

  private scheduled({ first, last }: { first: number; last: number }): number {
    return first + ((last - first) * this.probes) / this.plannedProbes;
  }

  private weightsAt(shares: readonly number[]): Weights {
    const moved = this.ranges.map(({ name, min, max }, at) => {
      const value = Number((min + (max - min) * (shares[at] ?? 0)).toPrecision(5));
      return [name, Math.min(max, Math.max(min, value))];
    });
    return { ...this.start, ...Object.fromEntries(moved) };
  }
}
