/** Who is where, as the rules count it. Advisors have forces in a territory but do not occupy it (BG-15). */
import {
  CITIES,
  locationInfo,
  locationsOf,
  POLAR_SINK,
  PRINTED_LOCATION_IDS,
  PRINTED_STRONGHOLDS,
  TERRITORIES,
  territoryInfo,
  territoryOf,
  type LocationId,
  type TerritoryId,
} from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { locationName, territoryName } from '../data/names.js';
import { defineModule, query, refuse, type Refusal, type TableView } from '../kernel/index.js';
import type { ForceGroup } from '../state/atoms.js';
import { forcesIn, isAmong } from '../state/forces.js';
import { allyOf, areEnemies, type Table } from '../state/table.js';

export const presenceRules = defineModule('presence');

/** The forces that occupy a territory, so not advisors: of one faction, or of all. */
export function presence(table: Table, territory: TerritoryId, faction?: FactionId): ForceGroup[] {
  return forcesIn(table, territory, faction).filter(({ kind }) => kind !== 'advisor');
}

export function occupies(table: Table, faction: FactionId, territory: TerritoryId): boolean {
  const parts = locationsOf(territory);
  return table.forces.some((group) => group.faction === faction && group.kind !== 'advisor' && isAmong(group, parts));
}

/** The factions that occupy a territory. Advisors do not. */
export function occupants(table: Table, territory: TerritoryId): FactionId[] {
  const parts = locationsOf(territory);
  const found: FactionId[] = [];
  for (const group of table.forces) {
    if (isAmong(group, parts) && group.kind !== 'advisor' && !found.includes(group.faction)) found.push(group.faction);
  }
  return found;
}

/** Advisors count. */
export function hasForcesIn(table: Table, faction: FactionId, territory: TerritoryId): boolean {
  const parts = locationsOf(territory);
  return table.forces.some((group) => group.faction === faction && isAmong(group, parts));
}

/** Whether this faction's side occupies it while no enemy does. */
export function sideControls(table: Table, faction: FactionId, territory: TerritoryId): boolean {
  const there = occupants(table, territory);
  return there.length > 0 && there.every((other) => !areEnemies(table, faction, other));
}

const CITY_LOCATIONS = CITIES.flatMap(locationsOf);

/** Arrakeen or Carthag gives ornithopters (MOVE-5) and the higher collection rate (COLLECT-2). */
export function holdsCity({ table }: TableView, faction: FactionId): boolean {
  return table.forces.some(
    (group) => group.faction === faction && group.kind !== 'advisor' && isAmong(group, CITY_LOCATIONS),
  );
}

/** The mobile stronghold and the sites that are on the board. Each is its own territory and its only location. */
export const annexesOf = (table: Table): LocationId[] => Object.keys(table.annexes);

/** The strongholds now on the board: the printed five, the mobile stronghold and any that has been discovered. */
export function strongholdsOf(table: Table): readonly TerritoryId[] {
  const annexes = annexesOf(table);
  return annexes.length === 0
    ? PRINTED_STRONGHOLDS
    : [...PRINTED_STRONGHOLDS, ...annexes.filter((id) => locationInfo(id).terrain === 'stronghold')];
}

/** Every location of Arrakis as the board now stands. */
export function boardLocations(table: Table): readonly LocationId[] {
  const annexes = annexesOf(table);
  return annexes.length === 0 ? PRINTED_LOCATION_IDS : [...PRINTED_LOCATION_IDS, ...annexes];
}

export const boardTerritories = (table: Table): TerritoryId[] => [
  ...TERRITORIES.map(({ id }) => id),
  ...annexesOf(table),
];

export function sectorOf(table: Table, location: LocationId): number | null {
  const { annex, sector } = locationInfo(location);
  const pointer = annex ? table.annexes[location] : undefined;
  return pointer ? locationInfo(pointer).sector : sector;
}

/** Whether a location is in the storm's sector. */
export const inStorm = (table: Table, location: LocationId): boolean =>
  table.storm !== null && sectorOf(table, location) === table.storm;

/** Whether the storm spares the forces in a location (STORM-9, STORM-10). */
export function isSheltered(table: Table, location: LocationId): boolean {
  const { sheltered, shelteredOnlyByShieldWall } = territoryInfo(territoryOf(location));
  return sheltered && (table.shieldWall || !shelteredOnlyByShieldWall);
}

/** What the storm stops (STORM-12), where a rule can lift that. A battle is nobody's own doing. */
export type Doing = { act: 'move' | 'ride' | 'replacement'; seat: FactionId } | { act: 'battle' };

