import { randomStream } from '@arrakis/engine';
import type { BotSpec } from '../bots/spec.js';
import type { Weights } from '../bots/weights.js';
import type { Arena, Duel } from './duels.js';
import type { Probe, Spsa } from './spsa.js';

export interface CurvePoint {
  games: number;
  /** The probes' mean score against each opponent since the point before. */
  scores: Record<string, number>;
  weights: Weights;
}

/** A probe is two pairs. */
export const PROBE_GAMES = 4;
/** Probes are played in rounds, to keep many workers busy. Each round starts from what the last one learned. */
const ROUNDS = 100;
const MAX_ROUND_PROBES = 256;
const CURVE_POINTS = 40;

/** Both ends of a probe meet the same opponent on the same seed, so the luck of the deal cancels. */
function duelsOf(bot: BotSpec, probe: Probe, opponent: BotSpec | undefined, seed: string, number: number): Duel[] {
  const plus = { ...bot, name: 'probe plus', weights: probe.plus };
  const minus = { ...bot, name: 'probe minus', weights: probe.minus };
  if (opponent) return [plus, minus].map((a) => ({ a, b: opponent, seed, pair: 2 * number }));
  return [0, 1].map((second) => ({ a: plus, b: minus, seed, pair: 2 * number + second }));
}

interface Search {
  bot: BotSpec;
  spsa: Spsa;
  pool: (BotSpec | undefined)[];
  probes: number;
}

/** Plays the probes and learns from each, handing `save` a point of the tuning curve now and then. */
export async function search(
  arena: Arena,
  { bot, spsa, pool, probes }: Search,
  seed: string,
  save: (point: CurvePoint) => void,
): Promise<void> {
  const random = randomStream(`${seed}/probes`);
  const roundSize = Math.min(MAX_ROUND_PROBES, Math.max(8, Math.ceil(probes / ROUNDS)));
  let recent = new Map<string, number[]>();
  let saved = 0;
  for (let first = 0; first < probes; first += roundSize) {
    const round = Array.from({ length: Math.min(roundSize, probes - first) }, (_, at) => ({
      probe: spsa.probe(random),
      opponent: pool[(first + at) % pool.length],
    }));
    const scores = await arena.play(
      round.flatMap(({ probe, opponent }, at) => duelsOf(bot, probe, opponent, `${seed}/tune`, first + at)),
    );
    if (scores.length < 2 * round.length) return;
    for (const [at, { probe, opponent }] of round.entries()) {
      const [one, other] = scores.slice(2 * at);
      const scored = typeof one === 'number' && typeof other === 'number';
      // Against itself each score is the plus end's, and the minus end has the rest.
      spsa.learn(probe, !scored ? 0 : opponent ? one - other : one + other - 1);
      if (scored && opponent) recent.set(opponent.name, [...(recent.get(opponent.name) ?? []), one, other]);
    }
    const done = first + round.length;
    if (done - saved < probes / CURVE_POINTS && done < probes) continue;
    const means = [...recent].map(([name, all]) => [name, all.reduce((sum, score) => sum + score, 0) / all.length]);
    save({ games: done * PROBE_GAMES, scores: Object.fromEntries(means), weights: spsa.weights });
    recent = new Map();
    saved = done;
  }
}
