/** Where forces can go, and what they find there. */
import type { ReadonlyView } from '../api/functions.js';
import {
  clearDistancesFor,
  distancesFor,
  mayCrossStorm,
  moveDestinationRefusal,
  rangeOf,
} from '../core/movement/move.js';
import { distanceTo, NO_ROUTE } from '../core/movement/routes.js';
import { routesOf as shipmentRoutesOf, shipmentDestinationRefusal, shippable } from '../core/movement/ship-action.js';
import type { ShipmentRoute } from '../core/movement/shipment.js';
import { allyIsInTheWay, boardLocations, isFull } from '../core/presence.js';
import type { LocationId, TerritoryId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import type { WorldId } from '../data/worlds.js';
import type { SeatView } from '../kernel/context.js';
import { faceOf, occupierOf, populationOf, worldStrength } from '../mechanisms/homeworlds.js';
import { usableNoFields } from '../mechanisms/no-field.js';
import { capacityOf } from '../phases/collection.js';
import { isStranded } from '../phases/movement.js';
import type { Extras, ForceGroup } from '../state/atoms.js';
import { sum, without } from '../state/lists.js';
import type { Table } from '../state/table.js';
import { placeOf, type Place } from './components.js';
import { fromSeat, readerOf, seatOf } from './reader.js';

/** One way that a faction has of shipping. */
export interface Route {
  /** The `route` field of a `ship` action. */
  id: string;
  /** The forces that could go: none that are in the storm. */
  forces: ForceGroup[];
  /** They must all come from one territory, which the action names as `from`. Otherwise they are reserves. */
  fromOneTerritory: boolean;
  /** Where the route leads, before the storm and whoever is there. `mayLand` tests those. */
  destinations: readonly LocationId[];
  free: boolean;
  /** Bounds on the number of forces. `most` is null where there is none. */
  least: number;
  most: number | null;
  /** The values of the action's `token` field, on a route that ships a No-Field token; otherwise empty. */
  tokens: number[];
}

export function routeNamed(shipper: SeatView, id: string | undefined): ShipmentRoute {
  const open = shipmentRoutesOf(shipper);
  const route = id === undefined ? open[0] : open.find((each) => each.id === id);
  if (route) return route;
  throw new Error(`${shipper.seat} has no route "${id}". Its routes are: ${open.map((each) => each.id).join(', ')}`);
}

/**
 * The routes open to any faction, by default the view's own. The first is the one meant when none is named. A route
 * that rests on a secret, such as a Nexus card, is listed only in a view that sees it.
 */
export function routesOf(view: ReadonlyView, seat?: FactionId): Route[] {
  const reader = readerOf(view);
  const shipper = fromSeat(reader, seatOf(reader, seat));
  return shipmentRoutesOf(shipper).map((route) => ({
    id: route.id,
    forces: shippable(shipper, route, null),
    fromOneTerritory: route.fromOneTerritory ?? false,
    destinations: route.destinations(shipper).slice(),
    free: route.free ?? false,
    least: route.least ?? 1,
    most: route.most ?? null,
    tokens: route.token ? usableNoFields(shipper) : [],
  }));
}

/** A shipment by any faction. `seat` is by default the view's own, and `route` its first. */
export interface Passage {
  seat?: FactionId;
  route?: string;
  to: LocationId;
}

/** Whether a shipment may end there, given the route, the storm, the occupants and every power that closes a place. */
export function mayLand(view: ReadonlyView, { seat, route, to, from }: Passage & { from?: TerritoryId }): boolean {
  const reader = readerOf(view);
  const shipper = fromSeat(reader, seatOf(reader, seat));
  const way = routeNamed(shipper, route);
  return way.destinations(shipper).includes(to) && !shipmentDestinationRefusal(shipper, way, from ?? null, to);
}

/** How far some forces can move. */
export interface Reach {
  /** How many borders the forces may cross. */
  range: number;
  /** The borders that they must cross to get there, around what they may not pass through; Infinity if they cannot. */
  bordersTo(place: Place): number;
  /** Whether they get there only through or into the storm, which a house rule lets the Fremen do for half their number. */
  crossesStorm(place: Place): boolean;
}

/**
 * How far some forces of any faction could move together. They start from one location, where they need not really
 * be. `extras` are the fields that modules add to a `move` action, such as a card that lengthens it.
 */
export function reachOf(view: ReadonlyView, forces: readonly ForceGroup[], extras: Extras = {}): Reach {
  const reader = readerOf(view);
  const first = must(forces[0], 'some forces to move');
  const range = rangeOf(reader, { seat: first.faction, forces, extras });
  const clear = mayCrossStorm(reader, first) ? clearDistancesFor(reader, first) : null;
  let distances: Uint8Array | undefined;
  const bordersTo = (place: Place): number => {
    const borders = (distances ??= distancesFor(reader, first))[placeOf(place).index] ?? NO_ROUTE;
    return borders === NO_ROUTE ? Infinity : borders;
  };
  return {
    range,
    bordersTo,
    crossesStorm: (place) =>
      clear !== null && bordersTo(place) <= range && distanceTo(clear, placeOf(place).id) > range,
  };
}

/** Every location in which these forces, of any faction and from one territory, could end a move together. */
export function destinationsOf(view: ReadonlyView, forces: readonly ForceGroup[], extras: Extras = {}): LocationId[] {
  const reader = readerOf(view);
  const seat = must(forces[0], 'some forces to move').faction;
  const reaches = forces.map((group) => reachOf(reader, [group, ...without(forces, [group])], extras));
  return boardLocations(reader.table).filter(
    (to) =>
      reaches.every(({ range, bordersTo }) => bordersTo(to) <= range) &&
      forces.every(({ location }) => location !== to) &&
      !moveDestinationRefusal(reader, seat, forces, to),
  );
}

/** What stands between a faction and a territory. */
export interface Entry {
  /** Two other factions occupy it, so no fighters may enter. */
  full: boolean;
  /** The ally has forces there that the faction may not stay beside. */
  allyInTheWay: boolean;
  /** Forces that it still has there when its shipment turn ends go to the Tanks. */
  stranded: boolean;
}

/** What stands between any faction, by default the view's own, and a territory. */
export function entryTo(view: ReadonlyView, territory: TerritoryId, seat?: FactionId): Entry {
  const reader = readerOf(view);
  const faction = seatOf(reader, seat);
  const allyInTheWay = allyIsInTheWay(reader, faction, territory);
  return {
    full: isFull(reader, faction, territory),
    allyInTheWay,
    stranded: allyInTheWay && isStranded(reader, faction, territory),
  };
}

/** The most spice that these forces, of any faction, could collect in one turn from where they stand. */
export function harvestOf(view: ReadonlyView, forces: readonly ForceGroup[]): number {
  const reader = readerOf(view);
  return sum(forces, (group) => (group.kind === 'advisor' ? 0 : capacityOf(reader, group)));
}

/** How a Homeworld stands. */
export interface Homeworld {
  face: 'high' | 'low';
  /** The native forces that count toward the face. */
  population: number;
  /** What the native adds to its total in a battle there. */
  strength: number;
  occupier: FactionId | null;
}

/** How a Homeworld stands, in a game with that module. */
export function homeworldOf(table: Table, world: WorldId): Homeworld {
  return {
    face: faceOf(table, world),
    population: populationOf(table, world),
    strength: worldStrength(table, world),
    occupier: occupierOf(table, world),
  };
}
