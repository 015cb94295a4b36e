import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { must } from '@arrakis/engine/host';
import type { z } from 'zod';
import { looksLikeBot, type BotSpec } from '../bots/spec.js';
import { buildId } from '../farm/build-id.js';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, type Footer, type Hooks } from '../farm/farm.js';
import { takeLock } from '../farm/lock.js';
import type { Schedule } from '../farm/schedule.js';
import { Tally, type Totals } from '../farm/tally.js';
import { InputError } from '../input/error.js';
import { writeJson } from '../input/files.js';
import {
  farmShape,
  parseOptions,
  tableShape,
  text,
  whole,
  type FarmOptions,
  type FarmSettings,
} from '../input/options.js';
import { onDisk } from '../input/system.js';
import { evenTables, parseTables, type Tables } from '../input/table.js';
import { enter, hashOf, playersOf } from './ladder-entry.js';
import { labelsOf, pairsOf, ratingsOf, readLadder, type Ladder, type StoredMeeting } from './ladder-file.js';
import { countScore, drawPair, inPairs, pairFixture, pairScore, type Pair } from './pairs.js';
import { scoreEstimate, type Interval } from './statistics.js';

export interface LadderOptions extends Omit<FarmOptions, 'out' | 'resume'> {
  /** For each named bot against each other bot. Default: the number that the ladder began with, or 100. */
  pairs?: number;
  /** Add games although another build played the last ones. */
  allowChanges?: boolean;
}

export interface LadderReport {
  file: string;
  /** Strongest first. The ladder's first bot is 0. One that no games link to it has no rating yet. */
  ratings: { bot: string; elo: number | null; ci95: Interval | null; pairs: number }[];
  /** Each two bots that have met, scored for `a`. */
  crossTable: { a: string; b: string; pairs: number; score: number; ci95: Interval }[];
  /** The games of this call. Null if no bot was named. */
  played: (Totals & Footer) | null;
}

const { out, resume, ...playShape } = farmShape;
const ladderShape = { ...playShape, seed: text.optional(), pairs: whole(1, 100_000).optional() };
type Given = z.output<z.ZodObject<typeof ladderShape>>;

/** The options that a ladder keeps, since all its games must be of one kind. */
const lastingShape = { ...tableShape, seed: farmShape.seed };
const DEFAULT_PAIRS = 100;
const SAVE_SECONDS = 2;

function lastingOptions(given: Given): Record<string, unknown> {
  return Object.fromEntries(Object.entries(given).filter(([key, value]) => key in lastingShape && value !== undefined));
}

const startOf = ({ start }: Tables): string | undefined => start && hashOf(start.scenario ?? start.save);

function newLadder(given: Given): Ladder {
  const [options, start] = [lastingOptions(given), startOf(parseTables(given))];
  return { format: 1, build: buildId(), options, start, pairs: given.pairs ?? DEFAULT_PAIRS, rungs: [], meetings: [] };
}

/** The ladder's own table and seed, with the rest as given. Refuses whatever would make its games of two kinds. */
function settingsFor(file: string, ladder: Ladder, given: Given): { settings: FarmSettings; tables: Tables } {
  const kept = parseOptions(lastingShape, ladder.options);
  const asked = { ...kept, ...lastingOptions(given) };
  const tables = parseTables(kept);
  if (asked.seed !== kept.seed || !isDeepStrictEqual(parseTables(asked), tables)) {
    throw new InputError(
      `The ladder ${file} is played with ${flagWords(kept).join(' ')}. Leave those options out, or start another ladder.`,
    );
  }
  if (startOf(tables) !== ladder.start)
    throw new InputError(`The position in ${kept.from} has changed since the ladder ${file} began. Start another.`);
  if (ladder.build !== buildId() && !given.allowChanges) {
    throw new InputError(
      `Another build of Arrakis played the ladder ${file}, and its built-in bots may have played differently. Add --allow-changes to go on, or start another ladder.`,
    );
  }
  return { settings: { ...given, ...kept, resume: false, allowChanges: false }, tables: evenTables(tables) };
}

/** Each named bot's meeting with each other player, added to the ladder if they have not met. */
function meetingsOf(ladder: Ladder, players: readonly number[], isNamed: (place: number) => boolean): StoredMeeting[] {
  const couples = players.flatMap((a) =>
    players.filter((b) => a < b && (isNamed(a) || isNamed(b))).map((b) => ({ a, b })),
  );
  return couples.map(({ a, b }) => {
    const known = ladder.meetings.find((meeting) => meeting.a === a && meeting.b === b);
    const meeting = known ?? { a, b, played: 0, scores: [] };
    if (!known) ladder.meetings.push(meeting);
    return meeting;
  });
}

