import { randomStream } from '@arrakis/engine';
import type { Interval, PairCounts } from './statistics.js';

/** The pairs that two entrants played, scored for the first. */
export interface Meeting {
  a: number;
  b: number;
  counts: PairCounts;
}

export interface Rating {
  elo: number;
  ci95: Interval;
}

interface Outcome {
  a: number;
  b: number;
  pairs: number;
  score: number;
  error: number;
}

/** What is rated 0: the entrants' mean, or the first of them. */
type Zero = 'mean' | 'first';

const RESAMPLES = 400;
const FIT_ROUNDS = 2000;
/** Half a pair won and half a pair lost are added to every meeting, so that a clean sweep has a finite rating. */
const PRIOR: [score: number, count: number][] = [
  [0, 0.5],
  [1, 0.5],
];

function outcomeOf({ a, b, counts }: Meeting): Outcome {
  const all = [...counts, ...PRIOR];
  const pairs = all.reduce((sum, [, count]) => sum + count, 0);
  const score = all.reduce((sum, [value, count]) => sum + value * count, 0) / pairs;
  const error = Math.sqrt(all.reduce((sum, [value, count]) => sum + count * (value - score) ** 2, 0)) / pairs;
  return { a, b, pairs, score, error };
}

/** The Bradley-Terry ratings that best explain the outcomes, in Elo (Zermelo's iteration). */
function fit(entrants: number, outcomes: readonly Outcome[], zero: Zero): number[] {
  const strengths = Array.from({ length: entrants }, () => 1);
  const played = strengths.map((_, entrant) => outcomes.filter(({ a, b }) => entrant === a || entrant === b));
  for (let round = 0, change = 1; round < FIT_ROUNDS && change > 1e-6; round++) {
    change = 0;
    for (const [entrant, strength] of strengths.entries()) {
      let won = 0;
      let expected = 0;
      for (const { a, b, pairs, score } of played[entrant] ?? []) {
        won += pairs * (entrant === a ? score : 1 - score);
        expected += (pairs * strength) / ((strengths[a] ?? 1) + (strengths[b] ?? 1));
      }
      strengths[entrant] = (strength * won) / expected;
      change = Math.max(change, Math.abs(won / expected - 1));
    }
  }
  const elos = strengths.map((strength) => 400 * Math.log10(strength));
  const origin = zero === 'first' ? (elos[0] ?? 0) : elos.reduce((sum, elo) => sum + elo, 0) / entrants;
  return elos.map((elo) => elo - origin);
}

/** Moves a score by its sampling error, on the log-odds scale so that it stays between 0 and 1. */
function resample(outcome: Outcome, random: () => number): Outcome {
  const { score, error } = outcome;
  const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const odds = (score / (1 - score)) * Math.exp((normal * error) / (score * (1 - score)));
  return { ...outcome, score: odds / (1 + odds) };
}

/** Rates the entrants. Each interval comes from refitting to scores redrawn within their own errors. */
export function rate(entrants: number, meetings: readonly Meeting[], zero: Zero = 'mean'): Rating[] {
  const outcomes = meetings.map(outcomeOf);
  const random = randomStream('ratings');
  const refits = Array.from({ length: RESAMPLES }, () =>
    fit(
      entrants,
      outcomes.map((outcome) => resample(outcome, random)),
      zero,
    ),
  );
  return fit(entrants, outcomes, zero).map((elo, entrant) => {
    const spread = refits.map((elos) => elos[entrant] ?? elo).sort((one, other) => one - other);
    return { elo, ci95: [spread[RESAMPLES * 0.025] ?? elo, spread[RESAMPLES * 0.975 - 1] ?? elo] };
  });
}
