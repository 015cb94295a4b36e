/** What the seat can ship and move, from the engine's own routes, prices and ranges, and the actions that do it. */
import type { Action, SeatView } from '@arrakis/engine';
import {
  bucketKey,
  distancesFor,
  LOCATIONS,
  locationInfo,
  locationsOf,
  distancesFrom,
  PRINTED_STRONGHOLDS,
  priceOf,
  rangeOf,
  routesOf,
  shippable,
  termsOf,
  usableNoFields,
  type ForceGroup,
  type Location,
  type LocationId,
  type ShipmentRoute,
  type ShipmentTerms,
  type Table,
} from '@arrakis/engine/internal';
import { hazardAt } from './hazards.js';
import type { Site } from './sites.js';
import { surveyOf, type Troops } from './survey.js';

/** Forces that can go together. The strongest always go first. */
export interface Column extends Troops {
  groups: readonly ForceGroup[];
  /** Null for reserves. */
  from: Site | null;
}

export interface Transport extends Column {
  route: ShipmentRoute;
  destinations: readonly LocationId[];
  /** By whether the destination is open country; filled in as they are needed. */
  terms: (ShipmentTerms | undefined)[];
  /** The fewest forces it takes. */
  least: number;
  /** The No-Field token that stands in for the forces, for the fare of one. */
  token: number | null;
  /** A Karama card pays half. */
  karama: boolean;
}

function transport(view: SeatView, route: ShipmentRoute, from: Site | null): Transport {
  const able = shippable(view, route, from?.place.territory ?? null);
  const groups = from ? able.filter(({ location }) => location === from.place.id) : able;
  let count = 0;
  let elite = 0;
  for (const group of groups) {
    count += group.count;
    if (group.kind === 'elite') elite += group.count;
  }
  const token = route.token ? Math.max(...usableNoFields(view)) : null;
  count = Math.min(count, token ?? route.most ?? count);
  const least = token === null ? Math.max(1, route.least ?? 1) : count;
  return {
    route,
    from,
    groups,
    count,
    elite,
    least,
    token,
    destinations: route.destinations(view),
    terms: [],
    karama: false,
  };
}

/** Every way that the seat has to ship forces. */
export function transportsOf(view: SeatView, sites: readonly Site[]): Transport[] {
  const transports: Transport[] = [];
  for (const route of routesOf(view)) {
    if (!route.fromOneTerritory) transports.push(transport(view, route, null));
    else for (const site of sites) if (site.own) transports.push(transport(view, route, site));
  }
  return transports.filter(({ count }) => count > 0);
}

export function fareOf(view: SeatView, way: Transport, to: Location, count: number): number {
  const open = to.terrain === 'stronghold' || to.annex ? 0 : 1;
  const terms = (way.terms[open] ??= termsOf(view, {
    seat: view.seat,
    route: way.route,
    to: to.id,
    forces: way.token === null ? way.groups.slice(0, 1) : [],
    karama: way.karama,
    extras: {},
  }));
  // A route that takes a fixed number has a fixed fare.
  if (way.token === null && way.route.most === undefined) terms.counted = count;
  return priceOf(terms);
}

/** The most forces that this much spice ships. */
export function mostAffordable(view: SeatView, way: Transport, to: Location, spice: number): number {
  if (way.least === way.count) return fareOf(view, way, to, way.count) <= spice ? way.count : 0;
  const perPair = fareOf(view, way, to, 2);
  return perPair === 0 ? way.count : Math.min(way.count, Math.floor((spice * 2) / perPair));
}

/** `count` of these forces as an allocation, elite first. */
function pickForces(groups: readonly ForceGroup[], count: number): Record<string, number> {
  const forces: Record<string, number> = {};
  let left = count;
  for (const wantElite of [true, false]) {
    for (const group of groups) {
      if (left === 0 || group.count === 0 || (group.kind === 'elite') !== wantElite) continue;
      const taken = Math.min(left, group.count);
      forces[bucketKey(group)] = taken;
      left -= taken;
    }
  }
  return forces;
}

export function shipAction({ route, from, groups, token, karama }: Transport, to: Location, count: number): Action {
  const action: Action = { type: 'ship', route: route.id, to: to.id, forces: pickForces(groups, count) };
  if (token !== null) Object.assign(action, { token, forces: {} });
  if (from) action.from = from.place.territory;
  if (karama) action.karama = 'karama';
  return action;
}

export function moveAction(from: Location, groups: readonly ForceGroup[], to: Location, count: number): Action {
  return { type: 'move', from: from.territory, to: to.id, forces: pickForces(groups, count) };
}

export interface Reach {
  distances: Uint8Array;
  range: number;
}

/** How far these forces, all in one location, can move. */
export function reachOf(view: SeatView, groups: readonly ForceGroup[]): Reach | null {
  const [first] = groups;
  if (!first) return null;
  return {
    distances: distancesFor(view, first),
    range: rangeOf(view, { seat: view.seat, forces: groups, extras: {} }),
  };
}

export const reaches = ({ distances, range }: Reach, to: Location): boolean =>
  (distances[to.index] ?? Infinity) <= range;

const CALM_BOARD = { storm: null, annexes: {} } as Table;
const calmDistances: (Uint8Array | undefined)[] = [];

/** The borders between two printed locations, with no storm and nobody in the way. */
export function bordersBetween(from: Location, to: Location): number {
  return (calmDistances[from.index] ??= distancesFrom(CALM_BOARD, from.id, []))[to.index] ?? Infinity;
}

const STRONGHOLDS = PRINTED_STRONGHOLDS.flatMap(locationsOf).map(locationInfo);
/** By location index: the borders between it and the nearest printed stronghold. */
const REMOTENESS = LOCATIONS.map((place) => Math.min(...STRONGHOLDS.map((each) => bordersBetween(each, place))));

export const remotenessOf = ({ index }: Location): number => REMOTENESS[index] ?? 1;

/** Nearest to a stronghold first. */
const REFUGES = LOCATIONS.filter(({ terrain }) => terrain !== 'stronghold').sort(
  (a, b) => remotenessOf(a) - remotenessOf(b),
);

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
