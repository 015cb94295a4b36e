import { must } from '@arrakis/engine/host';
import type { z } from 'zod';
import { InputError } from '../input/error.js';
import {
  farmShape,
  flagName,
  list,
  MAX_GAMES,
  oneOf,
  parseOptions,
  tableShape,
  whole,
  type FarmOptions,
} from '../input/options.js';
import { drawConfig, parseTables, tablePlan, type Tables } from '../input/table.js';
import { ciShape, writeRunFiles, type CiOptions } from '../report/ci.js';
import { flagWords, gameFlags } from './command.js';
import { Farm, playSettings, refuseOnlyWithFolder, sharedPlan, type Footer, type Hooks } from './farm.js';
import type { Schedule } from './schedule.js';
import { parseSeating, QUICK_BOTS, seatBots, type Seating } from './seating.js';
import { samplesOf, SUITES } from './suites.js';
import { addCounts, entryOf, noCounts, Tally, type SampleRow, type Totals } from './tally.js';

export interface RunOptions extends FarmOptions, CiOptions {
  games?: number;
  /** One name for all seats, a list to deal round the table, or `faction=name` pairs. */
  bots?: string | readonly string[];
  only?: number;
  suite?: 'ci' | 'pairs';
}

export interface RunReport extends Totals, Footer {
  /** With `suite`: a row per sample. */
  samples?: SampleRow[];
  /** No game failed, none was left unplayed and, in the `ci` suite, no bot fell back. */
  passed: boolean;
}

export const runShape = {
  ...farmShape,
  games: whole(1, MAX_GAMES).optional(),
  bots: list.optional(),
  only: whole(0, MAX_GAMES).optional(),
  suite: oneOf(SUITES).optional(),
  ...ciShape,
};
type RunSettings = z.output<z.ZodObject<typeof runShape>>;

const DEFAULT_GAMES = 1000;

/** A plain run is one part; a suite has one for each sample. */
interface Part {
  name: string;
  settings: RunSettings;
  tables: Tables;
  seating: Seating;
  games: number;
}

export function partOf(name: string, settings: RunSettings): Part {
  const tables = parseTables(settings);
  const seating = parseSeating(settings.bots ?? QUICK_BOTS, tables);
  return { name, settings, tables, seating, games: settings.games ?? DEFAULT_GAMES };
}

function suiteParts(suite: NonNullable<RunSettings['suite']>, settings: RunSettings): Part[] {
  const clash = Object.keys(tableShape).find((key) => settings[key as keyof typeof tableShape] !== undefined);
  if (clash) throw new InputError(`--suite sets its own tables, so ${flagName(clash)} cannot be used with it.`);
  const check = settings.check ?? (suite === 'ci' ? 'full' : 'sample');
  return samplesOf(suite).map(({ name, table, bots, games }, at) =>
    partOf(name, {
      ...settings,
      ...table,
      check,
      bots: settings.bots ?? bots,
      games: settings.games ?? games,
      seed: `${settings.seed}/${suite}-${at}`,
    }),
  );
}

/** The part that a game belongs to and its index there. Past the end, the last part goes on: `--only` needs no `--games`. */
function locate(parts: readonly Part[], index: number): [Part, number] {
  let rest = index;
  for (const part of parts.slice(0, -1)) {
    if (rest < part.games) return [part, rest];
    rest -= part.games;
  }
  return [must(parts.at(-1), 'a part'), rest];
}

export function scheduleOf(parts: readonly Part[]): Schedule {
  const bots = [...new Map(parts.flatMap(({ seating }) => seating.bots).map((bot) => [bot.name, bot])).values()];
  return {
    count: parts.reduce((sum, { games }) => sum + games, 0),
    bots,
    fixture(index) {
      const [{ settings, tables, seating }, game] = locate(parts, index);
      const seed = `${settings.seed}/${game}`;
      const config = drawConfig(tables, seed);
      const seats = seatBots(seating, config.factions, game).map(({ bot, stream }) => ({
        bot: bots.findIndex(({ name }) => name === seating.bots[bot]?.name),
        stream,
      }));
      return { index, seed, config, seats };
    },
    repeat(index) {
      const [{ settings }, only] = locate(parts, index);
      return ['run', ...flagWords({ ...gameFlags(settings), bots: settings.bots, only })];
    },
  };
}

/** Plays seeded games on worker threads and reports what went wrong. Throws an InputError on bad options. */
export async function run(options: RunOptions = {}, hooks: Hooks = {}): Promise<RunReport> {
  const settings = parseOptions(runShape, options);
  const { suite, only, bots, games } = settings;
  refuseOnlyWithFolder(settings);
  const parts = suite ? suiteParts(suite, settings) : [partOf('run', settings)];
  const first = must(parts[0], 'a part');
  const schedule = scheduleOf(parts);
  if (only !== undefined && (games || suite) && only >= schedule.count) {
    throw new InputError(`--only must be from 0 to ${schedule.count - 1}: this run has ${schedule.count} games.`);
  }
  const play = playSettings(first.settings, 'sample', first.tables.start);
  const plan = { command: 'run' as const, ...sharedPlan(settings, play), games: schedule.count, suite };
  const job = {
    play,
    bots: schedule.bots,
    total: only === undefined ? schedule.count : 1,
    words: ['run', ...flagWords({ suite, games, ...gameFlags(settings), bots })],
    plan: { ...plan, ...first.seating, ...(!suite && tablePlan(first.tables)) },
  };

  const rows = new Map<string, SampleRow>();
  const allowsFallbacks = suite !== 'ci';
  const report = await Farm.work(settings, job, hooks, async (farm) => {
    const tally = new Tally();
    for await (const { record } of farm.games(schedule, only)) {
      tally.add(record);
      const [{ name }] = locate(parts, record.index);
      const row = entryOf(rows, name, () => ({ name, ...noCounts(), failed: [] }));
      addCounts(row, record);
      if (record.fault || (record.fallbacks && !allowsFallbacks)) row.failed.push(record.index);
    }
    const samples = [...rows.values()];
    const passed = !farm.interrupted && samples.every(({ failed }) => failed.length === 0);
    return { ...tally.totals(), ...(suite && { samples }), passed };
  });
  writeRunFiles(settings, `arrakis ${suite ?? 'run'}`, [...rows.values()], report);
  return report;
}
