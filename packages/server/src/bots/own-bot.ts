import { BUILT_IN } from '@arrakis/bots/roster';
import type { BotSpec, ProgramNotice } from '@arrakis/sim/visitor';
import { think, type Task, type Thought } from '@arrakis/table';
import type { Logger } from 'pino';
import { Refusal, SetupError } from '../refusal.js';
import type { Claim } from './fair-queue.js';
import { Lane } from './lane.js';

/** For starting a thread and loading the bot on it. */
const LOADING_MS = 20_000;

export interface OwnBotOptions {
  name: string;
  /** Anything that the farm can seat. Only the operator gives it: a room knows the name alone. */
  source: string;
  timeoutSeconds: number;
  maxThreads: number;
}

export interface OwnBotData {
  spec: BotSpec;
  timeoutSeconds: number;
}

/** A bot from `--bot`. It has threads of its own, so that however it fails it holds up no other. */
export class OwnBot {
  private readonly programs = new Set<number>();
  private readonly killPrograms = (): void => this.programs.forEach((program) => this.killProgram(program));

  private constructor(
    private readonly lane: Lane,
    private readonly killProgram: (program: number) => void,
  ) {
    process.on('exit', this.killPrograms);
    lane.threads.on('message', ({ program, running }: ProgramNotice) => {
      if (running) this.programs.add(program);
      else this.programs.delete(program);
    });
  }

  /** Loads the bot at once, so that a mistake is the operator's news and not a table's. */
  static async open({ name, source, timeoutSeconds, maxThreads }: OwnBotOptions, log: Logger): Promise<OwnBot> {
    // Most servers have no such bot, and need not load the farm.
    const { killProgram, parseBot } = await import('@arrakis/sim/visitor');
    let bot: OwnBot | undefined;
    try {
      const workerData: OwnBotData = { spec: parseBot(source), timeoutSeconds };
      const patienceMs = timeoutSeconds * 1000 + LOADING_MS;
      const options = { worker: 'own-worker', maxThreads, idleMs: Infinity, patienceMs, niceness: 15, workerData };
      bot = new OwnBot(new Lane(options, log), killProgram);
      await bot.lane.run(null, { client: '', personWaits: true });
      return bot;
    } catch (error) {
      await bot?.close();
      throw new SetupError(`--bot ${name}: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  /** For a task of one call. If the bot fails, a built-in one stands in. */
  async think(task: Task, claim: Claim): Promise<Thought> {
    try {
      return await this.lane.run(task, claim);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return think(task, BUILT_IN, { error });
    }
  }

  async close(): Promise<void> {
    await this.lane.close();
    this.killPrograms();
    process.off('exit', this.killPrograms);
  }
}
