import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { shuttingDown } from '../refusal.js';
import { FairQueue, type Claim } from './fair-queue.js';

interface LaneOptions {
  /** The name of the threads' module in this folder. */
  worker: string;
  maxThreads: number;
  idleMs: number;
  /** A bot that hung would hold its thread, and so every other table's bots, for good. */
  patienceMs: number;
  /** Thinking gives way to answering people. */
  niceness: number;
  workerData?: unknown;
}

/** Some threads, and the queue for them. */
export class Lane {
  readonly threads: Piscina;
  private readonly queue: FairQueue;
  private readonly patienceMs: number;
  private closed = false;

  constructor({ worker, maxThreads, idleMs, patienceMs, niceness, workerData }: LaneOptions, log: Logger) {
    this.threads = new Piscina({
      // By way of `dist`, so that tests, which run the sources, find the built worker too.
      filename: new URL(`../../dist/bots/${worker}.js`, import.meta.url).href,
      minThreads: 0,
      maxThreads,
      idleTimeout: idleMs,
      // Outside Linux a thread has no niceness of its own, so the whole server would slow.
      niceIncrement: process.platform === 'linux' ? niceness : 0,
      workerData,
    });
    // Piscina replaces a thread that fails between tasks, but an error event that nobody hears would end the process.
    this.threads.on('error', (err: unknown) => log.warn({ err }, 'An idle bot thread failed'));
    this.queue = new FairQueue(maxThreads);
    this.patienceMs = patienceMs;
  }

  /** Rejects if there is no answer in time once the task's turn has come. */
  run<Answer>(task: unknown, claim: Claim): Promise<Answer> {
    return this.queue.run(claim, async () => {
      if (this.closed) throw shuttingDown();
      const late = new AbortController();
      const timer = setTimeout(() => late.abort(`No answer within ${this.patienceMs / 1000} s`), this.patienceMs);
      try {
        return await this.threads.run(task, { signal: late.signal });
      } finally {
        clearTimeout(timer);
      }
    });
  }

  close(): Promise<void> {
    this.closed = true;
    return this.threads.destroy();
  }
}
