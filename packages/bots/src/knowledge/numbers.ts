import type { Random } from '@arrakis/engine';

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/**
 * A smooth step from 0 to 1 that is one half at 0, about 0.72 at 1 and 0.92 at 3. Unlike `Math.exp`, `Math.sqrt` gives
 * the same bits in every JavaScript engine, so a bot plays the same game in Node and in a browser.
 */
export const chanceOf = (lead: number): number => 0.5 + (0.5 * lead) / Math.sqrt(4 + lead * lead);

/** The first item with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let chosen: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (!(value > highest)) continue;
    chosen = item;
    highest = value;
  }
  return chosen;
}

/** Highest score first. Each item is scored once. */
export function ranked<T>(items: readonly T[], score: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, value: score(item) }))
    .sort((a, b) => b.value - a.value)
    .map(({ item }) => item);
}

/** A whole number from 0 to `count` − 1. */
export const below = (random: Random, count: number): number => Math.floor(random() * count);