/** Every meeting plays a seed before any plays the next, so an interrupted ladder is still a fair one. */
function missingPairs(meetings: readonly StoredMeeting[], pairs: number): { meeting: StoredMeeting; round: number }[] {
  return Array.from({ length: pairs }, (_, round) =>
    meetings.filter(({ played }) => played <= round).map((meeting) => ({ meeting, round })),
  ).flat();
}

function note(meeting: StoredMeeting, score: number | null): void {
  const counts = new Map(meeting.scores);
  if (score !== null) countScore(counts, score);
  meeting.scores = [...counts].sort(([one], [other]) => one - other);
  meeting.played++;
}

async function climb(file: string, names: readonly string[], given: Given, hooks: Hooks): Promise<LadderReport> {
  const ladder = readLadder(file) ?? newLadder(given);
  const { settings, tables } = settingsFor(file, ladder, given);
  const known = ladder.rungs.length;
  const entered = await enter(ladder, names);
  const players = await playersOf(ladder, entered, hooks.onNotice);
  const places = [...players.keys()];
  if (known > 0 && places.every((place) => place >= known))
    throw new InputError(`No bot that is already on the ladder ${file} can play. Name one of them too.`);

  const bots = [...players.values()];
  const due = missingPairs(
    meetingsOf(ladder, places, (place) => entered.has(place)),
    given.pairs ?? ladder.pairs,
  );
  const dueAt = (index: number): (typeof due)[number] => must(due[Math.floor(index / 2)], 'a pair');
  const pairAt = (index: number): Pair => drawPair(tables, `${settings.seed}/${dueAt(index).round}`);
  const botAt = (place: number): BotSpec => must(players.get(place), 'a player');
  const schedule: Schedule = {
    count: 2 * due.length,
    bots,
    fixture(index) {
      const { a, b } = dueAt(index).meeting;
      return pairFixture(pairAt(index), index, places.indexOf(a), places.indexOf(b));
    },
    repeat(index) {
      const { meeting, round } = dueAt(index);
      const flags = flagWords({ ...gameFlags(settings), only: 2 * round + (index % 2) });
      return ['match', botAt(meeting.a).name, botAt(meeting.b).name, ...flags];
    },
  };
  const job = {
    play: playSettings(settings, 'off', tables.start),
    bots,
    total: schedule.count,
    words: ['ladder', file, ...names],
    plan: { command: 'tournament' as const },
  };

  const played = await Farm.work(settings, job, hooks, async (farm) => {
    const tally = new Tally();
    const save = (): void => writeJson(file, { ...ladder, build: buildId() });
    let saved = performance.now();
    for await (const games of inPairs(farm.games(schedule))) {
      games.forEach((record) => tally.add(record));
      note(dueAt(games[0].index).meeting, pairScore(pairAt(games[0].index), games));
      if (performance.now() - saved < SAVE_SECONDS * 1000) continue;
      save();
      saved = performance.now();
    }
    save();
    return tally.totals();
  });
  return reportOf(file, ladder, played);
}

function reportOf(file: string, ladder: Ladder, played: LadderReport['played']): LadderReport {
  const labels = labelsOf(ladder);
  const label = (place: number): string => must(labels[place], 'a rung');
  const meetings = ladder.meetings.filter((meeting) => pairsOf(meeting) > 0);
  const ratings = ratingsOf(ladder).map((rating, place) => ({
    bot: label(place),
    elo: rating?.elo ?? null,
    ci95: rating?.ci95 ?? null,
    pairs: meetings.filter(({ a, b }) => a === place || b === place).reduce((sum, each) => sum + pairsOf(each), 0),
  }));
  return {
    file,
    ratings: ratings.sort((one, other) => (other.elo ?? -Number.MAX_VALUE) - (one.elo ?? -Number.MAX_VALUE)),
    crossTable: meetings.map((meeting) => ({
      a: label(meeting.a),
      b: label(meeting.b),
      pairs: pairsOf(meeting),
      ...scoreEstimate(new Map(meeting.scores)),
    })),
    played,
  };
}

/**
 * Adds bots to the ratings in a file, playing only the pairs that it lacks. With no names it only reads the file.
 * Throws an InputError on bad options.
 */
export async function ladder(
  file: string,
  names: readonly string[] = [],
  options: LadderOptions = {},
  hooks: Hooks = {},
): Promise<LadderReport> {
  const given = parseOptions(ladderShape, options);
  if (looksLikeBot(file) && !existsSync(file))
    throw new InputError(`The ladder's file comes first, as in: ladder ratings.json ${file}`);
  if (names.length === 0) {
    const stored = readLadder(file);
    if (!stored) throw new InputError(`There is no ladder ${file}. Name some bots to start it.`);
    return reportOf(file, stored, null);
  }
  onDisk(`create the folder of ${file}`, () => mkdirSync(dirname(file), { recursive: true }));
  const unlock = takeLock(`${file}.lock`);
  return climb(file, names, given, hooks).finally(unlock);
}
