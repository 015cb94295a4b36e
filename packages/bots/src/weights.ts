import type { Weight } from './bot.js';

export const weight = (value: number, min: number, max: number): Weight => ({ value, min, max });

/** The plain numbers that policies read. */
export type ValuesOf<Declared> = Readonly<Record<keyof Declared, number>>;

export function valuesOf<Declared extends Record<string, Weight>>(
  declared: Declared,
  overrides: Readonly<Record<string, number>> = {},
): ValuesOf<Declared> {
  const values = Object.entries(declared).map(([name, { value }]) => [name, overrides[name] ?? value]);
  return joined(Object.fromEntries(values) as ValuesOf<Declared>, {});
}

/** Both sets as one. A spread would give each result a layout of its own, and slow every policy that reads it. */
export const joined = <One extends object, Other extends object>(one: One, other: Other): One & Other =>
  Object.assign({}, one, other);
