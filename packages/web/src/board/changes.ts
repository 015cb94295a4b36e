import { locationInfo, type FactionId, type View } from '@arrakis/engine';

type Table = View['table'];

export interface Changes {
  /** Forces that went from one location to another. A location may be off the map. */
  journeys: { faction: FactionId; from: string; to: string }[];
  /** Forces that left the map for the Tanks. */
  losses: { faction: FactionId; location: string; count: number }[];
}

/** What happened to the forces between two views, worked out from the tables alone so that it covers every power. */
export function changesBetween(before: Table, after: Table): Changes {
  const changes: Changes = { journeys: [], losses: [] };
  for (const faction of after.order) {
    const shift = new Map<string, number>();
    const tally = (table: Table, sign: number): void => {
      for (const { faction: owner, location, count } of table.forces) {
        if (owner === faction) shift.set(location, (shift.get(location) ?? 0) + sign * count);
      }
    };
    tally(before, -1);
    tally(after, 1);
    const left = [...shift].filter(([, count]) => count < 0);
    const reached = [...shift].filter(([, count]) => count > 0);
    const dead = (table: Table): number =>
      (table.factions[faction]?.tanks.regular ?? 0) + (table.factions[faction]?.tanks.elite ?? 0);

    if (dead(after) > dead(before)) {
      for (const [location, count] of left) {
        if (locationInfo(location).onArrakis) changes.losses.push({ faction, location, count: -count });
      }
    } else {
      for (const [to, count] of reached) {
        const exact = left.filter(([, gone]) => gone === -count).slice(0, 1);
        for (const [from] of exact.length > 0 ? exact : left) changes.journeys.push({ faction, from, to });
      }
    }
  }
  return changes;
}
