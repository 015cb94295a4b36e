/** What the seat can ship and move, from the engine's own routes, prices and ranges, and the actions that do it. */
import {
  allocate,
  BOARD,
  bordersBetween,
  fareOf,
  locationInfo,
  reachOf,
  routesOf,
  type ActionOf,
  type Fare,
  type ForceGroup,
  type Location,
  type LocationId,
  type Reach,
  type Route,
  type SeatView,
  type Tokens,
} from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { hazardAt } from './hazards.js';
import type { Site } from './sites.js';
import { surveyOf, type Troops } from './survey.js';
import { locationsOf } from './table.js';

/** Forces that can go together. The strongest always go first. */
export interface Column extends Troops {
  groups: readonly ForceGroup[];
  /** Null for reserves. */
  from: Site | null;
}

export interface Transport extends Column {
  route: Route;
  destinations: readonly LocationId[];
  /** By whether the destination is open country; filled in as they are needed. */
  fares: (Fare | undefined)[];
  /** The fewest forces it takes. */
  least: number;
  /** The No-Field token that stands in for the forces, for the fare of one. */
  token: number | null;
  /** A Karama card pays half. */
  karama: boolean;
}

function transport(route: Route, from: Site | null): Transport {
  const groups = from ? route.forces.filter(({ location }) => location === from.place.id) : route.forces;
  let count = 0;
  let elite = 0;
  for (const group of groups) {
    count += group.count;
    if (group.kind === 'elite') elite += group.count;
  }
  const token = route.tokens.length > 0 ? Math.max(...route.tokens) : null;
  count = Math.min(count, token ?? route.most ?? count);
  const least = token === null ? Math.max(1, route.least) : count;
  return {
    route,
    from,
    groups,
    count,
    elite,
    least,
    token,
    destinations: route.destinations,
    fares: [],
    karama: false,
  };
}

/** Every way that the seat has to ship forces. */
export function transportsOf(view: SeatView, sites: readonly Site[]): Transport[] {
  const transports: Transport[] = [];
  for (const route of routesOf(view)) {
    if (!route.fromOneTerritory) transports.push(transport(route, null));
    else for (const site of sites) if (site.own) transports.push(transport(route, site));
  }
  return transports.filter(({ count }) => count > 0);
}

/** Every place of one class has the same fare: strongholds and annexes, or open country. */
export const classOf = ({ terrain, annex }: Location): number => (terrain === 'stronghold' || annex ? 0 : 1);

export function priceOf(view: SeatView, way: Transport, to: Location, count: number): number {
  const { perForce, least } = (way.fares[classOf(to)] ??= fareOf(view, {
    route: way.route.id,
    to: to.id,
    karama: way.karama,
  }));
  return way.token === null ? Math.max(least, Math.ceil(perForce * count)) : least;
}

/** The most forces that this much spice ships. */
export function mostAffordable(view: SeatView, way: Transport, to: Location, spice: number): number {
  if (way.least === way.count) return priceOf(view, way, to, way.count) <= spice ? way.count : 0;
  const perPair = priceOf(view, way, to, 2);
  return perPair === 0 ? way.count : Math.min(way.count, Math.floor((spice * 2) / perPair));
}

/** The first `wanted` forces of each kind out of these groups, as the `forces` of an action. */
export function allocateTokens(groups: readonly ForceGroup[], wanted: Tokens): Record<string, number> {
  const ofKind = (wantedKind: keyof Tokens): Record<string, number> =>
    allocate(
      groups.filter(({ kind }) => kind === wantedKind),
      wanted[wantedKind],
    );
  return { ...ofKind('regular'), ...ofKind('elite') };
}

export function shipAction(
  { route, from, groups, token, karama }: Transport,
  to: Location,
  count: number,
): ActionOf<'ship'> {
  const action: ActionOf<'ship'> = { type: 'ship', route: route.id, to: to.id, forces: allocate(groups, count) };
  if (token !== null) Object.assign(action, { token, forces: {} });
  if (from) action.from = from.place.territory;
  if (karama) action.karama = 'karama';
  return action;
}

export function moveAction(from: Location, groups: readonly ForceGroup[], to: Location, count: number): Wish {
  return { type: 'move', from: from.territory, to: to.id, forces: allocate(groups, count) };
}

/** Without loss. */
export const reaches = ({ bordersTo, crossesStorm, range }: Reach, to: Location): boolean =>
  bordersTo(to) <= range && !crossesStorm(to);

/** Of forces that cross the storm, half die, and the elite last. */
export function survivorsOf({ count, elite }: Troops): Troops {
  const left = Math.floor(count / 2);
  return { count: left, elite: Math.min(elite, left) };
}

const STRONGHOLDS = BOARD.strongholds.flatMap(locationsOf).map(locationInfo);
/** By location index: the borders between it and the nearest printed stronghold. */
const REMOTENESS = BOARD.locations.map((place) => Math.min(...STRONGHOLDS.map((each) => bordersBetween(each, place))));

export const remotenessOf = ({ index }: Location): number => REMOTENESS[index] ?? 1;

/** Nearest to a stronghold first. */
const REFUGES = BOARD.locations
  .filter(({ terrain }) => terrain !== 'stronghold')
  .sort((a, b) => remotenessOf(a) - remotenessOf(b));

/** The best empty ground within reach to wait on: safe, and near a stronghold. */
export function refugeFor(view: SeatView, from: Location, reach: Reach): Location | null {
  const { stacks, me } = surveyOf(view);
  let refuge: Location | null = null;
  let least = Infinity;
  for (const place of REFUGES) {
    if (remotenessOf(place) >= least) break;
    if (!reaches(reach, place) || place === from) continue;
    const drawback = remotenessOf(place) + 10 * hazardAt(view, place) + (place.terrain === 'sand' ? 0.5 : 0);
    if (drawback >= least) continue;
    const taken = stacks.some((stack) => stack.player !== me && stack.place.territory === place.territory);
    if (!taken || place.terrain === 'polar') [refuge, least] = [place, drawback];
  }
  return refuge;
}

/** For a place that a route cannot ship to: empty ground it can, from which the shipped forces get there in one move. */
export function stagingFor(view: SeatView, way: Transport, target: Location): Location | null {
  const [first] = way.groups;
  // Routes are the same in both directions, so one search from the target serves every landing.
  const reach =
    first && reachOf(view, [{ faction: first.faction, location: target.id, kind: first.kind, count: first.count }]);
  if (!reach) return null;
  const { stacks, me } = surveyOf(view);
  for (const id of way.destinations) {
    const place = locationInfo(id);
    if (!reaches(reach, place) || place.terrain === 'stronghold') continue;
    const taken = stacks.some((stack) => stack.player !== me && stack.place.territory === place.territory);
    if (!taken || place.terrain === 'polar') return place;
  }
  return null;
}
