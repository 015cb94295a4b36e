/** Custody of forces: every change to `table.forces` or the Tanks goes through here. */
import { locationInfo, locationsOf, type LocationId, type TerritoryId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { homeOf, RESERVES } from '../data/worlds.js';
import type { ForceGroup, ForceKind, Tokens } from './atoms.js';
import { isIn } from './lists.js';
import { statusOf, type Table } from './table.js';

export type TokenKind = keyof Tokens;
export const TOKEN_KINDS: readonly TokenKind[] = ['regular', 'elite'];

export const tokenKind = (kind: ForceKind): TokenKind => (kind === 'elite' ? 'elite' : 'regular');
export const tokenCount = ({ regular, elite }: Tokens): number => regular + elite;

/** How many forces there are in these groups. A face-down No-Field token counts as one. */
export function countForces(groups: readonly ForceGroup[]): number {
  let total = 0;
  for (const group of groups) total += group.count;
  return total;
}

/** A face-down No-Field is no token, so it is left out. */
export function tokensOf(groups: readonly ForceGroup[]): Tokens {
  const tokens = { regular: 0, elite: 0 };
  for (const { kind, count } of groups) if (kind !== 'no-field') tokens[tokenKind(kind)] += count;
  return tokens;
}

/** HOME-3: a faction's reserves are its forces on its own worlds. */
export function isHome(faction: FactionId, location: LocationId): boolean {
  return location === RESERVES || locationInfo(location).native === faction;
}

/**
 * A faction's reserves, which with Homeworlds stand on its own worlds. The groups are the table's own: copy one to keep
 * it.
 */
export function reservesOf(table: Table, faction: FactionId): ForceGroup[] {
  return table.forces.filter((group) => group.faction === faction && isHome(faction, group.location));
}

export function forcesOnArrakis(table: Table, faction: FactionId): ForceGroup[] {
  return table.forces.filter((group) => group.faction === faction && locationInfo(group.location).onArrakis);
}

export const isAmong = ({ location }: ForceGroup, locations: readonly LocationId[]): boolean =>
  isIn(locations, location);

/** Every force in a territory, advisors too: of one faction, or of all. */
export function forcesIn(table: Table, territory: TerritoryId, faction?: FactionId): ForceGroup[] {
  const parts = locationsOf(territory);
  const found: ForceGroup[] = [];
  for (const group of table.forces)
    if ((faction === undefined || group.faction === faction) && isAmong(group, parts)) found.push(group);
  return found;
}

export const withCount = ({ faction, location, kind }: ForceGroup, count: number): ForceGroup => ({
  faction,
  location,
  kind,
  count,
});

export const copyGroups = (groups: readonly ForceGroup[]): ForceGroup[] =>
  groups.map((group) => withCount(group, group.count));

function find(table: Table, faction: FactionId, location: LocationId, kind: ForceKind): ForceGroup | undefined {
  return table.forces.find((group) => group.faction === faction && group.location === location && group.kind === kind);
}

export function countAt(table: Table, faction: FactionId, location: LocationId, kind: ForceKind): number {
  return find(table, faction, location, kind)?.count ?? 0;
}

/** A No-Field token about to be shipped is said to be at home, though it is in no group there. */
const isUnplacedToken = ({ faction, location, kind }: ForceGroup): boolean =>
  kind === 'no-field' && isHome(faction, location);

/** How many of these forces are still where they were declared to be. */
export function countPresent(table: Table, group: ForceGroup): number {
  const { faction, location, kind, count } = group;
  return isUnplacedToken(group) ? count : Math.min(count, countAt(table, faction, location, kind));
}

/** Whether all these forces are still where they were declared to be. */
export function arePresent(table: Table, groups: readonly ForceGroup[]): boolean {
  return groups.every((group) => countPresent(table, group) === group.count);
}

/** One half of a transfer. Use it alone only in setup and for a No-Field token. */
export function addForces(
  table: Table,
  faction: FactionId,
  location: LocationId,
  kind: ForceKind,
  count: number,
): void {
  if (count === 0) return;
  const group = find(table, faction, location, kind);
  if (group) group.count += count;
  else table.forces.push({ faction, location, kind, count });
}

/** The other half. */
export function removeForces(table: Table, { faction, location, kind, count }: ForceGroup): void {
  if (count === 0) return;
  const group = find(table, faction, location, kind);
  if (!group || group.count < count) throw new Error(`${faction} has no ${count} ${kind} forces in ${location}`);
  if (group.count > count) group.count -= count;
  else table.forces.splice(table.forces.indexOf(group), 1);
}

export function relocate(table: Table, group: ForceGroup, to: LocationId, kind: ForceKind = group.kind): void {
  const { faction, count } = group;
  if (!isUnplacedToken(group)) removeForces(table, group);
  addForces(table, faction, to, kind, count);
}

function tokenKindOf(group: ForceGroup): TokenKind {
  if (group.kind === 'no-field') throw new Error('A No-Field token must be revealed before it leaves the board');
  return tokenKind(group.kind);
}

export function returnToReserves(table: Table, group: ForceGroup): void {
  const kind = tokenKindOf(group);
  relocate(table, group, homeOf(table.config, group.faction, kind), kind);
}

export function sendToTanks(table: Table, group: ForceGroup): void {
  statusOf(table, group.faction).tanks[tokenKindOf(group)] += group.count;
  removeForces(table, group);
}

/** Out of the Tanks: into reserves, unless a location is given. */
export function takeFromTanks(table: Table, faction: FactionId, forces: Tokens, to?: LocationId): void {
  const { tanks } = statusOf(table, faction);
  for (const kind of TOKEN_KINDS) {
    if (tanks[kind] < forces[kind]) throw new Error(`${faction} has no ${forces[kind]} ${kind} forces in the Tanks`);
    tanks[kind] -= forces[kind];
    addForces(table, faction, to ?? homeOf(table.config, faction, kind), kind, forces[kind]);
  }
}

/** The first `wanted` tokens of each kind out of these groups, or as many as there are. */
export function pickTokens(groups: readonly ForceGroup[], wanted: Tokens): ForceGroup[] {
  const left = { ...wanted };
  const picked: ForceGroup[] = [];
  for (const group of groups) {
    const count = group.kind === 'no-field' ? 0 : Math.min(group.count, left[tokenKind(group.kind)]);
    if (count > 0) picked.push(withCount(group, count));
    left[tokenKind(group.kind)] -= count;
  }
  return picked;
}
