import { join } from 'node:path';
import { must, randomStream } from '@arrakis/engine/internal';
import type { z } from 'zod';
import type { DeclaredWeights } from '../bots/load.js';
import { parseBot, weightsFile, type BotSpec, type Weights } from '../bots/spec.js';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, sharedPlan, type Footer, type Hooks } from '../farm/farm.js';
import { Pool } from '../farm/pool.js';
import type { Schedule } from '../farm/schedule.js';
import { Tally, type Totals } from '../farm/tally.js';
import { InputError } from '../input/error.js';
import { writeJson } from '../input/files.js';
import { parseName } from '../input/names.js';
import { farmShape, list, MAX_GAMES, parseOptions, text, whole, type FarmOptions } from '../input/options.js';
import { evenTables, parseTables, type Tables } from '../input/table.js';
import { countScore, drawPair, inPairs, pairFixture, pairScore } from './pairs.js';
import { Spsa, type Probe } from './spsa.js';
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

export interface CurvePoint {
  games: number;
  /** The probes' mean score against each opponent since the point before. */
  scores: Record<string, number>;
  weights: Weights;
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
type TuneSettings = z.output<z.ZodObject<typeof tuneShape>>;

const SELF = 'self';
/** A probe is two pairs. */
const PROBE_GAMES = 4;
/** Probes are played in rounds, to keep many workers busy. Each round starts from what the last one learned. */
const ROUNDS = 100;
const MAX_ROUND_PROBES = 256;
const CURVE_POINTS = 40;

/** Pair number `pair` of `arrakis match A B --seed seed`. */
interface Duel {
  a: BotSpec;
  b: BotSpec;
  seed: string;
  pair: number;
}

class Tuner {
  readonly tally = new Tally();

  constructor(
    private readonly farm: Farm,
    private readonly settings: TuneSettings,
    private readonly tables: Tables,
  ) {}

  /** A's score in each duel, null where a game failed. Shorter than `duels` when the run is interrupted. */
  async play(duels: readonly Duel[]): Promise<(number | null)[]> {
    const bots = [...new Set(duels.flatMap(({ a, b }) => [a, b]))];
    const duelAt = (index: number): Duel => must(duels[Math.floor(index / 2)], 'a duel');
    const pairOf = ({ seed, pair }: Duel): ReturnType<typeof drawPair> => drawPair(this.tables, `${seed}/${pair}`);
    const schedule: Schedule = {
      count: 2 * duels.length,
      bots,
      fixture: (index) =>
        pairFixture(pairOf(duelAt(index)), index, bots.indexOf(duelAt(index).a), bots.indexOf(duelAt(index).b)),
      repeat: (index) => this.repeat(duelAt(index), index % 2),
    };
    const scores: (number | null)[] = [];
    for await (const games of inPairs(this.farm.games(schedule))) {
      games.forEach((record) => this.tally.add(record));
      scores.push(pairScore(pairOf(duelAt(2 * scores.length)), games));
    }
    return scores;
  }

  /** Weights that exist only in the tuner are written beside the failure, so that its command can name them. */
  private repeat({ a, b, seed, pair }: Duel, game: number): string[] {
    const names = [a, b].map(({ name, source, weights }) => {
      if (!weights) return name;
      const path = join(
        this.farm.failureFolder,
        `weights-${seed.split('/').at(-1)}-${pair}-${name.replace(/\W+/g, '-')}.json`,
      );
      writeJson(path, weightsFile(source, weights));
      return `${source}:${path}`;
    });
    return ['match', ...names, ...flagWords({ ...gameFlags(this.settings), seed, only: 2 * pair + game })];
  }
}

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

async function search(
  tuner: Tuner,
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
    const scores = await tuner.play(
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

async function tunableWeights(
  bot: BotSpec,
  chosen: string[] | undefined,
): Promise<{ all: DeclaredWeights; moved: DeclaredWeights }> {
  const pool = new Pool(1);
  const all = await pool.declaredWeights(bot).finally(() => pool.close());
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
  const start = { ...Object.fromEntries(Object.entries(all).map(([key, { value }]) => [key, value])), ...bot.weights };
  const yardsticks = bot.weights ? [bot, parseBot(bot.source)] : [bot];
  const pool =
    opponents?.map((typed) => (typed.toLowerCase() === SELF ? undefined : parseBot(typed))) ??
    yardsticks.flatMap((each) => [undefined, each]);
  if (pool.length === 0) throw new InputError(`--opponents needs at least one bot, or ${SELF}.`);
  const probes = Math.floor(games / PROBE_GAMES);
  const play = { ...playSettings(settings, 'off', tables.start?.save), keepTurns: false };
  const job = {
    play,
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
      ...tables,
    },
  };

  // The search is a pure function of the games' results, so reading `games.jsonl` again restores it exactly.
  return Farm.work(settings, job, hooks, async (farm) => {
    const tuner = new Tuner(farm, settings, tables);
    const spsa = new Spsa(moved, start, probes);
    const checkpoint = join(out, 'checkpoint.json');
    const curve: CurvePoint[] = [];
    const save = (point: CurvePoint): void => {
      curve.push(point);
      writeJson(checkpoint, { ...weightsFile(bot.source, point.weights), ranges: moved, curve });
    };
    save({ games: 0, scores: {}, weights: start });
    await search(tuner, { bot, spsa, pool, probes }, seed, save);

    const { weights } = spsa;
    const tuned = { ...bot, name: 'tuned', weights };
    const confirmation: TuneReport['confirmation'] = [];
    for (const b of yardsticks) {
      if (farm.interrupted) break;
      const duels = Array.from({ length: confirm }, (_, pair) => ({ a: tuned, b, seed: `${seed}/confirm`, pair }));
      const scores = (await tuner.play(duels)).filter((score) => score !== null);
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
      ...tuner.tally.totals(),
    };
  });
}
