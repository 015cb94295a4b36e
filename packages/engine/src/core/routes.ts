/** How many territory borders a group must cross to get somewhere (MOVE-3, MOVE-6, MOVE-7). */
import {
  ALL_LOCATION_IDS,
  locationInfo,
  PRINTED_STRONGHOLDS,
  territoryOf,
  type LocationId,
  type TerritoryId,
} from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { query, type TableView } from '../kernel/index.js';
import type { Table } from '../state/table.js';
import { annexesOf, inStorm, isClosed } from './presence.js';

/** The distance to a location that no route reaches. */
export const NO_ROUTE = 255;

/** Territories that this faction may neither move into nor through (CHOAM-21). */
export const barredTerritories = query<TerritoryId[], FactionId>('move-barred');

export function neighboursOf(table: Table, location: LocationId): readonly LocationId[] {
  const pointer = table.annexes[location];
  if (pointer) return [pointer];
  const hanging = annexesOf(table).filter((annex) => table.annexes[annex] === location);
  return hanging.length === 0 ? locationInfo(location).adjacent : [...locationInfo(location).adjacent, ...hanging];
}

/** The territories that a move of this faction cannot pass through. */
export function impassableFor(reader: TableView, seat: FactionId, advisors: boolean): TerritoryId[] {
  const closed = [...PRINTED_STRONGHOLDS, ...annexesOf(reader.table)].filter((territory) =>
    isClosed(reader, { seat, territory, advisors, passing: true }),
  );
  return barredTerritories(reader, closed, seat);
}

function search(table: Table, start: LocationId, impassable: readonly TerritoryId[]): Uint8Array {
  const distances = new Uint8Array(ALL_LOCATION_IDS.length).fill(NO_ROUTE);
  if (inStorm(table, start)) return distances;
  distances[locationInfo(start).index] = 0;
  const queue = [start];
  for (const here of queue) {
    const { territory, index } = locationInfo(here);
    const soFar = distances[index] ?? NO_ROUTE;
    if (soFar > 0 && impassable.includes(territory)) continue;
    for (const next of neighboursOf(table, here)) {
      const distance = soFar + (territoryOf(next) === territory ? 0 : 1);
      const nextIndex = locationInfo(next).index;
      if (distance >= (distances[nextIndex] ?? NO_ROUTE) || inStorm(table, next)) continue;
      distances[nextIndex] = distance;
      queue.push(next);
    }
  }
  return distances;
}

/** Games meet the same few boards again and again, so searches are remembered, up to a few megabytes. */
const searched = new Map<string, Uint8Array>();
const MOST_SEARCHES = 20_000;

/** Distances by `locationInfo(id).index`; read them only. A route may end in an impassable territory, but goes no further. */
export function distancesFrom(table: Table, start: LocationId, impassable: readonly TerritoryId[]): Uint8Array {
  let key = `${start} ${table.storm} ${impassable.join()}`;
  for (const annex in table.annexes) key += ` ${annex}@${table.annexes[annex]}`;
  let distances = searched.get(key);
  if (!distances) {
    if (searched.size >= MOST_SEARCHES) searched.clear();
    searched.set(key, (distances = search(table, start, impassable)));
  }
  return distances;
}

export const distanceTo = (distances: Uint8Array, to: LocationId): number =>
  distances[locationInfo(to).index] ?? NO_ROUTE;
