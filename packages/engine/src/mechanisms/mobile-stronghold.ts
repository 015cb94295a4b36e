/** Where the Hidden Mobile Stronghold points, and the one path by which it moves (IX-15 to IX-17). */
import { z } from 'zod';
import {
  countOf,
  defineModule,
  inStorm,
  locationId,
  locationInfo,
  locationName,
  MOBILE_STRONGHOLD,
  must,
  POLAR_SINK,
  PRINTED_LOCATION_IDS,
  settle,
  shape,
  territoryOf,
  withFaction,
  type LocationId,
  type Paths,
  type Play,
  type Table,
  type TerritoryId,
} from '../authoring.js';

export const mobileStronghold = defineModule('mobile-stronghold', withFaction('ixians'));

/** Undefined until it is placed on turn 1. */
export const pointerOf = (table: Table): LocationId | undefined => table.annexes[MOBILE_STRONGHOLD];

export const mayPointAt = (table: Table, location: LocationId): boolean =>
  locationInfo(location).terrain !== 'stronghold' && !inStorm(table, location);

/** The territory that each border of a route leads into, in order. */
export function territoriesEntered(route: readonly LocationId[]): TerritoryId[] {
  const territories = route.map(territoryOf);
  return territories.filter((territory, index) => index > 0 && territory !== territories[index - 1]);
}

/** IX-15: the routes that start at the pointer and cross at most this many borders. */
export function strongholdRoutes(table: Table, borders: number): Paths {
  const start = must(pointerOf(table), 'a pointer');
  return {
    next(soFar) {
      const last = soFar.at(-1);
      if (last === undefined) return mayPointAt(table, start) ? [start] : [];
      const mayCross = territoriesEntered(soFar).length < borders;
      return locationInfo(last).adjacent.filter(
        (step) =>
          mayPointAt(table, step) && countOf(soFar, step) < 2 && (mayCross || territoryOf(step) === territoryOf(last)),
      );
    },
    canEnd: (route) => route.length > 1,
  };
}

const alongRoute = shape({ route: z.array(locationId).min(2) });

/** The stronghold has moved. `route` begins at the old pointer and ends at the new one. */
export const strongholdMoved = mobileStronghold.moment('moved', alongRoute, ['SKILL-39', 'IX-16']);

export const routeWords = (route: readonly LocationId[]): string => route.map(locationName).join(' to ');

const moved = mobileStronghold.event<{ route: LocationId[] }>(
  'stronghold-moved',
  'IX-15',
  ({ route }) => `The Hidden Mobile Stronghold moved from ${routeWords(route)}.`,
);

/** The caller has checked the route. Nobody inside arrives anywhere. */
export function moveStronghold(game: Play, route: readonly LocationId[]): void {
  game.table.annexes[MOBILE_STRONGHOLD] = must(route.at(-1), 'the end of a route');
  moved(game, { route: [...route] });
  game.next(strongholdMoved({ route: [...route] }), settle({}));
}

mobileStronghold.staging('mobileStronghold', locationId, ({ table }, pointer = POLAR_SINK) => {
  table.annexes[MOBILE_STRONGHOLD] = pointer;
});

mobileStronghold.invariant(({ table }, report) => {
  const pointer = pointerOf(table);
  const path = `table.annexes.${MOBILE_STRONGHOLD}`;
  if (pointer === undefined) {
    if (table.turn > 1 || !['setup', 'storm'].includes(table.phase)) report(path, 'is missing after the first storm');
  } else if (!PRINTED_LOCATION_IDS.includes(pointer) || locationInfo(pointer).terrain === 'stronghold') {
    report(path, `cannot point at ${pointer}`);
  }
});
