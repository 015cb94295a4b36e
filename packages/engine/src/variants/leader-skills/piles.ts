import { locationsOf, spiceAt, type LocationId, type Table, type TerritoryId } from '../../authoring.js';

/** Spice blows in only one sector of each territory, so there is never a second pile to choose. */
export function pileIn(table: Table, territory: TerritoryId): LocationId | undefined {
  return locationsOf(territory).find((location) => spiceAt(table, location) > 0);
}
