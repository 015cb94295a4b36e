/** How this browser's player has done at each puzzle. */
import { useSyncExternalStore } from 'react';
import { z } from 'zod';
import { readStored, writeStored } from '../sources/stored';
import { Store } from '../sources/table';

/** `clean` is solved at the first try, with no hint. */
const standing = z.enum(['tried', 'solved', 'clean']);
export type Standing = z.infer<typeof standing>;
export type Progress = Readonly<Partial<Record<string, Standing>>>;

const stored = (): Progress => readStored('puzzles', z.record(z.string(), standing)) ?? {};
const store = new Store(stored());

export const usePuzzleProgress = (): Progress => useSyncExternalStore(store.subscribe, () => store.state);

export const isSolved = (given: Standing | undefined): boolean => given === 'solved' || given === 'clean';

/** A hint counts as a try that failed. What is solved stays solved. */
export function noteTry(id: string, solved: boolean): void {
  // Another tab may have solved others.
  const progress = { ...store.state, ...stored() };
  const before = progress[id];
  if (!isSolved(before)) progress[id] = !solved ? 'tried' : before ? 'solved' : 'clean';
  store.set(progress);
  writeStored('puzzles', progress);
}
