/**
 * The rounds of a training run. Round n + 1 is played while round n is learned from, so the workers never wait. Each
 * round's model and games follow from the seed alone, whoever plays them and however fast.
 */
import { setImmediate } from 'node:timers/promises';
import { modelOf } from '../bots/model.js';
import type { BotSpec } from '../bots/spec.js';
import type { Played, PlaySettings } from '../farm/batch.js';
import type { Farm } from '../farm/farm.js';
import { Tally } from '../farm/tally.js';
import type { Tables } from '../input/table.js';
import { unpackExperience } from './experience.js';
import type { Progress, TrainingFolder, Trial } from './folder.js';
import { botsOf, leagueFixture } from './league.js';
import { Learner, noGauges } from './learner.js';
import { modelText, type TrainedModel } from './model-file.js';
import { isKept, playTrial } from './trial.js';

export interface Syllabus {
  seed: string;
  games: number;
  /** The bot that the run started from, and its model: an empty one for a built-in bot. */
  start: BotSpec;
  model: TrainedModel;
  base: BotSpec;
  opponents: BotSpec[];
  onlyOpponents: boolean;
  /** The built-in bot that plays the first `lessons` games, for the model to copy. */
  teacher: string | undefined;
  lessons: number;
  /** The pairs of each trial. */
  pairs: number;
  tables: Tables;
  play: PlaySettings;
  /** The command that trains this model again. */
  words: string[];
}

const GAMES_A_ROUND = 64;
const GAMES_A_STEP = 8;
const ROUNDS_A_CHECKPOINT = 4;
const MOST_TRIALS = 8;
const LEAST_ROUNDS_A_TRIAL = 16;
const MOST_PAST = 4;
/** The rates fall evenly to this share of themselves, so that the last model has settled. */
const LAST_PACE = 0.05;
/** The rates suit a run of up to this many games. A longer one has time for smaller steps, which add less noise. */
const USUAL_GAMES = 20_000;

const roundsOf = (games: number): number => Math.ceil(games / GAMES_A_ROUND);

/** The rounds after which the model is tried. The last is one of them. */
export function trialRounds(games: number): number[] {
  const rounds = roundsOf(games);
  const count = Math.max(1, Math.min(MOST_TRIALS, Math.floor(rounds / LEAST_ROUNDS_A_TRIAL)));
  return Array.from({ length: count }, (_, at) => Math.round((rounds * (at + 1)) / count));
}

const specOf = (name: string, text: string): BotSpec => ({
  name,
  kind: 'learned',
  source: `learned:${name}`,
  model: modelOf(Buffer.from(text)),
});

export class Course {
  readonly tally = new Tally();
  readonly progress: Progress;
  readonly #learner: Learner;

  constructor(
    private readonly syllabus: Syllabus,
    private readonly farm: Farm,
    private readonly folder: TrainingFolder,
    private readonly onTrial: (trial: Trial) => void,
  ) {
    const { model, seed } = syllabus;
    const { stored } = folder;
    this.#learner = new Learner(model, seed, stored?.learner);
    this.#learner.care = Math.min(1, Math.cbrt(USUAL_GAMES / syllabus.games));
    model.games = stored?.games ?? model.games;
    const fresh = { rounds: 0, learner: {}, games: 0, past: [], best: null, trials: [], curve: [] };
    this.progress = stored ?? { ...fresh, next: modelText(model) };
  }

  /** The games that the checkpoint already accounts for. */
  get gamesDone(): number {
    const { games, pairs } = this.syllabus;
    return Math.min(games, this.progress.rounds * GAMES_A_ROUND) + 2 * pairs * this.progress.trials.length;
  }

  async run(): Promise<void> {
    const { progress, syllabus, farm } = this;
    const [rounds, trials] = [roundsOf(syllabus.games), trialRounds(syllabus.games)];
    let playing = this.#play(progress.rounds);
    while (progress.rounds < rounds && !farm.interrupted) {
      progress.next = modelText(this.#learner.model);
      const [current, following] = [playing, (playing = this.#play(progress.rounds + 1))];
      // Its failure is thrown in its turn, and must not count as unhandled before that.
      following.catch(() => undefined);
      await this.#learn(await current, progress.rounds++);
      const isTried = trials.includes(progress.rounds);
      if (isTried) await this.#try();
      if (isTried || farm.interrupted || progress.rounds % ROUNDS_A_CHECKPOINT === 0) this.#save();
    }
  }

  #isTaught(round: number): boolean {
    return this.syllabus.teacher !== undefined && round < roundsOf(this.syllabus.lessons);
  }

  #play(round: number): Promise<Played[]> {
    const { seed, games, base, opponents, onlyOpponents, teacher, tables, play, words } = this.syllabus;
    const { next, past } = this.progress;
    const first = round * GAMES_A_ROUND;
    const taught = this.#isTaught(round);
    // One past self a round is enough, and saves sending the others.
    const retired = past.filter(({ since }) => since <= round).slice(-MOST_PAST);
    const former = retired[round % retired.length]?.model;
    const learner = specOf('learner', next);
    const league = {
      learner,
      base: taught ? learner : base,
      past: former && !taught ? [specOf('past self', former)] : [],
      opponents: taught ? [] : opponents,
      onlyOpponents,
    };
    const schedule = {
      count: Math.max(0, Math.min(GAMES_A_ROUND, games - first)),
      bots: botsOf(league),
      fixture: (at: number) => leagueFixture(league, tables, seed, first + at),
      repeat: () => words,
    };
    return this.farm.together(schedule, { ...play, practice: taught ? { teacher } : {} });
  }

  async #learn(round: readonly Played[], index: number): Promise<void> {
    this.#learner.pace = 1 - ((1 - LAST_PACE) * index) / roundsOf(this.syllabus.games);
    for (const [at, { record, experience }] of round.entries()) {
      this.tally.add(record);
      if (experience) this.#learner.study(unpackExperience(experience));
      if ((at + 1) % GAMES_A_STEP === 0 || at === round.length - 1) this.#learner.step(this.#isTaught(index));
      // Lets finished batches come in and new ones go out.
      await setImmediate();
    }
  }

  async #try(): Promise<void> {
    const { progress, syllabus } = this;
    const text = modelText(this.#learner.model);
    const result = await playTrial(this.farm, specOf('learner', text), syllabus);
    const kept = isKept(
      result,
      progress.trials.findLast((each) => each.kept),
    );
    const trial = { games: Math.min(syllabus.games, progress.rounds * GAMES_A_ROUND), ...result, kept };
    progress.trials.push(trial);
    if (kept) progress.best = text;
    // The next round is already being played.
    progress.past.push({ model: text, since: progress.rounds + 1 });
    this.onTrial(trial);
  }

  #save(): void {
    const { progress } = this;
    const { gauges, state, model } = this.#learner;
    const { positions, surprise, steps, entropy } = gauges;
    const games = Math.min(this.syllabus.games, progress.rounds * GAMES_A_ROUND);
    if (positions > 0)
      progress.curve.push({ games, crossEntropy: surprise / positions, entropy: steps > 0 ? entropy / steps : null });
    this.#learner.gauges = noGauges();
    this.folder.save(Object.assign(progress, { learner: state, games: model.games }));
  }
}
