import { SECTORS, sectorAfter } from '../data/board.js';
import { defineModule } from '../kernel/index.js';
import type { ForceGroup } from '../state/atoms.js';
import { range } from '../state/lists.js';
import type { Table } from '../state/table.js';
import { isSheltered, sectorOf } from './presence.js';

export const stormPath = defineModule('storm-path');

/** Weather Control has named the distance, so nothing else may change it (DISC-24). */
export const distanceIsSet = stormPath.lasting('storm-distance-set');

/** STORM-2 and STORM-7: the sectors that a move of this distance hits, in order. */
export function sectorsHit({ storm }: Table, distance: number): number[] {
  if (storm === null) return [(distance % SECTORS) + 1];
  return distance === 0 ? [storm] : range(1, distance).map((step) => sectorAfter(storm, step));
}

/** The forces in the way of a storm move, before any power saves some (STORM-8). The default is the coming move. */
export function exposedToStorm(table: Table, distance = table.stormDistance ?? 0): ForceGroup[] {
  const sectors = sectorsHit(table, distance);
  return table.forces.filter(
    ({ location }) => !isSheltered(table, location) && sectors.includes(sectorOf(table, location) ?? 0),
  );
}
