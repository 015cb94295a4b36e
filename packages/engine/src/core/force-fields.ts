/** Forces as the buckets of an allocation field, whose keys are `location/kind`. */
import type { FactionId } from '../data/factions.js';
import { counted } from '../data/names.js';
import type { Allocation, Bucket } from '../kernel/index.js';
import type { ForceGroup, ForceKind, Tokens } from '../state/atoms.js';
import { countForces } from '../state/forces.js';

export const bucketKey = ({ location, kind }: Pick<ForceGroup, 'location' | 'kind'>): string => `${location}/${kind}`;

export const bucketsOf = (groups: readonly ForceGroup[]): Bucket[] =>
  groups.map((group) => ({ key: bucketKey(group), max: group.count }));

export const allocationOf = (groups: readonly ForceGroup[]): Record<string, number> =>
  Object.fromEntries(groups.map((group) => [bucketKey(group), group.count]));

export function groupsOf(faction: FactionId, allocation: Allocation): ForceGroup[] {
  const groups: ForceGroup[] = [];
  for (const key in allocation) {
    const slash = key.indexOf('/');
    groups.push({
      faction,
      location: key.slice(0, slash),
      kind: key.slice(slash + 1) as ForceKind,
      count: allocation[key] ?? 0,
    });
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

/** "5 forces (2 elite)", "1 advisor", "a No-Field token and 2 forces". */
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
