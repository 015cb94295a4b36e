/** Forces as the buckets of an allocation field, whose keys are `location/kind`. */
import { ALL_LOCATION_IDS } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { interned, must } from '../data/ids.js';
import { counted } from '../data/names.js';
import type { Allocation, Bucket } from '../kernel/index.js';
import { FORCE_KINDS, type ForceGroup, type ForceKind, type Tokens } from '../state/atoms.js';
import { countForces } from '../state/forces.js';

/** Every key is made once: building and splitting strings on the hot path costs more than looking them up. */
const KEYS = new Map(
  ALL_LOCATION_IDS.map((location) => [
    location,
    Object.fromEntries(FORCE_KINDS.map((kind) => [kind, interned(`${location}/${kind}`)])),
  ]),
);
const BUCKETS = new Map<string, Pick<ForceGroup, 'location' | 'kind'>>(
  ALL_LOCATION_IDS.flatMap((location) =>
    FORCE_KINDS.map((kind) => [interned(`${location}/${kind}`), { location, kind }]),
  ),
);

export const bucketKey = ({ location, kind }: Pick<ForceGroup, 'location' | 'kind'>): string =>
  must(KEYS.get(location)?.[kind], 'a location and a kind of force');

export const bucketsOf = (groups: readonly ForceGroup[]): Bucket[] =>
  groups.map((group) => ({ key: bucketKey(group), max: group.count }));

export function allocationOf(groups: readonly ForceGroup[]): Record<string, number> {
  const allocation: Record<string, number> = {};
  for (const group of groups) allocation[bucketKey(group)] = group.count;
  return allocation;
}

/** The forces that the `forces` field of a faction's action names, by `location/kind`. */
export function groupsOf(faction: FactionId, allocation: Allocation): ForceGroup[] {
  const groups: ForceGroup[] = [];
  for (const key in allocation) {
    const { location, kind } = must(BUCKETS.get(key), 'the key of a bucket of forces');
    groups.push({ faction, location, kind, count: allocation[key] ?? 0 });
  }
  return groups;
}

/** For forces that are in no location, such as those in the Tanks, the keys are just `regular` and `elite`. */
export function tokenBuckets({ regular, elite }: Tokens): Bucket[] {
  return [
    { key: 'regular', max: regular },
    { key: 'elite', max: elite },
  ].filter(({ max }) => max > 0);
}

export const tokensIn = ({ regular = 0, elite = 0 }: Allocation): Tokens => ({ regular, elite });

/** Forces in words: "5 forces (2 elite)", "1 advisor", "a No-Field token and 2 forces". */
export function forcesPhrase(groups: readonly ForceGroup[]): string {
  const of = (kind: ForceKind): number => countForces(groups.filter((group) => group.kind === kind));
  const fighters = of('regular') + of('elite');
  const parts = [
    of('no-field') > 0 ? 'a No-Field token' : '',
    fighters > 0 ? `${counted(fighters, 'force')}${of('elite') > 0 ? ` (${of('elite')} elite)` : ''}` : '',
    of('advisor') > 0 ? counted(of('advisor'), 'advisor') : '',
  ];
  return parts.filter(Boolean).join(' and ') || 'no forces';
}
