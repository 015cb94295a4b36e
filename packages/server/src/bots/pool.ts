import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Task, Thought } from './tasks.js';

/** By way of `dist`, so that tests, which run the sources, find the built worker too. */
const WORKER = new URL('../../dist/bots/worker.js', import.meta.url).href;
const SEARCHING_BOTS: readonly string[] = ['brutal'];
const IDLE_MS = 60_000;
/** A bot that hung would hold its thread, and so every other table's bots, for good. Queueing counts too. */
const PATIENCE_MS = 120_000;
/** Thinking gives way to answering people. Outside Linux a thread has no niceness of its own, so both would slow. */
const NICENESS = process.platform === 'linux' ? { quick: 5, searching: 15 } : { quick: 0, searching: 0 };

export const defaultBotThreads = (): number => Math.min(4, Math.max(1, availableParallelism() - 1));

/** Bots think off the main thread. Those that search have threads of their own, so quick ones never queue behind them. */
export class BotPool {
  private readonly quick: Piscina<Task, Thought | null>;
  private readonly searching: Piscina<Task, Thought | null>;

  constructor(
    threads: number,
    log: Logger,
    private readonly patienceMs = PATIENCE_MS,
  ) {
    const options = { filename: WORKER, minThreads: 0, maxThreads: threads, idleTimeout: IDLE_MS, stricterFIFO: true };
    this.quick = new Piscina({ ...options, niceIncrement: NICENESS.quick });
    this.searching = new Piscina({ ...options, niceIncrement: NICENESS.searching });
    // Piscina replaces a thread that fails between tasks, but an error event that nobody hears would end the process.
    for (const pool of [this.quick, this.searching])
      pool.on('error', (err: unknown) => log.warn({ err }, 'An idle bot thread failed'));
  }

  /** Rejects if the bot throws or gives no answer in time. */
  async think(task: Task): Promise<Thought | null> {
    const searches = task.kind !== 'offer' && task.players.some(({ bot }) => SEARCHING_BOTS.includes(bot));
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(`No answer within ${this.patienceMs / 1000} s`), this.patienceMs);
    try {
      return await (searches ? this.searching : this.quick).run(task, { signal: late.signal });
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.quick.destroy(), this.searching.destroy()]);
  }
}
