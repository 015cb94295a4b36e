import type { FactionId } from '@arrakis/engine';
import { z } from 'zod';
import { parseBot } from '../bots/spec.js';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, refuseOnlyWithFolder, sharedPlan, type Footer, type Hooks } from '../farm/farm.js';
import type { Schedule } from '../farm/schedule.js';
import { entryOf, perFaction, Tally, type Totals } from '../farm/tally.js';
import type { Fixture, GameRecord } from '../game/record.js';
import { InputError } from '../input/error.js';
import {
  decimal,
  farmShape,
  flag,
  list,
  MAX_GAMES,
  parseOptions,
  text,
  whole,
  type FarmOptions,
} from '../input/options.js';
import { evenTables, parseTables } from '../input/table.js';
import { countScore, drawFocusPair, drawPair, pairFixture, pairScore, seatsOfA, shareOf, type Pair } from './pairs.js';
import {
  eloOf,
  logLikelihoodRatio,
  scoreEstimate,
  verdictOf,
  type Hypotheses,
  type Interval,
  type Verdict,
} from './statistics.js';

export interface MatchOptions extends FarmOptions {
  /** With `sprt`, the most to play. */
  pairs?: number;
  /** `[elo0, elo1]`: stop as soon as it is clear which is nearer A's lead. */
  sprt?: string | readonly [number, number];
  /** Try A and B in one seat against the same opponents. */
  focus?: boolean;
  /** The bot in the other seats with `focus`. Default: B. */
  opponents?: string;
  minScore?: number;
  only?: number;
}

/** The win share of A and of B, each over `games` games as the same factions. */
export interface Shares {
  games: number;
  a: number;
  b: number;
}

export interface MatchReport extends Totals, Footer {
  a: string;
  b: string;
  focus: boolean;
  /** Pairs that count. One with a failed game does not. */
  pairs: number;
  failedPairs: number;
  /** How many pairs gave A each mean score. */
  pairCounts: Record<string, number>;
  score: number;
  ci95: Interval;
  /** Logistic Elo. */
  elo: number;
  eloCi95: Interval;
  /** These three are null without `sprt`. */
  sprt: Hypotheses | null;
  llr: number | null;
  verdict: Verdict | null;
  /** Per seat held. */
  shares: Shares;
  byFaction: Partial<Record<FactionId, Shares>>;
  gate: { minScore: number; passed: boolean } | null;
}

const SPRT = 'two Elo values from -1000 to 1000, the lower first, such as 0,20';
const sprtSchema = list
  .transform((items) => items.map(Number))
  .refine(([elo0 = NaN, elo1 = NaN, ...rest]) => -1000 <= elo0 && elo0 < elo1 && elo1 <= 1000 && !rest.length, SPRT)
  .transform(([elo0 = 0, elo1 = 0]): Hypotheses => ({ elo0, elo1 }));

const matchShape = {
  ...farmShape,
  pairs: whole(1, MAX_GAMES / 2).optional(),
  sprt: z.optional(sprtSchema),
  focus: flag,
  opponents: text.optional(),
  minScore: decimal(0, 1).optional(),
  only: whole(0, MAX_GAMES).optional(),
};

const DEFAULT_PAIRS = 200;
const DEFAULT_SPRT_PAIRS = 20_000;

function focusFixture({ seed, config, home }: Pair, index: number): Fixture {
  const seats = config.factions.map((faction) => ({ bot: home.includes(faction) ? index % 2 : 2, stream: '' }));
  return { index, seed, config, seats };
}

const noShares = (): Shares => ({ games: 0, a: 0, b: 0 });
const meanShares = ({ games, a, b }: Shares): Shares => ({ games, a: a / (games || 1), b: b / (games || 1) });

class Scoreboard {
  readonly counts = new Map<number, number>();
  readonly factions = new Map<FactionId, Shares>();
  readonly shares = noShares();
  pairs = 0;
  failedPairs = 0;

  constructor(private readonly focus: boolean) {}

