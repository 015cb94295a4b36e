import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { withoutModels } from '../bots/model.js';
import { noticesOf, type BotSpec } from '../bots/spec.js';
import type { Start } from '../game/deal.js';
import type { Fault, GameRecord } from '../game/record.js';
import { InputError } from '../input/error.js';
import { writeJson, writeWhole } from '../input/files.js';
import type { FarmSettings } from '../input/options.js';
import type { Executor, Played, PlaySettings } from './batch.js';
import { codeOf, type Code } from './code.js';
import { commandLine } from './command.js';
import { RunFolder, type Manifest } from './folder.js';
import { Journal } from './journal.js';
import { Parts, type Part } from './parts.js';
import { Pool } from './pool.js';
import { playInOrder, type Schedule } from './schedule.js';

export interface Failure extends Omit<Fault, 'repeat'> {
  /** The game's index in the run. */
  game: number;
  /** The command that plays this game alone. */
  command: string;
  /** The path of its replay file. */
  replay: string;
}

export interface Hooks {
  /** Ends the work early. The report then covers the games finished so far. */
  signal?: AbortSignal;
  onProgress?(progress: { done: number; total: number; resumed: number }): void;
  onFailure?(failure: Failure): void;
  /** Something that the user should know, but that does not stop the work. */
  onNotice?(message: string): void;
}

/** The end of every report. */
export interface Footer {
  seed: string;
  failures: Failure[];
  /** True when the signal fired before the work was done. */
  interrupted: boolean;
  wallSeconds: number;
  /** For the whole process, worker threads included, but not `exec:` bots or remote workers. */
  cpuSeconds: number;
  /** Only where the run was resumed with other code: the totals of each version's games. */
  parts?: Part[];
}

interface Job extends Pick<Manifest, 'words'> {
  /** For a command that can keep a run folder. */
  plan?: Manifest['plan'];
  play: PlaySettings;
  /** Every bot that will play, whatever its weights. */
  bots: readonly BotSpec[];
  /** How many games to expect, for the progress bar. */
  total: number;
}

/** The games in a batch of `together`. */
const TOGETHER = 8;

export const replayName = ({ index, digest }: GameRecord): string => `game-${index}-${digest.slice(0, 8)}.json`;

export function failureOf(record: GameRecord, { repeat = [], ...fault }: Fault, folder: string): Failure {
  return { game: record.index, ...fault, command: commandLine(repeat), replay: join(folder, replayName(record)) };
}

/** What all commands that play games share: workers, the run folder, replay files, the log and progress. */
export class Farm {
  readonly failureFolder: string;
  private readonly failures: Failure[] = [];
  private readonly reached = new Set<string>();
  private readonly began = performance.now();
  private readonly cpuAtStart = process.cpuUsage();
  /** The first replay written to each folder, which shows whether the folder has been emptied since. */
  private readonly firstReplays = new Map<string, string>();
  private code: Code | undefined;
  private folder: RunFolder | undefined;
  private split: Parts | undefined;
  private logFile: Journal | undefined;
  private stored: AsyncGenerator<GameRecord> | undefined;
  private executor: Executor | undefined;
  private hiring: Promise<Executor> | undefined;
  private log: Logger | undefined;
  private done = 0;
  private resumed = 0;

  private constructor(
    private readonly settings: FarmSettings,
    private readonly job: Job,
    private readonly hooks: Hooks,
  ) {
    this.failureFolder = settings.failures ?? join(settings.out ?? '.', 'failures');
  }

  /** Does the work, adds the footer to its report, and always releases the workers and the folder. */
  static async work<Report extends object>(
    settings: FarmSettings,
    job: Job,
    hooks: Hooks,
    work: (farm: Farm) => Promise<Report>,
  ): Promise<Report & Footer> {
    const farm = new Farm(settings, job, hooks);
    try {
      await farm.open();
      const done = await work(farm);
      const parts = farm.parts();
      const report = { ...(parts && { parts }), ...done, ...farm.footer() };
      farm.checkKept();
      if (settings.out) writeJson(join(settings.out, 'summary.json'), { format: 1, ...report });
      farm.log?.info({ games: farm.done, failures: farm.failures.length }, 'finished');
      return report;
    } catch (error) {
      farm.folder?.forgetIfEmpty();
      throw error;
    } finally {
      await farm.executor?.close();
      await farm.stored?.return(undefined);
      farm.folder?.close();
      farm.logFile?.close();
    }
  }

  get interrupted(): boolean {
    return this.hooks.signal?.aborted ?? false;
  }

  parts(): Part[] | undefined {
    return this.split?.totals();
  }

  /** The first game of the part that this game is in. */
  partOf(game: number): number {
    return this.split?.startOf(game) ?? 0;
  }

  /**
   * Yields a schedule's games in order: those already in the folder, then new ones. Games are numbered on from
   * those of earlier schedules, unless `only` picks one.
   */
  async *games(schedule: Schedule, only?: number): AsyncGenerator<Played> {
    const base = only === undefined ? this.done : 0;
    let from = only ?? 0;
    const to = only === undefined ? schedule.count : only + 1;
    for (; this.stored && from < to; from++) {
      const { done, value: record } = await this.stored.next();
      if (done) break;
      this.resumed++;
      this.count(record);
      yield { record };
    }
    if (from === to) return;
    const { signal } = this.hooks;
    for await (const played of playInOrder(await this.workers(), schedule, this.job.play, { from, to, signal })) {
      const { record } = played;
      if (record.fault) record.fault.repeat = schedule.repeat(record.index);
      record.index += base;
      record.firstReached = record.firstReached.filter((id) => !this.reached.has(id));
      this.keep(played);
      this.count(record);
      yield played;
    }
  }

