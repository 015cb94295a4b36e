import { z } from 'zod';
import { parseBot } from '../bots/spec.js';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, refuseOnlyWithFolder, sharedPlan, type Footer, type Hooks } from '../farm/farm.js';
import type { Part } from '../farm/parts.js';
import type { Schedule } from '../farm/schedule.js';
import { entryOf, Tally, type Totals } from '../farm/tally.js';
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
import { evenTables, parseTables, tablePlan } from '../input/table.js';
import { ciShape, writeMatchFiles, type CiOptions } from '../report/ci.js';
import type { Why } from '../why/findings.js';
import { drawFocusPair, drawPair, pairFixture, type Pair } from './pairs.js';
import { Scoreboard, type Score } from './scoreboard.js';
import { logLikelihoodRatio, verdictOf, type Hypotheses, type Verdict } from './statistics.js';

export interface MatchOptions extends FarmOptions, CiOptions {
  /** With `sprt`, the most to play. */
  pairs?: number;
  /** `[elo0, elo1]`: stop as soon as it is clear which is nearer A's lead. */
  sprt?: string | readonly [number, number];
  /** Try A and B in one seat against the same opponents. */
  focus?: boolean;
  /** The bot in the other seats with `focus`. Default: B. */
  opponents?: string;
  minScore?: number;
  /** A folder for a page on where A gains on B, and for the replays that it links to. */
  why?: string;
  only?: number;
}

export interface MatchReport extends Score, Totals, Footer {
  a: string;
  b: string;
  focus: boolean;
  /** These three are null without `sprt`. */
  sprt: Hypotheses | null;
  llr: number | null;
  verdict: Verdict | null;
  gate: { minScore: number; passed: boolean } | null;
  parts?: (Part & Score)[];
  /** Only with the option `why`. */
  why?: Why;
}

const SPRT = 'two Elo values from -1000 to 1000, the lower first, such as 0,20';
const sprtSchema = list
  .transform((items) => items.map(Number))
  .refine(([elo0 = NaN, elo1 = NaN, ...rest]) => -1000 <= elo0 && elo0 < elo1 && elo1 <= 1000 && !rest.length, SPRT)
  .transform(([elo0 = 0, elo1 = 0]): Hypotheses => ({ elo0, elo1 }));

const matchShape = {
  ...farmShape,
  ...ciShape,
  pairs: whole(1, MAX_GAMES / 2).optional(),
  sprt: z.optional(sprtSchema),
  focus: flag,
  opponents: text.optional(),
  minScore: decimal(0, 1).optional(),
  why: text.optional(),
  only: whole(0, MAX_GAMES).optional(),
};

const DEFAULT_PAIRS = 200;
const DEFAULT_SPRT_PAIRS = 20_000;

function focusFixture({ seed, config, home }: Pair, index: number): Fixture {
  const seats = config.factions.map((faction) => ({ bot: home.includes(faction) ? index % 2 : 2, stream: '' }));
  return { index, seed, config, seats };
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
  const inquest = settings.why ? new (await import('../why/inquest.js')).Inquest(settings.why, settings.replays) : null;
  if (inquest) settings.replays = inquest.replays;
  const play = playSettings(settings, 'off', tables.start);
  const job = {
    play,
    bots,
    total: only === undefined ? schedule.count : 1,
    words: [...words, ...flagWords({ pairs, sprt: sprt && [sprt.elo0, sprt.elo1] })],
    plan: { command: 'match' as const, ...sharedPlan(settings, play), pairs, sprt, focus, bots, ...tablePlan(tables) },
  };

  const report = await Farm.work(settings, job, hooks, async (farm) => {
    const tally = new Tally();
    const newBoard = (): Scoreboard => new Scoreboard(focus, sprt !== undefined);
    const board = newBoard();
    const partBoards = new Map<number, Scoreboard>();
    let llr = 0;
    let first: GameRecord | undefined;
    for await (const { record } of farm.games(schedule, only)) {
      tally.add(record);
      if (record.index % 2 === 0) first = record;
      else if (first) {
        const pair = pairAt(record.index);
        for (const each of [board, entryOf(partBoards, farm.partOf(record.index), newBoard)])
          each.add(pair, [first, record]);
        if (inquest) await inquest.add(pair, [first, record], focus);
        if (sprt) llr = logLikelihoodRatio(board.counts, sprt);
        if (verdictOf(llr, board.pairs) !== 'inconclusive') break;
      }
    }
    const score = board.score();
    const parts = farm.parts()?.map((part) => ({ ...part, ...(partBoards.get(part.from) ?? newBoard()).score() }));
    return {
      a: botA.name,
      b: botB.name,
      focus,
      ...score,
      sprt: sprt ?? null,
      llr: sprt ? llr : null,
      verdict: sprt ? verdictOf(llr, board.pairs) : null,
      gate: minScore === undefined ? null : { minScore, passed: board.pairs > 0 && score.score >= minScore },
      ...tally.totals(),
      ...(parts && { parts }),
      ...(inquest && { why: inquest.conclude(botA.name, botB.name) }),
    };
  });
  writeMatchFiles(settings, report);
  return report;
}
