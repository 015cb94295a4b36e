/** Which steps this browser's player has solved. The home page reads it, so it must not import the lessons. */
import { useSyncExternalStore } from 'react';
import { z } from 'zod';
import { readStored, writeStored } from '../sources/stored';
import { Store } from '../sources/table';
import type { Lesson } from './lesson';

/** Each is a lesson's id and a step's number, such as `battle/2`. */
export type Progress = readonly string[];

const stored = (): Progress => readStored('lessons', z.array(z.string())) ?? [];
const store = new Store(stored());

export const useProgress = (): Progress => useSyncExternalStore(store.subscribe, () => store.state);

export function noteSolved({ id }: Lesson, step: number): void {
  // Another tab may have solved others.
  store.set([...new Set([...stored(), ...store.state, `${id}/${step}`])]);
  writeStored('lessons', store.state);
}

/** The numbers, from 1, of the lesson's steps that are still to be solved. */
export const stepsLeft = ({ id, steps }: Lesson, progress: Progress): number[] =>
  steps.map((_, index) => index + 1).filter((step) => !progress.includes(`${id}/${step}`));
