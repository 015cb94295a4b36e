import { availableParallelism } from 'node:os';
import { BOT_LEVELS, BOT_NAMES } from '@arrakis/bots';
import type { HintTask, Task, Thought } from '@arrakis/table';
import type { Hint } from '@arrakis/table/protocol';
import type { Logger } from 'pino';
import type { Claim } from './fair-queue.js';
import { Lane } from './lane.js';
import { OwnBot, type OwnBotOptions } from './own-bot.js';

const SEARCHING_BOTS = BOT_LEVELS.filter(({ searches }) => searches).map(({ name }) => name);
const IDLE_MS = 60_000;
const PATIENCE_MS = 120_000;

export const defaultBotThreads = (): number => Math.min(4, Math.max(1, availableParallelism() - 1));

/** Bots think off the main thread. Those that search have threads of their own, so quick ones never queue behind them. */
export class BotPool {
  /** The operator's bots, by the names that rooms know them by. */
  readonly own = new Map<string, OwnBot>();
  private readonly quick: Lane;
  private readonly searching: Lane;

  constructor(
    private readonly maxThreads: number,
    private readonly log: Logger,
    patienceMs = PATIENCE_MS,
  ) {
    const options = { worker: 'worker', maxThreads, idleMs: IDLE_MS, patienceMs };
    this.quick = new Lane({ ...options, niceness: 5 }, log);
    this.searching = new Lane({ ...options, niceness: 15 }, log);
  }

  /** All that a room may name. */
  get names(): string[] {
    return [...BOT_NAMES, ...this.own.keys()];
  }

  /** Adds one of the operator's bots, or throws a `SetupError`. */
  async offer(options: Omit<OwnBotOptions, 'maxThreads'>): Promise<void> {
    this.own.set(options.name, await OwnBot.open({ ...options, maxThreads: this.maxThreads }, this.log));
  }

  /** Rejects if a built-in bot gives no answer in time once its turn has come. */
  think(task: Task, claim: Claim): Promise<Thought> {
    if (task.calls.some(({ bot }) => this.own.has(bot))) return this.thinkInTurn(task, claim);
    const searches = task.calls.some(({ kind, bot }) => kind === 'decide' && SEARCHING_BOTS.includes(bot));
    return (searches ? this.searching : this.quick).run(task, claim);
  }

  hint(task: HintTask, claim: Claim): Promise<Hint> {
    return this.quick.run(task, claim);
  }

  async close(): Promise<void> {
    await Promise.all([this.quick, this.searching, ...this.own.values()].map((each) => each.close()));
  }

  /** The task's bots are on different threads, so each is asked by itself, until one acts. */
  private async thinkInTurn(task: Task, claim: Claim): Promise<Thought> {
    const all: Thought = { declined: [], chosen: null, failures: [] };
    for (const call of task.calls) {
      const thinker = this.own.get(call.bot) ?? this;
      const { declined, chosen, failures } = await thinker.think({ ...task, calls: [call] }, claim);
      all.declined.push(...declined);
      all.failures.push(...failures);
      if (chosen) return { ...all, chosen };
    }
    return all;
  }
}
