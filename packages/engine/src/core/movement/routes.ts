/** How many territory borders a group must cross to get somewhere (MOVE-3, MOVE-6, MOVE-7). */
import {
  ALL_LOCATION_IDS,
  locationInfo,
  locationsOf,
  PRINTED_STRONGHOLDS,
  SECTORS,
  territoryOf,
  type Location,
  type LocationId,
  type TerritoryId,
} from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { query, type TableView } from '../../kernel/index.js';
import type { Table } from '../../state/table.js';
import { annexesOf, inStorm, isClosed } from '../presence.js';

/** The distance to a location that no route reaches. */
export const NO_ROUTE = 255;

/** Territories that this faction may neither move into nor through (CHOAM-21). */
export const barredTerritories = query<TerritoryId[], FactionId>('move-barred').inOrder('CHOAM-21');

export function neighboursOf(table: Table, location: LocationId): readonly LocationId[] {
  const pointer = table.annexes[location];
  if (pointer) return [pointer];
  const hanging = annexesOf(table).filter((annex) => table.annexes[annex] === location);
  return hanging.length === 0 ? locationInfo(location).adjacent : [...locationInfo(location).adjacent, ...hanging];
}

const STRONGHOLD_LOCATIONS = PRINTED_STRONGHOLDS.flatMap(locationsOf);

/** The territories that a move of this faction cannot pass through. */
export function impassableFor(reader: TableView, seat: FactionId, advisors: boolean): TerritoryId[] {
  const { table } = reader;
  const closed: TerritoryId[] = [];
  for (const place of [...STRONGHOLD_LOCATIONS, ...annexesOf(table)]) {
    let groups = 0;
    for (const { location } of table.forces) if (location === place) groups++;
    if (groups < 2) continue;
    const territory = territoryOf(place);
    if (isClosed(reader, { seat, territory, advisors, passing: true })) closed.push(territory);
  }
  return barredTerritories(reader, closed, seat);
}

const NEIGHBOURS = ALL_LOCATION_IDS.map((id) => locationInfo(id).adjacent.map(locationInfo));

/** Over the printed board alone. */
function search(start: LocationId, storm: number | null, impassable: readonly TerritoryId[]): Uint8Array {
  const distances = new Uint8Array(ALL_LOCATION_IDS.length).fill(NO_ROUTE);
  const isClear = ({ sector }: Location): boolean => storm === null || sector !== storm;
  const queue = [locationInfo(start)].filter(isClear);
  for (const { index } of queue) distances[index] = 0;
  for (const { territory, index } of queue) {
    const soFar = distances[index] ?? NO_ROUTE;
    if (soFar > 0 && impassable.includes(territory)) continue;
    for (const next of NEIGHBOURS[index] ?? []) {
      const distance = soFar + (next.territory === territory ? 0 : 1);
      if (distance >= (distances[next.index] ?? NO_ROUTE) || !isClear(next)) continue;
      distances[next.index] = distance;
      queue.push(next);
    }
  }
  return distances;
}

/** Games meet the same few boards again and again, so searches are remembered, up to a few megabytes. */
const searched = new Map<string | number, Uint8Array>();
const MOST_SEARCHES = 20_000;

function printedDistances(start: LocationId, storm: number | null, impassable: readonly TerritoryId[]): Uint8Array {
  const board = locationInfo(start).index * (SECTORS + 1) + (storm ?? 0);
  const key = impassable.length === 0 ? board : `${board} ${impassable.join()}`;
  let distances = searched.get(key);
  if (!distances) {
    if (searched.size >= MOST_SEARCHES) searched.clear();
    searched.set(key, (distances = search(start, storm, impassable)));
  }
  return distances;
}

const oneFurther = (distance: number): number => Math.min(NO_ROUTE, distance + 1);

/**
 * Distances by `locationInfo(id).index`; read them only. A route may end in an impassable territory, but goes no further.
 * An annex is a dead end one border beyond its pointer, so it never shortens another route.
 * With `storm` null, routes ignore the storm.
 */
export function distancesFrom(
  table: Table,
  start: LocationId,
  impassable: readonly TerritoryId[],
  storm = table.storm,
): Uint8Array {
  const annexes = annexesOf(table);
  const outside = table.annexes[start];
  const printed = printedDistances(outside ?? start, storm, impassable);
  if (annexes.length === 0) return printed;

  const distances = outside ? printed.map(oneFurther) : printed.slice();
  const leadsOn = (location: LocationId): boolean =>
    distanceTo(distances, location) === 0 || !impassable.includes(territoryOf(location));
  if (outside && !leadsOn(outside)) distances.fill(NO_ROUTE);
  for (const annex of annexes) {
    const pointer = table.annexes[annex] ?? annex;
    distances[locationInfo(annex).index] = leadsOn(pointer) ? oneFurther(distanceTo(distances, pointer)) : NO_ROUTE;
  }
  if (outside && !inStorm(table, start)) distances[locationInfo(start).index] = 0;
  return distances;
}

export const distanceTo = (distances: Uint8Array, to: LocationId): number =>
  distances[locationInfo(to).index] ?? NO_ROUTE;
