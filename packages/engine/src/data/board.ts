import printed from './board.json' with { type: 'json' };
import type { FactionId } from './factions.js';
import { interned } from './ids.js';
import { RESERVES, WORLDS, WORLD_IDS } from './worlds.js';

/** Such as `pasty-mesa`. */
export type TerritoryId = string;
/** Such as `pasty-mesa:7`. A place with one location and no sector of its own has its territory's id. */
export type LocationId = string;
export type Terrain = 'sand' | 'rock' | 'stronghold' | 'polar' | 'site' | 'world' | 'reserves';

/** A territory, as printed. */
export interface Territory {
  id: TerritoryId;
  name: string;
  terrain: Terrain;
  sheltered: boolean;
  shelteredOnlyByShieldWall: boolean;
  locations: readonly LocationId[];
}

/** The part of a territory in one sector, or a place off the map. */
export interface Location {
  id: LocationId;
  /** Its place in `ALL_LOCATION_IDS`. */
  index: number;
  territory: TerritoryId;
  terrain: Terrain;
  sector: number | null;
  adjacent: readonly LocationId[];
  /** It hangs from a printed location (`table.annexes`) and takes that one's sector. */
  annex: boolean;
  /** False for reserves and Homeworlds. */
  onArrakis: boolean;
  native: FactionId | null;
}

export const SECTORS = 18;
export const CIRCLES: readonly number[] = printed.playerCircleSectors;
export const POLAR_SINK = 'polar-sink';
export const MOBILE_STRONGHOLD = 'hidden-mobile-stronghold';

const ANNEXES: readonly [TerritoryId, string, Terrain][] = [
  [MOBILE_STRONGHOLD, 'Hidden Mobile Stronghold', 'stronghold'],
  ['jacurutu-sietch', 'Jacurutu Sietch', 'stronghold'],
  ['cistern', 'Cistern', 'site'],
  ['ecological-testing-station', 'Ecological Testing Station', 'site'],
  ['shrine', 'Shrine', 'site'],
  ['orgiz-processing-station', 'Orgiz Processing Station', 'site'],
];

const territories = new Map<TerritoryId, Territory>();
const locations = new Map<LocationId, Location>();

for (const { name, terrain, sheltered, shelteredOnlyByShieldWall, ...territory } of printed.territories) {
  const id = interned(territory.id);
  const parts = printed.locations.filter((part) => part.territory === id);
  const ground = interned(terrain) as Terrain;
  territories.set(id, {
    id,
    name,
    terrain: ground,
    sheltered,
    shelteredOnlyByShieldWall,
    locations: parts.map((part) => interned(part.id)),
  });
  for (const { id: part, sector, adjacent } of parts) {
    locations.set(interned(part), {
      id: interned(part),
      index: locations.size,
      territory: id,
      terrain: ground,
      sector,
      adjacent: adjacent.map(interned),
      annex: false,
      onArrakis: true,
      native: null,
    });
  }
}

/** The 42 printed territories, and their 86 locations. */
export const TERRITORIES: readonly Territory[] = [...territories.values()];
export const LOCATIONS: readonly Location[] = [...locations.values()];

function addUnprinted(id: TerritoryId, name: string, terrain: Terrain, native: FactionId | null): void {
  const annex = terrain !== 'world' && terrain !== 'reserves';
  territories.set(id, { id, name, terrain, sheltered: true, shelteredOnlyByShieldWall: false, locations: [id] });
  locations.set(id, {
    id,
    index: locations.size,
    territory: id,
    terrain,
    sector: null,
    adjacent: [],
    annex,
    onArrakis: annex,
    native,
  });
}

for (const [id, name, terrain] of ANNEXES) addUnprinted(id, name, terrain, null);
for (const id of WORLD_IDS) addUnprinted(id, WORLDS[id].name, 'world', WORLDS[id].native);
addUnprinted(RESERVES, 'Reserves', 'reserves', null);

export const ALL_TERRITORY_IDS: readonly TerritoryId[] = [...territories.keys()];
export const ALL_LOCATION_IDS: readonly LocationId[] = [...locations.keys()];
export const PRINTED_LOCATION_IDS: readonly LocationId[] = LOCATIONS.map(({ id }) => id);

const withTerrain = (terrain: Terrain): TerritoryId[] =>
  TERRITORIES.filter((each) => each.terrain === terrain).map(({ id }) => id);
export const PRINTED_STRONGHOLDS: readonly TerritoryId[] = withTerrain('stronghold');
export const CITIES: readonly TerritoryId[] = ['arrakeen', 'carthag'];
export const SAND_TERRITORIES: readonly TerritoryId[] = withTerrain('sand');

/** A location by its id, printed or not. Throws on an unknown id. */
export function locationInfo(id: LocationId): Location {
  const location = locations.get(id);
  if (!location) throw new Error(`No location "${id}"`);
  return location;
}

/** A territory by its id, printed or not. Throws on an unknown id. */
export function territoryInfo(id: TerritoryId): Territory {
  const territory = territories.get(id);
  if (!territory) throw new Error(`No territory "${id}"`);
  return territory;
}

export const territoryOf = (location: LocationId): TerritoryId => locationInfo(location).territory;

/** Users are handed frozen lists, which are slow to read, so the rules keep their own. */
const PARTS = new Map([...territories].map(([id, territory]) => [id, [...territory.locations]]));

export const locationsOf = (territory: TerritoryId): readonly LocationId[] =>
  PARTS.get(territory) ?? territoryInfo(territory).locations;

/** The sector `distance` further in the storm's direction. */
export const sectorAfter = (sector: number, distance: number): number => ((sector - 1 + distance) % SECTORS) + 1;

export const PRINTED_SPICE_BLOWS = printed.spiceCards.map(({ territory, location, amount }) => ({
  territory: interned(territory),
  location: interned(location),
  amount,
}));
export const SHAI_HULUD_COUNT = printed.shaiHuludCards;
