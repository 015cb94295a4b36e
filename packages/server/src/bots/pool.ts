import { availableParallelism } from 'node:os';
import { BOT_LEVELS } from '@arrakis/bots';
import type { HintTask, Task, Thought } from '@arrakis/table';
import type { Hint } from '@arrakis/table/protocol';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { shuttingDown } from '../refusal.js';
import { FairQueue, type Claim } from './fair-queue.js';

/** By way of `dist`, so that tests, which run the sources, find the built worker too. */
const WORKER = new URL('../../dist/bots/worker.js', import.meta.url).href;
const SEARCHING_BOTS = BOT_LEVELS.filter(({ searches }) => searches).map(({ name }) => name);
const IDLE_MS = 60_000;
/** A bot that hung would hold its thread, and so every other table's bots, for good. */
const PATIENCE_MS = 120_000;
/** Thinking gives way to answering people. Outside Linux a thread has no niceness of its own, so both would slow. */
const NICENESS = process.platform === 'linux' ? { quick: 5, searching: 15 } : { quick: 0, searching: 0 };

export const defaultBotThreads = (): number => Math.min(4, Math.max(1, availableParallelism() - 1));

interface Lane {
  threads: Piscina;
  queue: FairQueue;
}

/** Bots think off the main thread. Those that search have threads of their own, so quick ones never queue behind them. */
export class BotPool {
  private readonly quick: Lane;
  private readonly searching: Lane;
  private closed = false;

  constructor(
    maxThreads: number,
    log: Logger,
    private readonly patienceMs = PATIENCE_MS,
  ) {
    const lane = (niceIncrement: number): Lane => {
      const threads = new Piscina({ filename: WORKER, minThreads: 0, maxThreads, idleTimeout: IDLE_MS, niceIncrement });
      // Piscina replaces a thread that fails between tasks, but an error event that nobody hears would end the process.
      threads.on('error', (err: unknown) => log.warn({ err }, 'An idle bot thread failed'));
      return { threads, queue: new FairQueue(maxThreads) };
    };
    this.quick = lane(NICENESS.quick);
    this.searching = lane(NICENESS.searching);
  }

  /** Rejects if the bot gives no answer in time once its turn has come. */
  think(task: Task, claim: Claim): Promise<Thought> {
    const searches = task.calls.some(({ kind, bot }) => kind === 'decide' && SEARCHING_BOTS.includes(bot));
    return this.run(searches ? this.searching : this.quick, task, claim);
  }

  hint(task: HintTask, claim: Claim): Promise<Hint> {
    return this.run(this.quick, task, claim);
  }

  private run<Answer>({ threads, queue }: Lane, task: Task | HintTask, claim: Claim): Promise<Answer> {
    return queue.run(claim, async () => {
      if (this.closed) throw shuttingDown();
      const late = new AbortController();
      const timer = setTimeout(() => late.abort(`No answer within ${this.patienceMs / 1000} s`), this.patienceMs);
      try {
        return await threads.run(task, { signal: late.signal });
      } finally {
        clearTimeout(timer);
      }
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([this.quick.threads.destroy(), this.searching.threads.destroy()]);
  }
}
