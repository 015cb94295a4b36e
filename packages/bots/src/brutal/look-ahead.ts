/** `hard`'s best few shipments or moves are each played to the end of the turn, in the same sampled worlds. */
import { Game } from '@arrakis/engine';
import { cloneState, sum } from '@arrakis/engine/internal';
import type { Advice } from '../bot.js';
import { bestAdviceFirst, type Manoeuvre } from '../hard/campaign.js';
import { isLegal } from '../playbook.js';
import { playTurn, STAND_IN } from './rollout.js';
import { valueOf } from './value.js';
import type { Mind } from './weights.js';

interface Candidate {
  option: Manoeuvre;
  /** The value it led to in each world so far. */
  values: number[];
  /** How much better than `hard`'s choice it is now thought to be, in chance of winning. */
  lead: number;
}

const MOST_CANDIDATES = 6;
/** Fewer worlds than this say nothing about a candidate. */
const LEAST_WORLDS = 3;
/** Options that `hard` puts further than this behind its best, in chance of winning, are not tried. */
const OUT_OF_REACH = 0.08;
/** The variance of one paired difference that is assumed until some have been seen. */
const TYPICAL_VARIANCE = 0.02;

/** Only the best option to each place, since two sizes of one plan seldom differ by enough to measure. */
function shortlist({ view, weights }: Mind, options: readonly Manoeuvre[]): Manoeuvre[] {
  const most = Math.min(MOST_CANDIDATES, Math.max(2, Math.floor(weights.budget / (4 * LEAST_WORLDS))));
  const chosen: Manoeuvre[] = [];
  for (const option of options) {
    const behind = ((chosen[0] ?? option).score - option.score) * weights.prior;
    if (chosen.length === most || behind > OUT_OF_REACH) break;
    const isNew = !chosen.some(
      ({ action, followUp }) => action.to === option.action.to && followUp?.to === option.followUp?.to,
    );
    if (isNew && isLegal(view, option.action)) chosen.push(option);
  }
  return chosen;
}

/** The rollouts' verdict and `hard`'s are averaged, each by how precise it is. */
function leadOf({ weights }: Mind, { option, values }: Candidate, favourite: Candidate): number {
  const gaps = values.map((value, world) => value - (favourite.values[world] ?? 0));
  const mean = sum(gaps, Number) / gaps.length;
  const variance = (sum(gaps, (gap) => (gap - mean) * (gap - mean)) + 2 * TYPICAL_VARIANCE) / (gaps.length + 1);
  const doubt = weights.fallibility * weights.fallibility;
  const trust = doubt / (doubt + variance / gaps.length);
  const expected = (option.score - favourite.option.score) * weights.prior;
  return expected + trust * ROLLOUT_REALISM * (mean - expected);
}

/** However many rollouts agree, they are games between `medium` bots, so they never wholly overrule the evaluation. */
const ROLLOUT_REALISM = 0.7;

function tryAll({ seat, tools }: Mind, candidates: readonly Candidate[]): void {
  const world = tools.sampleWorld();
  const seed = String(tools.random());
  for (const { option, values } of candidates) {
    const game = new Game(cloneState(world.state), { events: false });
    const applied = game.apply(seat, option.action);
    if (!applied.ok) throw new Error(`A sampled world refused a legal action: ${applied.error.message}`);
    playTurn(game, STAND_IN, seed, option.followUp && { seat, move: option.followUp });
    values.push(valueOf(game, seat));
  }
}

/** Half the budget is spent on all the candidates, and the rest on the favourite and its two best rivals. */
export function lookAhead(mind: Mind, options: readonly Manoeuvre[]): readonly Advice[] {
  const { budget, fallibility, prior } = mind.weights;
  const candidates = shortlist(mind, options).map((option): Candidate => ({ option, values: [], lead: 0 }));
  const [favourite, ...rivals] = candidates;
  if (!favourite || rivals.length === 0 || fallibility === 0) return options;

  let running = rivals;
  for (let round = 0; round < 2; round++) {
    const worlds = Math.max(1 - round, Math.floor(budget / 2 / (running.length + 1)));
    for (let world = 0; world < worlds; world++) tryAll(mind, [favourite, ...running]);
    for (const rival of running) rival.lead = leadOf(mind, rival, favourite);
    running = running
      .toSorted((a, b) => b.lead - a.lead)
      .slice(0, 2)
      .filter(({ lead }) => lead > -fallibility);
    if (running.length === 0) break;
  }
  const chance = sum(favourite.values, Number) / favourite.values.length;
  return bestAdviceFirst(
    candidates.map(({ option: { action, reason }, lead }) => ({
      action,
      score: favourite.option.score + lead / Math.max(prior, 0.001),
      reason: `${reason} (about ${Math.round(100 * Math.max(0, Math.min(1, chance + lead)))}% to win the game)`,
    })),
  );
}
