import type { Weight } from './bot.js';

export const weight = (value: number, min: number, max: number): Weight => ({ value, min, max });

/** The plain numbers that policies read. */
export type ValuesOf<Declared> = Readonly<Record<keyof Declared, number>>;

export function valuesOf<Declared extends Record<string, Weight>>(
  declared: Declared,
  overrides: Readonly<Record<string, number>> = {},
): ValuesOf<Declared> {
  const values = Object.entries(declared).map(([name, { value }]) => [name, overrides[name] ?? value]);
  return Object.fromEntries(values) as ValuesOf<Declared>;
}
