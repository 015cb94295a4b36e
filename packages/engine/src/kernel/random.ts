// Importing the one generator keeps Node's crypto out of browser bundles.
import alea from 'seedrandom/lib/alea.js';
import type { Hidden } from '../state/hidden.js';

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A stream of numbers from 0 up to 1. The same seed gives the same numbers on every machine. */
export function randomStream(seed: string): Random {
  return alea(seed);
}

/** Draws from one of the game's named streams. Each deck or purpose has its own, so one never disturbs another. */
function withStream<T>(hidden: Hidden, name: string, draw: (random: Random) => T): T {
  const state = hidden.streams[name];
  const generator = state ? alea('', { state }) : alea(`${hidden.seed}/${name}`, { state: true });
  const result = draw(generator);
  hidden.streams[name] = generator.state();
  return result;
}

/** A whole number from 0 to `count` − 1. */
export const below = (random: Random, count: number): number => Math.floor(random() * count);

/** One of the items, each as likely as the next. Throws if there is none. */
export function pick<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw new Error('There is nothing to pick from');
  return items[below(random, items.length)] as T;
}

/** Shuffles a list in place, and returns it. */
export function shuffle<T>(random: Random, items: T[]): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    const moved = items[last] as T;
    items[last] = items[other] as T;
    items[other] = moved;
  }
  return items;
}

export function shuffleWith<T>(hidden: Hidden, stream: string, items: T[]): T[] {
  return withStream(hidden, stream, (random) => shuffle(random, items));
}

export function pickWith<T>(hidden: Hidden, stream: string, items: readonly T[]): T {
  return withStream(hidden, stream, (random) => pick(random, items));
}
