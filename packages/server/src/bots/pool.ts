import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Task, Thought } from './tasks.js';

/** By way of `dist`, so that tests, which run the sources, find the built worker too. */
const WORKER = new URL('../../dist/bots/worker.js', import.meta.url).href;
const SEARCHING_BOTS: readonly string[] = ['brutal'];
const IDLE_MS = 60_000;

export const defaultBotThreads = (): number => Math.min(4, Math.max(1, availableParallelism() - 1));

/** Bots think off the main thread. Those that search have threads of their own, so quick ones never queue behind them. */
export class BotPool {
  private readonly quick: Piscina<Task, Thought | null>;
  private readonly searching: Piscina<Task, Thought | null>;

  constructor(threads: number) {
    const options = { filename: WORKER, minThreads: 0, maxThreads: threads, idleTimeout: IDLE_MS };
    this.quick = new Piscina(options);
    this.searching = new Piscina(options);
  }

  think(task: Task): Promise<Thought | null> {
    const searches = task.kind !== 'offer' && task.players.some(({ bot }) => SEARCHING_BOTS.includes(bot));
    return (searches ? this.searching : this.quick).run(task);
  }

  async close(): Promise<void> {
    await Promise.all([this.quick.destroy(), this.searching.destroy()]);
  }
}
