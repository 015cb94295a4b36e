import { join } from 'node:path';
import { declaredWeights } from '@arrakis/bots';
import { parseBot, type BotSpec } from '../bots/spec.js';
import { allWeights, weightsFile, type DeclaredWeights, type Weights } from '../bots/weights.js';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, sharedPlan, type Footer, type Hooks } from '../farm/farm.js';
import { Pool } from '../farm/pool.js';
import type { Totals } from '../farm/tally.js';
import { InputError } from '../input/error.js';
import { writeJson } from '../input/files.js';
import { parseName } from '../input/names.js';
import { farmShape, list, MAX_GAMES, parseOptions, text, whole, type FarmOptions } from '../input/options.js';
import { evenTables, parseTables, tablePlan } from '../input/table.js';
import { Arena } from './duels.js';
import { countScore } from './pairs.js';
import { PROBE_GAMES, search, type CurvePoint } from './search.js';
import { Spsa } from './spsa.js';
import { scoreEstimate, type Interval } from './statistics.js';

export interface TuneOptions extends FarmOptions {
  /** The budget, without the games that confirm the result. */
  games?: number;
  /** The pool. `self` plays a probe's two ends against each other. Default: self twice, the start and the shipped weights. */
  opponents?: string | readonly string[];
  /** The weights to move. Default: all. */
  weights?: string | readonly string[];
  /** Pairs against each yardstick, on fresh seeds. */
  confirm?: number;
}

export interface TuneReport extends Totals, Footer {
  bot: string;
  start: Weights;
  weights: Weights;
  confirmation: { against: string; pairs: number; score: number; ci95: Interval }[];
  /** Whether the whole interval against the starting weights lies above one half. */
  confirmed: boolean;
  /** Written only when confirmed. */
  weightsFile: string | null;
  checkpoint: string;
}

const tuneShape = {
  ...farmShape,
  out: text.default('tuning'),
  games: whole(64, MAX_GAMES).default(20_000),
  opponents: list.optional(),
  weights: list.optional(),
  confirm: whole(1, 1_000_000).default(400),
};

const SELF = 'self';

async function tunableWeights(
  bot: BotSpec,
  chosen: string[] | undefined,
): Promise<{ all: DeclaredWeights; moved: DeclaredWeights }> {
  // Only outside code needs a thread to be asked in.
  const pool = bot.kind === 'built-in' ? null : new Pool(1);
  const all = pool ? await pool.declaredWeights(bot).finally(() => pool.close()) : declaredWeights(bot.source);
  const names = Object.entries(all).flatMap(([name, { min, max }]) => (min < max ? [name] : []));
  if (names.length === 0) throw new InputError(`The bot ${bot.name} declares no weights, so there is nothing to tune.`);
  const wanted = chosen?.map((name) => parseName(name, names, 'weight')) ?? names;
  return { all, moved: Object.fromEntries(Object.entries(all).filter(([name]) => wanted.includes(name))) };
}

/** Tunes a bot's declared weights by SPSA, starting from its weights file if it has one. */
export async function tune(name: string, options: TuneOptions = {}, hooks: Hooks = {}): Promise<TuneReport> {
  const settings = parseOptions(tuneShape, options);
  const { seed, out, games, opponents, confirm } = settings;
  const tables = evenTables(parseTables(settings));
  const bot = parseBot(name);
  const { all, moved } = await tunableWeights(bot, settings.weights);
  const start = allWeights(bot.name, all, bot.weights);
  const yardsticks = bot.weights ? [bot, parseBot(bot.source)] : [bot];
  const pool =
    opponents?.map((typed) => (typed.toLowerCase() === SELF ? undefined : parseBot(typed))) ??
    yardsticks.flatMap((each) => [undefined, each]);
  if (pool.length === 0) throw new InputError(`--opponents needs at least one bot, or ${SELF}.`);
  const probes = Math.floor(games / PROBE_GAMES);
  const play = { ...playSettings(settings, 'off', tables.start), keepTurns: false };
  const job = {
    play,
    bots: [bot, ...pool.flatMap((each) => each ?? [])],
    total: probes * PROBE_GAMES + 2 * confirm * yardsticks.length,
    words: [
      'tune',
      name,
      ...flagWords({ games, confirm, opponents, weights: settings.weights, ...gameFlags(settings) }),
    ],
    plan: {
      command: 'tune' as const,
      ...sharedPlan(settings, play),
      games,
      confirm,
      bot,
      opponents: pool,
      weights: moved,
      ...tablePlan(tables),
    },
  };

  // The search is a pure function of the games' results, so reading `games.jsonl` again restores it exactly.
  return Farm.work(settings, job, hooks, async (farm) => {
    const arena = new Arena(farm, settings, tables);
    const spsa = new Spsa(moved, start, probes);
    const checkpoint = join(out, 'checkpoint.json');
    const curve: CurvePoint[] = [];
    const save = (point: CurvePoint): void => {
      curve.push(point);
      writeJson(checkpoint, { ...weightsFile(bot.source, point.weights), ranges: moved, curve });
    };
    save({ games: 0, scores: {}, weights: start });
    await search(arena, { bot, spsa, pool, probes }, seed, save);

    const { weights } = spsa;
    const tuned = { ...bot, name: 'tuned', weights };
    const confirmation: TuneReport['confirmation'] = [];
    for (const b of yardsticks) {
      if (farm.interrupted) break;
      const duels = Array.from({ length: confirm }, (_, pair) => ({ a: tuned, b, seed: `${seed}/confirm`, pair }));
      const scores = (await arena.play(duels)).filter((score) => score !== null);
      const counts = new Map<number, number>();
      for (const score of scores) countScore(counts, score);
      confirmation.push({ against: b.name, pairs: scores.length, ...scoreEstimate(counts) });
    }
    const confirmed = !farm.interrupted && (confirmation[0]?.ci95[0] ?? 0) > 0.5;
    const path = confirmed ? join(out, 'weights.json') : null;
    if (path) writeJson(path, weightsFile(bot.source, weights));
    return {
      bot: bot.name,
      start,
      weights,
      confirmation,
      confirmed,
      weightsFile: path,
      checkpoint,
      ...arena.tally.totals(),
    };
  });
}
