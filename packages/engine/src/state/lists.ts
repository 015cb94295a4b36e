/** Lists used as bags: cards have identical copies. */

export function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
}

/** `includes` as a plain loop, which the compiler inlines. For the short lists of ids that the rules search all the time. */
export function isIn<T>(items: readonly T[], wanted: T): boolean {
  for (let index = 0; index < items.length; index++) if (items[index] === wanted) return true;
  return false;
}

export function countOf<T>(items: readonly T[], wanted: T): number {
  let count = 0;
  for (const item of items) if (item === wanted) count++;
  return count;
}

/** Unlike `splice`, it makes no list of what was removed. */
function removeAt(items: unknown[], index: number): void {
  for (let at = index + 1; at < items.length; at++) items[at - 1] = items[at];
  items.pop();
}

/** Removes one copy in place, and says whether there was one. */
export function removeOne<T>(items: T[], item: T): boolean {
  const index = items.indexOf(item);
  if (index >= 0) removeAt(items, index);
  return index >= 0;
}

/** `items` less one copy of each of `removed`. */
export function without<T>(items: readonly T[], removed: readonly T[]): T[] {
  const rest = items.slice();
  for (const item of removed) removeOne(rest, item);
  return rest;
}

/** Each item as often as the list that has more of it. */
export function union<T>(first: readonly T[], second: readonly T[]): T[] {
  return [...first, ...without(second, first)];
}

export function distinct<T>(items: readonly T[]): T[] {
  const found: T[] = [];
  for (const item of items) if (!isIn(found, item)) found.push(item);
  return found;
}

/** The whole numbers from `first` to `last`, inclusive. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let n = first; n <= last; n++) numbers.push(n);
  return numbers;
}

/**
 * Each item that fits with those kept before it. Whatever fits must still fit with an item taken out. `fit` may be
 * costly and most lists fit whole, so runs of items are tried before single ones.
 */
export function keepInOrder<T>(items: readonly T[], fit: (together: T[]) => boolean, kept: T[] = []): T[] {
  if (items.length === 0) return kept;
  const together = [...kept, ...items];
  if (fit(together)) return together;
  if (items.length === 1) return kept;
  const half = Math.ceil(items.length / 2);
  return keepInOrder(items.slice(half), fit, keepInOrder(items.slice(0, half), fit, kept));
}