  add(pair: Pair, games: [GameRecord, GameRecord]): void {
    const [first, second] = games;
    const swapped = pairScore(pair, games);
    if (swapped === null) return void this.failedPairs++;
    const share = (game: GameRecord, seats: FactionId[]): number => shareOf(game, seats) ?? 0;
    this.pairs++;
    countScore(this.counts, this.focus ? (share(first, pair.home) + 1 - share(second, pair.home)) / 2 : swapped);
    for (const faction of this.focus ? pair.home : pair.config.factions) {
      const [asA, asB] = seatsOfA(pair, 0).includes(faction) ? [first, second] : [second, first];
      for (const shares of [this.shares, entryOf(this.factions, faction, noShares)]) {
        shares.games++;
        shares.a += share(asA, [faction]);
        shares.b += share(asB, [faction]);
      }
    }
  }
}

/** Compares two bots on paired seeds. Throws an InputError on bad options. */
export async function match(a: string, b: string, options: MatchOptions = {}, hooks: Hooks = {}): Promise<MatchReport> {
  const settings = parseOptions(matchShape, options);
  const { sprt, focus, opponents, minScore, only } = settings;
  refuseOnlyWithFolder(settings);
  if (opponents && !focus) throw new InputError('--opponents needs --focus: without it, A and B fill the table.');
  const tables = focus ? parseTables(settings) : evenTables(parseTables(settings));
  const [botA, botB] = [parseBot(a), parseBot(b)];
  const bots = [botA, botB, ...(focus ? [parseBot(opponents ?? b)] : [])];
  const pairs = settings.pairs ?? (sprt ? DEFAULT_SPRT_PAIRS : DEFAULT_PAIRS);
  const pairAt = (index: number): Pair =>
    (focus ? drawFocusPair : drawPair)(tables, `${settings.seed}/${Math.floor(index / 2)}`);
  const words = ['match', a, b, ...flagWords({ ...gameFlags(settings), focus, opponents })];
  const schedule: Schedule = {
    count: 2 * pairs,
    bots,
    fixture: (index) => (focus ? focusFixture(pairAt(index), index) : pairFixture(pairAt(index), index, 0, 1)),
    repeat: (index) => [...words, ...flagWords({ only: index })],
  };
  const play = playSettings(settings, 'off', tables.start?.save);
  const job = {
    play,
    total: only === undefined ? schedule.count : 1,
    words: [...words, ...flagWords({ pairs, sprt: sprt && [sprt.elo0, sprt.elo1] })],
    plan: { command: 'match' as const, ...sharedPlan(settings, play), pairs, sprt, focus, bots, ...tables },
  };

  return Farm.work(settings, job, hooks, async (farm) => {
    const tally = new Tally();
    const board = new Scoreboard(focus);
    let llr = 0;
    let first: GameRecord | undefined;
    for await (const { record } of farm.games(schedule, only)) {
      tally.add(record);
      if (record.index % 2 === 0) first = record;
      else if (first) {
        board.add(pairAt(record.index), [first, record]);
        if (sprt) llr = logLikelihoodRatio(board.counts, sprt);
        if (verdictOf(llr, board.pairs) !== 'inconclusive') break;
      }
    }
    const { score, ci95 } = scoreEstimate(board.counts);
    return {
      a: botA.name,
      b: botB.name,
      focus,
      pairs: board.pairs,
      failedPairs: board.failedPairs,
      pairCounts: Object.fromEntries(
        [...board.counts].sort(([one], [other]) => one - other).map(([at, count]) => [at.toFixed(3), count]),
      ),
      score,
      ci95,
      elo: eloOf(score),
      eloCi95: [eloOf(ci95[0]), eloOf(ci95[1])] satisfies Interval,
      sprt: sprt ?? null,
      llr: sprt ? llr : null,
      verdict: sprt ? verdictOf(llr, board.pairs) : null,
      shares: meanShares(board.shares),
      byFaction: perFaction(board.factions, meanShares),
      gate: minScore === undefined ? null : { minScore, passed: board.pairs > 0 && score >= minScore },
      ...tally.totals(),
    };
  });
}