  /** Plays a whole schedule at once, beside any other. Its games keep the numbers that their fixtures give them. */
  async together({ count, bots, fixture, repeat }: Schedule, play: PlaySettings): Promise<Played[]> {
    const batches = Array.from({ length: Math.ceil(count / TOGETHER) }, async (_, batch) => {
      const first = batch * TOGETHER;
      const games = Array.from({ length: Math.min(TOGETHER, count - first) }, (__, at) => fixture(first + at));
      const { played } = await (await this.workers()).play({ play, bots, games });
      for (const game of played) {
        if (game.record.fault) game.record.fault.repeat = repeat(game.record.index);
        this.keep(game);
        this.count(game.record);
      }
      return played;
    });
    return (await Promise.all(batches)).flat();
  }

  /** Counts games that an earlier sitting played, and that no run folder holds. */
  resumeAt(games: number): void {
    this.done = this.resumed = games;
  }

  private async open(): Promise<void> {
    const { out, resume, allowChanges, log, redis } = this.settings;
    const { words, plan, bots } = this.job;
    if (resume && !out) throw new InputError('--resume needs --out DIR, the folder of the run to continue.');
    if (allowChanges && !resume) throw new InputError('--allow-changes needs --resume.');
    if (log) {
      const { pino } = await import('pino');
      this.logFile = new Journal(log);
      this.log = pino({}, this.logFile);
      this.log.info({ words }, 'started');
    }
    for (const notice of new Set(bots.flatMap(noticesOf))) this.notice(notice);
    if (!out && !redis) return;
    const code = (this.code = await codeOf(bots));
    if (!out || !plan) return;
    this.folder = new RunFolder(out, { words, plan: withoutModels(plan), code, resume, allowChanges });
    this.split = new Parts(this.folder.manifest);
    this.stored = this.folder.stored();
    if (this.folder.change) this.notice(`Resuming ${out} with ${this.folder.change}.`);
  }

  private workers(): Promise<Executor> {
    return (this.hiring ??= this.hire());
  }

  private async hire(): Promise<Executor> {
    const { redis, workers } = this.settings;
    if (!redis || !this.code) return (this.executor = new Pool(Math.min(workers, this.job.total)));
    const { RedisExecutor } = await import('../redis/executor.js');
    return (this.executor = await RedisExecutor.connect(redis, this.code, (message) => this.notice(message)));
  }

  /** The replay goes first: a record is never on disk without the files it speaks of. */
  private keep({ record, replay }: Played): void {
    const folders = [record.fault && this.failureFolder, this.settings.replays];
    for (const folder of folders) {
      if (!folder || !replay) continue;
      const file = join(folder, replayName(record));
      writeWhole(file, `${replay}\n`);
      if (!this.firstReplays.has(folder)) this.firstReplays.set(folder, file);
    }
    this.folder?.append(record);
    this.log?.info({ game: record.index, seed: record.seed, actions: record.actions, result: record.result }, 'played');
  }

  /** A report must not speak of files that are gone. */
  private checkKept(): void {
    this.folder?.checkInPlace();
    for (const [folder, file] of this.firstReplays)
      if (!existsSync(file))
        throw new InputError(`Replays were removed from ${folder} in mid-run, so not all are kept.`);
  }

  private count(record: GameRecord): void {
    this.split?.add(record);
    for (const id of record.firstReached) this.reached.add(id);
    if (record.fault) {
      const failure = failureOf(record, record.fault, this.failureFolder);
      this.failures.push(failure);
      this.log?.error(failure, 'failed');
      this.hooks.onFailure?.(failure);
    }
    this.hooks.onProgress?.({ done: ++this.done, total: this.job.total, resumed: this.resumed });
  }

  private notice(message: string): void {
    this.hooks.onNotice?.(message);
    try {
      this.log?.warn(message);
    } catch {
      // Notices come from events that nobody awaits. The next game's line reports a log that cannot be written.
    }
  }

  private footer(): Footer {
    const { user, system } = process.cpuUsage(this.cpuAtStart);
    return {
      seed: this.settings.seed,
      failures: this.failures,
      interrupted: this.interrupted,
      wallSeconds: (performance.now() - this.began) / 1000,
      cpuSeconds: (user + system) / 1e6,
    };
  }
}

export function playSettings(settings: FarmSettings, check: PlaySettings['check'], start?: Start): PlaySettings {
  const { maxActions, botTimeout, out, replays } = settings;
  return { check: settings.check ?? check, maxActions, botTimeout, start, keepTurns: !!out, keepReplays: !!replays };
}

/** The part of a run folder's plan that every command has. */
export function sharedPlan({ seed }: FarmSettings, { check, maxActions }: PlaySettings): object {
  return { seed, check, maxActions };
}

export function refuseOnlyWithFolder({ only, out }: { only?: number; out?: string }): void {
  if (only !== undefined && out)
    throw new InputError('--only plays a single game, so it takes no --out. Try --replays DIR.');
}
