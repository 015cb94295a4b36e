/** Reviews in the making, and those made. They outlive their screen, so that coming back to one costs nothing. */
import type { Review } from '@arrakis/bots';
import type { FactionId, Replay } from '@arrakis/engine';
import { reloadIfUpgraded } from '../sources/build';
import { Store } from '../sources/table';

export interface ReviewTask {
  replay: Replay;
  seat: FactionId;
}

export interface ReviewState {
  /** Null until the chart is ready. */
  found: Review | null;
  done: boolean;
  trouble: string | null;
}

/** What has changed. */
export type ReviewNews = Partial<Omit<ReviewState, 'found'> & { found: Partial<Review> }>;

const made = new WeakMap<Replay, Map<FactionId, Store<ReviewState>>>();
let abandonRunning: (() => void) | undefined;

/** One is worked on at a time. Asking for a new one gives up another that is unfinished. */
export function reviewOf(replay: Replay, seat: FactionId): Store<ReviewState> {
  const bySeat = made.get(replay) ?? new Map<FactionId, Store<ReviewState>>();
  made.set(replay, bySeat);
  const known = bySeat.get(seat);
  if (known) return known;

  abandonRunning?.();
  const store = new Store<ReviewState>({ found: null, done: false, trouble: null });
  bySeat.set(seat, store);
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  abandonRunning = () => {
    worker.terminate();
    if (!store.state.done) bySeat.delete(seat);
  };
  const hear = ({ found, ...news }: ReviewNews): void => {
    store.set({ ...store.state, ...news, ...(found && { found: { ...store.state.found, ...found } as Review }) });
    if (news.done || news.trouble) worker.terminate();
  };
  worker.addEventListener('message', ({ data }: MessageEvent<ReviewNews>) => hear(data));
  worker.addEventListener('error', () => {
    hear({ trouble: 'The review could not be loaded. Check your connection and reload.' });
    reloadIfUpgraded();
  });
  worker.postMessage({ replay, seat } satisfies ReviewTask);
  return store;
}
