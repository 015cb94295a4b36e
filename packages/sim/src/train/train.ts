import { join } from 'node:path';
import { learnedModel } from '../bots/learned.js';
import { withoutModels } from '../bots/model.js';
import { parseBot, type BotSpec } from '../bots/spec.js';
import { interval, percent, plural } from '../cli/text.js';
import { codeOf } from '../farm/code.js';
import { commandLine, flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, sharedPlan, type Footer, type Hooks } from '../farm/farm.js';
import type { Totals } from '../farm/tally.js';
import { InputError } from '../input/error.js';
import { writeJson, writeWhole } from '../input/files.js';
import { farmShape, flag, list, MAX_GAMES, parseOptions, text, whole, type FarmOptions } from '../input/options.js';
import { parseTables, tablePlan } from '../input/table.js';
import { Course, trialRounds, type Syllabus } from './course.js';
import { TrainingFolder, type Trial } from './folder.js';
import { newModel } from './learner.js';
import { modelText, parseModel, type TrainedModel } from './model-file.js';

export interface TrainOptions extends Omit<FarmOptions, 'from' | 'sameDeal' | 'replays'> {
  /** A built-in bot, or `learned:PATH`. Default: `medium`. */
  from?: string;
  /** The budget, without the trials. */
  games?: number;
  /** Bots for the league, besides the model's base bot and its past selves. */
  opponents?: string | readonly string[];
  /** Play every game against `opponents`, as when looking for a bot's weak spots. */
  onlyOpponents?: boolean;
  /** A built-in bot that plays the first `lessons` games, for the model to copy. */
  teacher?: string;
  lessons?: number;
  /** The pairs of each trial against the start. */
  pairs?: number;
}

export interface TrainReport extends Totals, Footer {
  from: string;
  /** The games that the run has learned from, those before a `resume` too. The totals are of this sitting's. */
  trained: number;
  trials: Trial[];
  /** The trial of the model that was kept, and its file. Null if the run was interrupted before its first trial. */
  best: Trial | null;
  model: string | null;
  /** The page of curves. */
  page: string;
}

const { from: _from, sameDeal: _sameDeal, replays: _replays, ...playShape } = farmShape;
const trainShape = {
  ...playShape,
  from: text.default('medium'),
  out: text.default('training'),
  games: whole(1, MAX_GAMES).default(20_000),
  opponents: list.default([]),
  onlyOpponents: flag,
  teacher: text.optional(),
  lessons: whole(1, MAX_GAMES).optional(),
  pairs: whole(1, 100_000).optional(),
};

/** The default shares of the budget: for a teacher, and for trials, which come on top. */
const SHARES = { lessons: 0.15, trials: 0.05 };
const LEAST_PAIRS = 20;

function modelAt(start: BotSpec): TrainedModel {
  // Read afresh, since training changes it.
  if (start.kind === 'learned') return parseModel(JSON.parse(modelText(learnedModel(start))), start.name);
  if (start.kind === 'built-in')
    return newModel({ name: start.source, ...(start.weights && { weights: start.weights }) });
  throw new InputError(
    `--from must be a built-in bot or learned:PATH, not ${start.name}. Any bot can be among --opponents.`,
  );
}

function parseTeacher(name: string | undefined, lessons: number | undefined): string | undefined {
  if (name === undefined && lessons !== undefined) throw new InputError('--lessons needs --teacher BOT.');
  const teacher = name === undefined ? undefined : parseBot(name);
  if (teacher && (teacher.kind !== 'built-in' || teacher.weights))
    throw new InputError(`--teacher must be a built-in bot as it is shipped, not ${teacher.name}.`);
  return teacher?.source;
}

/** Trains a model by playing it against a league, and keeps the best in the folder `out`. */
export async function train(options: TrainOptions = {}, hooks: Hooks = {}): Promise<TrainReport> {
  const { from, out, resume, allowChanges, games, onlyOpponents, ...given } = parseOptions(trainShape, options);
  if (allowChanges && !resume) throw new InputError('--allow-changes needs --resume.');
  if (onlyOpponents && given.opponents.length === 0) throw new InputError('--only-opponents needs --opponents LIST.');
  // The training folder takes the place of a run folder.
  const settings = { ...given, resume: false, allowChanges: false, failures: given.failures ?? join(out, 'failures') };
  const tables = parseTables(settings);
  const start = parseBot(from);
  const model = modelAt(start);
  const base: BotSpec = { ...model.base, kind: 'built-in', source: model.base.name };
  const opponents = given.opponents.map(parseBot);
  const teacher = parseTeacher(given.teacher, given.lessons);
  model.taught ||= teacher !== undefined;
  const lessons = teacher ? (given.lessons ?? Math.ceil(SHARES.lessons * games)) : 0;
  const trials = trialRounds(games).length;
  const pairs = given.pairs ?? Math.max(LEAST_PAIRS, Math.round((SHARES.trials * games) / (2 * trials)));
  const play = playSettings(settings, 'off');
  const named = {
    opponents: given.opponents.length > 0 ? given.opponents : undefined,
    onlyOpponents,
    teacher,
    lessons: given.lessons,
  };
  const words = ['train', ...flagWords({ ...gameFlags(settings), from, games, ...named, pairs: given.pairs })];
  const syllabus: Syllabus = {
    seed: settings.seed,
    games,
    start,
    model,
    base,
    opponents,
    onlyOpponents,
    teacher,
    lessons,
    pairs,
    tables,
    play,
    words,
  };

  const bots = [start, ...opponents];
  const plan = withoutModels({
    from: start,
    games,
    opponents,
    onlyOpponents,
    teacher,
    lessons,
    pairs,
    ...sharedPlan(settings, play),
    ...tablePlan(tables),
  });
  const folder = new TrainingFolder(out, { plan, words, code: await codeOf(bots), resume, allowChanges });
  const job = { play, bots, words, total: games + 2 * pairs * trials };
  const onTrial = (trial: Trial): void => hooks.onNotice?.(describeTrial(trial, start.name));
  try {
    const report = await Farm.work(settings, job, hooks, async (farm) => {
      const course = new Course(syllabus, farm, folder, onTrial);
      farm.resumeAt(course.gamesDone);
      await course.run();
      const { progress } = course;
      const best = progress.trials.findLast(({ kept }) => kept) ?? null;
      const page = join(out, 'report.html');
      const { trainingPage } = await import('./page.js');
      writeWhole(page, trainingPage(progress, start.name, commandLine(words)));
      const trained = progress.curve.at(-1)?.games ?? 0;
      return {
        from: start.name,
        trained,
        trials: progress.trials,
        best,
        model: best && folder.modelFile,
        page,
        ...course.tally.totals(),
      };
    });
    if (report.trained > 0) writeJson(join(out, 'summary.json'), { format: 1, ...report });
    return report;
  } finally {
    folder.close();
  }
}

export function describeTrial({ games, score, ci95, pairs }: Trial, start: string): string {
  return `After ${plural(games, 'game')}: ${percent(score)} against ${start} (95% interval ${interval(ci95, percent)}, ${plural(pairs, 'pair')}).`;
}
