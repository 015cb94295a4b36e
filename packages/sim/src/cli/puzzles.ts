import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { formatPuzzles, GOALS, minePuzzles, parsePuzzles, type Goal, type Puzzle } from '@arrakis/bots/study';
import { findId, type Replay } from '@arrakis/engine';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, type Footer, type Hooks } from '../farm/farm.js';
import { partOf, runShape, scheduleOf } from '../farm/run.js';
import { InputError, messageOf, quoted } from '../input/error.js';
import { readJson, writeWhole } from '../input/files.js';
import { list, parseOptions, text, whole } from '../input/options.js';
import { describeFailures } from './summary.js';
import { exitStatus, withTerminal } from './terminal.js';
import { count, paragraphs, plural, print, table } from './text.js';

const GAMES_A_PUZZLE = 100;
const { redis, resume, allowChanges, only, suite, junit, markdown, ...playShape } = runShape;
const puzzlesShape = {
  ...playShape,
  count: whole(1, 2000).default(12),
  goals: list.optional(),
  out: text.default('puzzles.json'),
};

interface MiningReport extends Footer {
  file: string;
  games: number;
  wanted: number;
  /** The new ones, without their positions. */
  puzzles: Omit<Puzzle, 'position'>[];
  /** How many the file now holds. */
  total: number;
}

function parseGoal(typed: string): Goal {
  const goal = findId(typed, GOALS);
  if (!goal) throw new InputError(`--goals has ${quoted(typed)}. Valid: ${GOALS.join(', ')}.`);
  return goal;
}

function puzzlesIn(file: string): Puzzle[] {
  if (!existsSync(file)) return [];
  const stored = readJson(file, 'puzzle file');
  try {
    return parsePuzzles(stored);
  } catch (error) {
    throw new InputError(`${file} cannot be added to, and is untouched. ${messageOf(error)}`);
  }
}

/** Plays the games that `arrakis run` would play with the same options, until each goal has its share. */
async function mine(options: object, hooks: Hooks): Promise<MiningReport> {
  const { out: file, count: wanted, goals: typed, ...given } = parseOptions(puzzlesShape, options);
  const goals = typed?.length ? [...new Set(typed.map(parseGoal))] : GOALS;
  const { bots = ['medium'], games: most = GAMES_A_PUZZLE * wanted } = given;
  const settings = { ...given, bots, games: most, resume: false, allowChanges: false };
  const earlier = puzzlesIn(file);
  const part = partOf('puzzles', settings);
  const job = {
    play: { ...playSettings(settings, 'off', part.tables.start), keepReplays: true },
    bots: part.seating.bots,
    total: most,
    words: ['puzzles', ...flagWords({ count: wanted, ...gameFlags(settings), bots })],
    plan: { command: 'run' as const },
  };
  const found: Puzzle[] = [];
  const isWanted = (goal: Goal, at: number): boolean =>
    found.filter((puzzle) => puzzle.goal === goal).length < Math.ceil((wanted - at) / goals.length);
  const isNew = ({ id }: Puzzle): boolean => ![...earlier, ...found].some((known) => known.id === id);

  return Farm.work(settings, job, { ...hooks, onProgress: undefined }, async (farm) => {
    let games = 0;
    for await (const { record, replay } of farm.games(scheduleOf([part]))) {
      games++;
      if (!replay || record.fault) continue;
      for (const puzzle of minePuzzles(JSON.parse(replay) as Replay, goals.filter(isWanted)).filter(isNew)) {
        found.push(puzzle);
        hooks.onNotice?.(`${found.length} of ${count(wanted)}: ${puzzle.goal}, in game ${count(record.index)}`);
        writeWhole(file, formatPuzzles([...earlier, ...found]));
      }
      // Games come faster than they are mined, so nothing else would let Ctrl-C be heard.
      await setImmediate();
      if (found.length === wanted || farm.interrupted) break;
    }
    const puzzles = found.map(({ position, ...puzzle }) => puzzle);
    return { file, games, wanted, puzzles, total: earlier.length + found.length };
  });
}

function describeMining({ file, games, wanted, puzzles, total, failures }: MiningReport): string {
  const countOf = (goal: Goal, difficulty: number): string =>
    count(puzzles.filter((puzzle) => puzzle.goal === goal && puzzle.difficulty === difficulty).length);
  const rows = GOALS.map((goal) => [goal, ...[1, 2, 3].map((difficulty) => countOf(goal, difficulty))]);
  const short = puzzles.length < wanted ? ` That is short of ${count(wanted)}: try more --games, or other tables.` : '';
  return paragraphs(
    puzzles.length > 0 && table([['Difficulty (model-labelled)', 'Easy', 'Medium', 'Hard'], ...rows]),
    failures.length > 0 && describeFailures(failures),
    `Found ${plural(puzzles.length, 'new puzzle')} in ${plural(games, 'game')}.${short}`,
    total > 0 && `${file} holds ${count(total)}. The web table's Puzzles page opens it.`,
  );
}

export async function puzzlesCommand(_: string[], { json, ...options }: Record<string, unknown>): Promise<number> {
  const report = await withTerminal((hooks) => mine(options, hooks));
  print(report, json, () => describeMining(report));
  return exitStatus(report);
}
