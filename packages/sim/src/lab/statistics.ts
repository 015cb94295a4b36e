import { InputError } from '../input/error.js';

/** The normal quantile of a two-sided 95% interval. */
const Z95 = 1.959963985;
/** The sequential test stops beyond this log-likelihood ratio, for 5% errors of either kind. */
export const LLR_BOUND = Math.log(0.95 / 0.05);
/** A handful of pairs says little about their variance, so the test gives no verdict before this many. */
const MIN_PAIRS = 20;

export type Interval = [low: number, high: number];
export type Verdict = 'H1' | 'H0' | 'inconclusive';

export interface Hypotheses {
  elo0: number;
  elo1: number;
}

export interface PairStatistics {
  /** The log-likelihood ratio of `elo1` against `elo0`. */
  llr: number;
  /** Logistic Elo. */
  elo: number;
  /** The 95% interval of `elo`, for a fixed number of pairs. */
  ci95: Interval;
  /** The likelihood of superiority. */
  los: number;
}

/** How many pairs had each mean score per game. Shared wins can add scores between the usual five. */
export type PairCounts = ReadonlyMap<number, number>;

const USUAL_SCORES = [0, 0.25, 0.5, 0.75, 1];
/** Stands in for a count of zero, so that every hypothesis stays possible. */
const NEARLY_NONE = 0.001;

const scoreOf = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));

export function eloOf(score: number): number {
  return 400 * Math.log10(1 / (1 / Math.min(0.999, Math.max(0.001, score)) - 1));
}

type Buckets = [score: number, count: number][];

function buckets(counts: PairCounts): Buckets {
  return [...new Set([...USUAL_SCORES, ...counts.keys()])].map((score) => [score, counts.get(score) || NEARLY_NONE]);
}

function total(all: Buckets, value: (score: number) => number): number {
  return all.reduce((sum, [score, count]) => sum + count * value(score), 0);
}

function moments(all: Buckets): { count: number; mean: number; error: number } {
  const count = total(all, () => 1);
  const mean = total(all, (score) => score) / count;
  return { count, mean, error: Math.sqrt(total(all, (score) => (score - mean) ** 2)) / count };
}

/** The log-likelihood, up to a constant, of the likeliest distribution with this mean. */
function logLikelihood(all: Buckets, mean: number): number {
  let low = -1 / (1 - mean);
  let high = 1 / mean;
  for (let halving = 0; halving < 50; halving++) {
    const tilt = (low + high) / 2;
    if (total(all, (score) => (score - mean) / (1 + tilt * (score - mean))) > 0) low = tilt;
    else high = tilt;
  }
  return -total(all, (score) => Math.log(1 + ((low + high) / 2) * (score - mean)));
}

/** The generalised log-likelihood ratio, in logistic Elo. */
export function logLikelihoodRatio(counts: PairCounts, { elo0, elo1 }: Hypotheses): number {
  const all = buckets(counts);
  return logLikelihood(all, scoreOf(elo1)) - logLikelihood(all, scoreOf(elo0));
}

export function verdictOf(llr: number, pairs: number): Verdict {
  if (pairs < MIN_PAIRS || Math.abs(llr) < LLR_BOUND) return 'inconclusive';
  return llr > 0 ? 'H1' : 'H0';
}

/** The standard normal distribution function, from its power series. */
function normalCdf(x: number): number {
  if (Math.abs(x) > 8) return x > 0 ? 1 : 0;
  let sum = 0;
  for (let term = x, odd = 3; Math.abs(term) > 1e-17; term *= (x * x) / odd, odd += 2) sum += term;
  return 0.5 + (sum * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI);
}

/** Statistics of paired games, from the five counts of pairs in which the candidate scored 0, ½, 1, 1½ and 2. */
export function pairStatistics(counts: readonly number[], hypotheses: Hypotheses): PairStatistics {
  if (counts.length !== 5 || !counts.every((count) => Number.isFinite(count) && count >= 0)) {
    throw new InputError('pairStatistics needs five counts, none negative: pairs that scored 0, 0.5, 1, 1.5 and 2.');
  }
  const byScore = new Map(counts.map((count, at) => [at / 4, count]));
  const { mean, error } = moments(buckets(byScore));
  return {
    llr: logLikelihoodRatio(byScore, hypotheses),
    elo: eloOf(mean),
    ci95: [eloOf(mean - Z95 * error), eloOf(mean + Z95 * error)],
    los: normalCdf((mean - 0.5) / error),
  };
}

/** The mean score of the pairs and its 95% interval. */
export function scoreEstimate(counts: PairCounts): { score: number; ci95: Interval } {
  if (counts.size === 0) return { score: 0.5, ci95: [0, 1] };
  const { count, mean, error } = moments([...counts]);
  if (counts.size > 1) return { score: mean, ci95: [Math.max(0, mean - Z95 * error), Math.min(1, mean + Z95 * error)] };
  // Pairs that all agree have no variance to go by. This share of pairs could score otherwise and still have been missed.
  const unseen = 1 - 0.025 ** (1 / count);
  return { score: mean, ci95: [mean * (1 - unseen), mean * (1 - unseen) + unseen] };
}

/** The shares of all that it could lose which each of `stoppedEstimate`'s gamblers stakes on a pair. */
const STAKES = [0.9, 0.45, 0.2, 0.09, 0.04, 0.015, 0.005];

/**
 * The mean score, with a 95% interval that holds whenever and however the match was stopped: a betting confidence
 * sequence. Gamblers bet on each pair that the score is above a given mean, or below it. If that mean is the true one
 * the bets are fair, and the chance that their wealth ever grows twentyfold is at most one in twenty.
 */
export function stoppedEstimate(counts: PairCounts): { score: number; ci95: Interval } {
  const { score } = scoreEstimate(counts);
  const isRefuted = (mean: number): boolean => {
    const bets = STAKES.flatMap((stake) => [stake / mean, -stake / (1 - mean)]);
    const wealth = bets.map((bet) => Math.exp(total([...counts], (each) => Math.log(1 + bet * (each - mean)))));
    return wealth.reduce((sum, each) => sum + each) / bets.length >= 1 / 0.05;
  };
  const boundTowards = (end: number): number => {
    let [inside, outside] = [score, end];
    for (let halving = 0; halving < 40 && inside !== outside; halving++) {
      const middle = (inside + outside) / 2;
      if (isRefuted(middle)) outside = middle;
      else inside = middle;
    }
    return outside;
  };
  return { score, ci95: [boundTowards(0), boundTowards(1)] };
}

/** Wilson's 95% interval. It is a little wide for win shares, which vary less than plain wins. */
export function shareInterval(wins: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const centre = (wins + Z95 ** 2 / 2) / (games + Z95 ** 2);
  const spread = (Z95 * Math.sqrt(Math.max(0, (wins * (games - wins)) / games) + Z95 ** 2 / 4)) / (games + Z95 ** 2);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}