export const stormBlocks = query<boolean, Doing>('storm-blocks').inOrder('HOUSE-9', 'HOUSE-10');

export const isStormbound = (reader: TableView, location: LocationId, doing: Doing): boolean =>
  inStorm(reader.table, location) && stormBlocks(reader, true, doing);

export function stormRefusal(table: Table, location: LocationId): Refusal | null {
  return inStorm(table, location) ? refuse('in-storm', () => `${locationName(location)} is in the storm`) : null;
}

export interface Entry {
  seat: FactionId;
  territory: TerritoryId;
  /** The entering forces are advisors now. */
  advisors: boolean;
  /** They only pass through. */
  passing: boolean;
}

/** The factions that count toward the limit of two, as the entrant finds them (ECAZ-34). */
export const limitedOccupants = query<FactionId[], FactionId>('limited-occupants').inOrder('ECAZ-34');
/** Asked of a full territory, which a power may open. */
export const closedToEntry = query<boolean, Entry>('closed-to-entry').inOrder('BG-20');

function hasLimit(territory: TerritoryId): boolean {
  const { terrain } = territoryInfo(territory);
  return terrain === 'stronghold' || terrain === 'site';
}

/** Whether two other factions occupy a stronghold, whatever the entrant's forces would be there. */
export function isFull(reader: TableView, seat: FactionId, territory: TerritoryId): boolean {
  if (!hasLimit(territory)) return false;
  const all = occupants(reader.table, territory);
  if (all.length < 2) return false;
  const there = limitedOccupants(reader, all, seat);
  return there.length >= 2 && !there.includes(seat);
}

/** SHIP-5 and MOVE-7. */
export const isClosed = (reader: TableView, entry: Entry): boolean =>
  isFull(reader, entry.seat, entry.territory) && closedToEntry(reader, true, entry);

export function occupancyRefusal(
  reader: TableView,
  seat: FactionId,
  territory: TerritoryId,
  advisors = false,
): Refusal | null {
  if (!isClosed(reader, { seat, territory, advisors, passing: false })) return null;
  return refuse('territory-closed', () => `${territoryName(territory)} already holds two other factions`);
}

export const allySharing = query<boolean, { seat: FactionId; territory: TerritoryId }>('ally-sharing').inOrder(
  'ECAZ-33',
);

/** Whether the ally has forces there, advisors included, in a territory that the two may not share. */
export function allyIsThere(reader: TableView, seat: FactionId, territory: TerritoryId): boolean {
  const ally = allyOf(reader.table, seat);
  return (
    ally !== null &&
    hasForcesIn(reader.table, ally, territory) &&
    !allySharing(reader, territory === POLAR_SINK, { seat, territory })
  );
}

/** Asked where the ally is there: whether the two still count as meeting (ALLY-11). */
export const alliesMeet = query<boolean, Omit<Entry, 'passing'>>('allies-meet').inOrder('HOUSE-7');

/** Whether this faction may not stay there for its ally (ALLY-8 to ALLY-11). With `advisors`, all that enter are such. */
export const allyIsInTheWay = (reader: TableView, seat: FactionId, territory: TerritoryId, advisors = false): boolean =>
  allyIsThere(reader, seat, territory) && alliesMeet(reader, true, { seat, territory, advisors });

export function allyRefusal(
  reader: TableView,
  seat: FactionId,
  territory: TerritoryId,
  advisors = false,
): Refusal | null {
  return allyIsInTheWay(reader, seat, territory, advisors)
    ? refuse('ally-there', () => `Your ally has forces in ${territoryName(territory)}`)
    : null;
}

/** The limits on ending a move, a ride or any placement that may not rest beside the ally. */
export function landingRefusal(
  reader: TableView,
  seat: FactionId,
  to: LocationId,
  act?: 'ride' | 'replacement',
): Refusal | null {
  const territory = territoryOf(to);
  return (
    (act && !isStormbound(reader, to, { act, seat }) ? null : stormRefusal(reader.table, to)) ??
    occupancyRefusal(reader, seat, territory) ??
    allyRefusal(reader, seat, territory)
  );
}

presenceRules.invariant((game, report) => {
  const { table } = game;
  for (const territory of [...PRINTED_STRONGHOLDS, ...annexesOf(table)]) {
    if (occupants(table, territory).length > occupancyAllowed(game, 2, territory))
      report('table.forces', `${territory} is over-occupied`);
  }
});

/** The most factions that a stronghold can have come to hold by the rules. */
export const occupancyAllowed = query<number, TerritoryId>('occupancy-allowed').inOrder('ECAZ-37');
