import { FACTION_IDS, legalModules } from '@arrakis/engine';
import { coverageIds } from '@arrakis/engine/host';
import { ALL_LOCATION_IDS, ALL_TERRITORY_IDS, CARD_IDS, LEADER_IDS } from './ids.js';

export type Value = string | number | boolean | null;

/** Ends a path. */
export const END = '(end)';
const NUMBERS = 100;
const SPARES = 128;

/** An action's id ends in its type. Steps' ids look the same, so some of these tokens are never offered. */
const ACTION_TYPES = (['basic', 'advanced'] as const)
  .flatMap((rules) => coverageIds({ rules, factions: FACTION_IDS, modules: legalModules(rules) }))
  .map((id) => id.slice(id.lastIndexOf('/') + 1))
  .sort();

const named: Value[] = [
  ...Array.from({ length: NUMBERS }, (_, number) => number),
  ...[END, true, false, null],
  ...new Set<string>([
    ...ACTION_TYPES,
    ...FACTION_IDS,
    ...CARD_IDS,
    ...LEADER_IDS,
    ...ALL_TERRITORY_IDS,
    ...ALL_LOCATION_IDS,
  ]),
];
const tokenByValue = new Map(named.map((value, token) => [value, token]));

/** What each token means. A number below 100 is its own token. Values with no token of their own take the spares in order. */
export const TOKENS: readonly Value[] = [...named, ...Array.from({ length: SPARES }, (_, spare) => `(spare ${spare})`)];

export const tokenOf = (value: Value): number | undefined => tokenByValue.get(value);

/** The options by token. Any beyond the spares, as in a bid of several hundred, are left out. */
export function byToken(options: readonly Value[]): Map<number, Value> {
  let spare = named.length;
  const entries = options.map((value): [number, Value] => [tokenOf(value) ?? spare++, value]);
  return new Map(entries.filter(([token]) => token < TOKENS.length));
}
