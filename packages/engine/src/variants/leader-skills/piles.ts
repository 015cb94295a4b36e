import { locationsOf, type LocationId, type TerritoryId } from '../../data/board.js';
import { spiceAt } from '../../state/spice.js';
import type { Table } from '../../state/table.js';

/** Spice blows in only one sector of each territory, so there is never a second pile to choose. */
export function pileIn(table: Table, territory: TerritoryId): LocationId | undefined {
  return locationsOf(territory).find((location) => spiceAt(table, location) > 0);
}
