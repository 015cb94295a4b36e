/** Lists used as bags: cards have identical copies. */

export function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
}

export const countOf = <T>(items: readonly T[], wanted: T): number => sum(items, (item) => Number(item === wanted));

export const distinct = <T>(items: readonly T[]): T[] => items.filter((item, index) => items.indexOf(item) === index);

/** `items` less one copy of each of `removed`. */
export const without = <T>(items: readonly T[], removed: readonly T[]): T[] =>
  removed.reduce<T[]>((rest, item) => (rest.includes(item) ? rest.toSpliced(rest.indexOf(item), 1) : rest), [...items]);

/** The whole numbers from `first` to `last`, inclusive. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
