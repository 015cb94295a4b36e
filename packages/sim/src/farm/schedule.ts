import type { BotSpec } from '../bots/spec.js';
import type { Fixture } from '../game/record.js';
import type { Executor, Played, PlaySettings } from './batch.js';

/** A numbered list of games. Runs, suites, matches, tournaments and tuning differ only in their schedules. */
export interface Schedule {
  count: number;
  bots: BotSpec[];
  fixture(index: number): Fixture;
  /** The arguments of the `arrakis` command that plays this game alone. */
  repeat(index: number): string[];
}

interface Stretch {
  from: number;
  to: number;
  signal?: AbortSignal;
}

const BATCH_SECONDS = 0.25;
const MAX_BATCH = 50;
/** Games that may wait for an earlier, slower one. This bound keeps memory flat however long the run. */
const MAX_AHEAD = 2000;

/**
 * Plays a stretch of a schedule and yields its games in order, so that whatever is made of them cannot depend on the
 * executor, the number of workers or the order of completion. Ends early, without an error, when the signal fires.
 */
export async function* playInOrder(
  executor: Executor,
  schedule: Schedule,
  play: PlaySettings,
  { from, to, signal }: Stretch,
): AsyncGenerator<Played> {
  const finished = new Map<number, Played>();
  const errors: unknown[] = [];
  let next = from;
  let running = 0;
  let size = 1;
  let wake = (): void => undefined;

  function launch(): void {
    // Batches shrink towards the end, so that the workers finish together.
    const length = Math.min(size, Math.ceil((to - next) / (2 * executor.capacity)));
    const first = next;
    const games = Array.from({ length }, () => schedule.fixture(next++));
    running++;
    executor
      .play({ play, bots: schedule.bots, games })
      .then(({ played, seconds }) => {
        played.forEach((game, at) => finished.set(first + at, game));
        size = Math.max(1, Math.min(MAX_BATCH, 2 * size, Math.floor((BATCH_SECONDS * length) / seconds)));
      })
      .catch((error: unknown) => errors.push(error))
      .finally(() => {
        running--;
        wake();
      });
  }

  const onAbort = (): void => wake();
  signal?.addEventListener('abort', onAbort);
  // Exported decisions and replays are large, so fewer of them may wait.
  const ahead = Math.max(play.keepDecisions || play.keepReplays ? MAX_AHEAD / 20 : MAX_AHEAD, 8 * executor.capacity);
  try {
    for (let index = from; index < to && !signal?.aborted;) {
      if (errors.length > 0) throw errors[0];
      while (next < to && running < 2 * executor.capacity && next - index < ahead) launch();
      const game = finished.get(index);
      if (game) {
        finished.delete(index++);
        yield game;
      } else {
        await new Promise<void>((resolve) => (wake = resolve));
      }
    }
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}
