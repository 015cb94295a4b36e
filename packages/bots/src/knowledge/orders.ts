/** What the seat can ship and move, from the engine's own routes, prices and ranges, and the actions that do it. */
import {
  allocate,
  BOARD,
  bordersBetween,
  fareOf,
  locationInfo,
  presence,
  reachOf,
  recordOf,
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
import { forcesUnderToken, hiddenToken, LARGEST_TOKEN } from './no-field.js';
import type { Site } from './sites.js';
import { surveyOf, type Troops } from './survey.js';
import { isSeated, locationsOf, territoryOf } from './table.js';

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
  /** The No-Field token that goes, and the forces that tokens bring for the fare of one. Any others pay their way. */
  token: number | null;
  hidden: number;
  /** A Karama card pays half. */
  karama: boolean;
  /** The Guild's Nexus card pays half, and Richese's sends a second token, face up. */
  guildCard: boolean;
  revealedToken: number | null;
}

/** A Nexus card that only lowers the fare is not spent on fewer forces than this. */
const WORTH_A_NEXUS_CARD = 4;

function transport(view: SeatView, route: Route, from: Site | null): Transport {
  const groups = from ? route.forces.filter(({ location }) => location === from.place.id) : route.forces;
  let count = 0;
  let elite = 0;
  if (!from) count -= forcesUnderToken(view);
  for (const group of groups) {
    count += group.count;
    if (group.kind === 'elite') elite += group.count;
  }
  return {
    route,
    from,
    groups,
    count: route.tokens.length > 0 ? count : Math.min(count, route.most ?? count),
    elite,
    least: route.id === 'nexus-five-as-one' ? WORTH_A_NEXUS_CARD : Math.max(1, route.least),
    token: null,
    hidden: 0,
    destinations: route.destinations,
    fares: [],
    karama: false,
    guildCard: false,
    revealedToken: null,
  };
}

/** A token with no forces to bring still counts as one. Where forces may go beside it, the first is in its fare. */
function underToken(way: Transport, token: number, revealedToken: number | null): Transport {
  const hidden = Math.max(1, Math.min(way.count, token + (revealedToken ?? 0)));
  const count = Math.max(hidden, Math.min(way.count, hidden + (way.route.most ?? 0)));
  return { ...way, fares: [], token, revealedToken, hidden, count, least: Math.min(count, hidden + 1) };
}

/** The least token that brings all there is to bring. The one shown by the Nexus card may be used again next turn. */
function byToken(view: SeatView, way: Transport): Transport[] {
  const old = hiddenToken(view);
  // A new token reveals the old, and an empty one would give up its ground.
  if (old && forcesUnderToken(view) === 0 && presence(view.table, territoryOf(old.location), view.seat).length === 1)
    return [];
  const [larger = 0, smaller = 0] = way.route.tokens.toSorted((a, b) => b - a);
  const alone = underToken(way, Math.min(larger, ...way.route.tokens.filter((token) => token >= way.count)), null);
  const pairs = recordOf(view, 'nexus-card') === view.seat && way.count > larger && larger === LARGEST_TOKEN;
  return pairs ? [underToken(way, smaller, larger), alone] : [alone];
}

export const shipmentRoutes = (view: SeatView): Route[] => view.memo('own-routes', () => routesOf(view));

const isOnArrakis = (id: LocationId): boolean => locationInfo(id).onArrakis;

/** Every way that the seat has to ship forces to Arrakis, from its reserves or from these sites. */
export function transportsOf(view: SeatView, sites: readonly Site[]): Transport[] {
  const transports: Transport[] = [];
  for (const route of shipmentRoutes(view)) {
    if (!route.destinations.some(isOnArrakis)) continue;
    if (route.tokens.length > 0) transports.push(...byToken(view, transport(view, route, null)));
    else if (!route.fromOneTerritory) transports.push(transport(view, route, null));
    else for (const site of sites) if (site.own) transports.push(transport(view, route, site));
  }
  const [usual] = transports;
  if (usual && !usual.route.free && recordOf(view, 'nexus-card') === 'guild' && !isSeated(view.table, 'guild'))
    transports.push({ ...usual, fares: [], guildCard: true, least: WORTH_A_NEXUS_CARD });
  return transports.filter(({ count, least }) => count >= least);
}

/** Every place of one class has the same fare: strongholds and annexes, or open country. */
export const classOf = ({ terrain, annex }: Location): number => (terrain === 'stronghold' || annex ? 0 : 1);

const fareBy = (view: SeatView, way: Transport, to: Location): Fare =>
  (way.fares[classOf(to)] ??= fareOf(view, { route: way.route.id, to: to.id, karama: way.karama || way.guildCard }));

export function priceOf(view: SeatView, way: Transport, to: Location, count: number): number {
  const { perForce, least } = fareBy(view, way, to);
  return Math.max(least, Math.ceil(perForce * (count - way.hidden)));
}

/** The most forces that this much spice ships. */
export function mostAffordable(view: SeatView, way: Transport, to: Location, spice: number): number {
  const { perForce, least } = fareBy(view, way, to);
  if (least > spice) return 0;
  return perForce === 0 ? way.count : Math.min(way.count, way.hidden + Math.floor(spice / perForce));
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
  { route, from, groups, token, hidden, karama, guildCard, revealedToken }: Transport,
  to: Location,
  count: number,
): ActionOf<'ship'> {
  const action: ActionOf<'ship'> = {
    type: 'ship',
    route: route.id,
    to: to.id,
    forces: allocate(groups, count - hidden),
  };
  if (token !== null) action.token = token;
  if (revealedToken !== null) action.revealedToken = revealedToken;
  if (guildCard) action.guildCard = true;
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
