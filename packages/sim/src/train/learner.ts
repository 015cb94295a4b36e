/** Learns from games: the value network by temporal differences, and each policy by PPO with that network as its critic. */
import { chancesFrom, KINDS, Network, pooled, type Kind, type Step } from '@arrakis/bots/learning';
import { must } from '@arrakis/engine/host';
import { Adam, type AdamState } from './adam.js';
import type { Choice, Experience } from './experience.js';
import type { Loss } from './gradient.js';
import type { TrainedModel } from './model-file.js';

const HIDDEN = { value: 48, policy: 32, small: 16 };
const RATE = { value: 0.005, hands: 0.003, policy: 0.006, taught: 0.012 };
/**
 * How far a return trusts what really happened next over the critic, from one milestone to the next. The critic can
 * price cards, spice and a battle's losses at once, but what comes of a shipment shows only in the battles.
 */
const LAMBDA: Record<Kind | 'value', number> = {
  value: 0.9,
  alliance: 0.8,
  bid: 0.6,
  revival: 0.6,
  shipment: 0.82,
  move: 0.82,
  plan: 0.65,
};
/** The share of the win that a policy gives up to stay undecided, at first. It fades as the rates do. */
const ENTROPY = 0.003;
/** A choice teaches nothing more once its chance has moved this far since it was played. */
const CLIP = 0.25;
/** Makes a teacher's gradients about as large as those of practice, since Adam carries their scale over. */
const COPYING = 0.1;

export type LearnerState = Record<string, AdamState>;

/** Sums over the games since they were last read. */
export interface Gauges {
  positions: number;
  /** The critic's cross-entropy with the games' results. */
  surprise: number;
  steps: number;
  entropy: number;
}

export const noGauges = (): Gauges => ({ positions: 0, surprise: 0, steps: 0, entropy: 0 });

const logOf = (chance: number): number => Math.log(Math.max(chance, 1e-9));

/** The slopes towards a choice that is known to be right. */
const copying: Loss = (scores, { chosen }) =>
  chancesFrom(scores).map((each, at) => COPYING * (each - Number(at === chosen)));

/** By how much a seat's share rose after a milestone, as a mix of the later milestones' values and the result. */
function advantageOf({ kind, seat, after }: Choice, game: Experience, values: readonly number[][]): number {
  let ahead = game.shares[seat] ?? 0;
  for (let at = values.length - 1; at > after; at--) {
    const value = values[at]?.[seat] ?? 0;
    if (game.positions[at]?.isMilestone) ahead = value + LAMBDA[kind] * (ahead - value);
  }
  return ahead - (values[after]?.[seat] ?? 0);
}

export function newModel(base: TrainedModel['base']): TrainedModel {
  const sizeOf = (kind: Kind): number => (kind === 'bid' || kind === 'revival' ? HIDDEN.small : HIDDEN.policy);
  const policies = Object.fromEntries(KINDS.map((kind) => [kind, new Network(sizeOf(kind))]));
  return { base, games: 0, taught: false, policies, value: new Network(HIDDEN.value) };
}

export class Learner {
  gauges = noGauges();
  /** Scales the usual rates. */
  pace = 1;
  /** Scales those of practice further. */
  care = 1;
  readonly #adams = new Map<string, Adam>();

  /** It changes `model` in place. */
  constructor(
    readonly model: TrainedModel,
    seed: string,
    stored?: LearnerState,
  ) {
    model.hands ??= new Network(HIDDEN.small);
    model.policies = { ...newModel(model.base).policies, ...model.policies };
    for (const [name, network] of Object.entries({ ...model.policies, value: model.value, hands: model.hands }))
      this.#adams.set(name, new Adam(network, `${seed}/${name}`, stored?.[name]));
  }

  get state(): LearnerState {
    return Object.fromEntries([...this.#adams].map(([name, { state }]) => [name, state]));
  }

  /** Gathers a game's gradients. The weights stay as they are until `step`. */
  study(game: Experience): void {
    const { positions, choices, guesses, shares, taught } = game;
    const critic = this.#adam('value').gradient;
    const values: number[][] = [];
    let ahead = shares;
    // Backwards, so that each position's return is known when it is reached.
    for (let at = positions.length - 1; at >= 0; at--) {
      const position = must(positions[at], 'a position');
      critic.add(game, position, (scores) => {
        const chances = (values[at] = chancesFrom(pooled(scores, position)));
        return pooled(
          chances.map((each, seat) => each - (ahead[seat] ?? 0)),
          position,
        );
      });
      const value = values[at] ?? [];
      if (!position.isMilestone) continue;
      ahead = value.map((each, seat) => each + LAMBDA.value * ((ahead[seat] ?? 0) - each));
      this.gauges.positions++;
      value.forEach((each, seat) => (this.gauges.surprise -= (shares[seat] ?? 0) * logOf(each)));
    }
    for (const choice of choices) {
      const advantage = advantageOf(choice, game, values);
      this.#adam(choice.kind).gradient.add(game, choice, (scores, step) =>
        taught ? copying(scores, step) : this.#slopes(chancesFrom(scores), step, advantage),
      );
    }
    for (const guess of guesses) this.#adam('hands').gradient.add(game, guess, copying);
    this.model.games++;
  }

  step(taught: boolean): void {
    const pace = taught ? this.pace : this.pace * this.care;
    const policy = taught ? RATE.taught : RATE.policy;
    for (const [name, adam] of this.#adams)
      adam.step(pace * (name === 'value' || name === 'hands' ? RATE[name] : policy));
  }

  #slopes(chances: readonly number[], { chosen, chance }: Step, advantage: number): number[] {
    const ratio = (chances[chosen] ?? 0) / chance;
    const isClipped = advantage > 0 ? ratio > 1 + CLIP : ratio < 1 - CLIP;
    const push = isClipped ? 0 : advantage * Math.min(ratio, 2);
    const logs = chances.map(logOf);
    const entropy = -chances.reduce((sum, each, at) => sum + each * (logs[at] ?? 0), 0);
    this.gauges.steps++;
    this.gauges.entropy += entropy;
    return chances.map(
      (each, at) => push * (each - Number(at === chosen)) + this.pace * ENTROPY * each * ((logs[at] ?? 0) + entropy),
    );
  }

  #adam(name: string): Adam {
    return must(this.#adams.get(name), 'a network');
  }
}
