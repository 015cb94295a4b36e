/** A phone shows too little of the map to read it all, so it shows the part that matters. */
import { BOARD, locationInfo, territoryInfo, type TerritoryId, type View } from '@arrakis/engine';
import { LAYOUT, type Point } from './geometry';
import type { MapChoice } from './mapChoice';

/** A square of the map: its top left corner, and how many times it is enlarged. */
export interface Frame extends Point {
  zoom: number;
}

export const MAP_SIZE = 1000;
export const WHOLE_MAP: Frame = { x: 0, y: 0, zoom: 1 };

const CLOSEST = 2.6;
/** A smaller zoom than this would cut off the rim, and gain nothing. */
const LEAST_WORTHWHILE = 1.3;
/** Room around the subject, for its tokens, its name and a glimpse of its neighbours. */
const MARGIN = 105;
const LONGEST_STORM = 6;

const locationsOf = (territory: TerritoryId): readonly string[] => territoryInfo(territory).locations;

function stormPath(storm: number): string[] {
  const { length } = LAYOUT.sectors;
  const isAhead = (location: string): boolean => {
    const { sector } = locationInfo(location);
    return sector !== null && (sector - storm + length) % length <= LONGEST_STORM;
  };
  return BOARD.territories.flatMap(({ locations }) => locations.filter(isAhead));
}

/** The locations that the decision in hand is about. None if it is about no part of the map more than another. */
export function subjectOf(
  { table, prompt }: View,
  choice: MapChoice | null,
  marks: readonly TerritoryId[] = [],
): string[] {
  if (prompt?.decision === 'storm/dial' && table.storm !== null) return stormPath(table.storm);
  if (marks.length > 0) return [...marks.flatMap(locationsOf), ...(choice?.chosen ?? [])];
  if (choice) return [...choice.legal, ...choice.sources, ...choice.chosen];
  if (table.battle) return [...locationsOf(table.battle.territory)];
  const { territory, location } = prompt?.args ?? {};
  if (typeof location === 'string') return [location];
  return typeof territory === 'string' ? [...locationsOf(territory)] : [];
}

/** The closest frame that holds these locations. A place that hangs from the map counts as where it hangs. */
export function frameAround(locations: readonly string[], annexes: View['table']['annexes']): Frame {
  const spots = locations.flatMap((location) => LAYOUT.locations[annexes[location] ?? location]?.anchor ?? []);
  if (spots.length === 0) return WHOLE_MAP;
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const size = Math.max(MAP_SIZE / CLOSEST, Math.max(spread(xs), spread(ys)) + 2 * MARGIN);
  if (MAP_SIZE / size < LEAST_WORTHWHILE) return WHOLE_MAP;
  const corner = (values: number[]): number =>
    Math.min(MAP_SIZE - size, Math.max(0, Math.min(...values) + (spread(values) - size) / 2));
  return { x: corner(xs), y: corner(ys), zoom: MAP_SIZE / size };
}
