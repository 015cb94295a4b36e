/** The one path of a shipment (SHIP-9): its routes, its price, and what happens once it is declared. */
import { z } from 'zod';
import { locationInfo, type LocationId, type TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { factionName, locationName } from '../../data/names.js';
import type { PowerId } from '../../data/powers.js';
import {
  defineModule,
  query,
  signal,
  type Play,
  type Refusal,
  type SeatView,
  type TableView,
} from '../../kernel/index.js';
import { noArgs, oneSeat, powerId, shape, type Extras, type ForceGroup, type Frame } from '../../state/atoms.js';
import type { Bill, Shipment } from '../../state/declared.js';
import { arePresent, copyGroups, countForces, reservesOf } from '../../state/forces.js';
import { claimPromisedSpice, promiseSpice, releaseSpice } from '../economy/allowance.js';
import { arrive } from './arrival.js';
import { conclude, concludedBy, current, declare, stillStands, stop } from '../declared.js';
import { forcesPhrase } from '../force-fields.js';
import { billFor, pay, quote, type Quote } from '../economy/payment.js';
import { cancellable } from '../powers.js';
import { boardLocations, inStorm } from '../presence.js';

export const shipmentRules = defineModule('shipment');

/** One way of shipping. */
export interface ShipmentRoute {
  id: string;
  rule: string;
  /** The forces that could go. */
  forces(view: SeatView): ForceGroup[];
  destinations(view: SeatView): readonly LocationId[];
  /** They all come from one territory, named in the field `from`. Otherwise they are reserves. */
  fromOneTerritory?: boolean;
  offPlanet: boolean;
  free?: boolean;
  /** Bounds on the number of forces. Default: at least 1. */
  least?: number;
  most?: number;
  /** A No-Field token that goes along, whichever forces are picked. */
  token?(view: SeatView): ForceGroup;
  /** The cancellable power that opens this route. */
  power?: PowerId;
  /** The power by which it may end in the storm. */
  stormPower?: PowerId;
}

/** SHIP-2. */
export const FROM_RESERVES: ShipmentRoute = {
  id: 'reserves',
  rule: 'SHIP-2',
  forces: ({ table, seat }) => reservesOf(table, seat),
  destinations: ({ table }) => boardLocations(table),
  offPlanet: true,
};

/** The routes open to a seat. The first is the one meant when an action names none. */
export const shipmentRoutes = query<ShipmentRoute[], null, SeatView>('shipment-routes').inOrder(
  'FRE-3',
  'GUILD-4',
  'RICH-24',
  'RICH-39',
  'HOME-27',
  'HOME-28',
  'HOME-71',
  'NEXUS-37',
  'NEXUS-71',
  'HOME-92',
);
/** Whether, on public facts, this faction could have a shipment with a price, which a Karama could halve. */
export const mayPayToShip = query<boolean, FactionId>('may-pay-to-ship').inOrder(
  'FRE-3',
  'GUILD-11',
  'HOME-31',
  'NEXUS-42',
);

/** Limits on a destination beyond the storm and the two-faction limit. */
export const destinationRefusal = query<Refusal | null, { seat: FactionId; to: LocationId; route: string }>(
  'shipment-destinations',
).inOrder('HOME-32', 'IX-13', 'MORI-15');

export interface ShipmentOrder {
  seat: FactionId;
  route: ShipmentRoute;
  to: LocationId;
  forces: ForceGroup[];
  /** A Karama card buys this shipment (KARAMA-14). */
  karama: boolean;
  extras: Extras;
}

export interface ShipmentTerms {
  /** The forces charged for, and the full price of each. */
  counted: number;
  each: number;
  /** SHIP-8. */
  half: boolean;
  offPlanet: boolean;
  powers: PowerId[];
  /** Passed on to the payment. `bank`: no power earns it. `own-rate`: no Guild rate applies. `unstoppable`: GUILD-14 does not. */
  marks: string[];
}

export const shipmentTerms = query<ShipmentTerms, ShipmentOrder>('shipment-price').inOrder(
  'RICH-24',
  'HOME-92',
  'NEXUS-71',
  'HOME-36',
  'HOME-70',
  'NEXUS-37',
  'GUILD-5',
);

export function termsOf(reader: TableView, order: ShipmentOrder): ShipmentTerms {
  const { route, to, forces, karama } = order;
  const { terrain } = locationInfo(to);
  const open = terrain === 'sand' || terrain === 'rock' || terrain === 'polar';
  const powers = route.power ? [route.power] : [];
  if (route.stormPower && inStorm(reader.table, to)) powers.push(route.stormPower);
  const each = route.free ? 0 : open ? 2 : 1;
  return shipmentTerms(
    reader,
    {
      counted: countForces(forces),
      each,
      half: karama,
      offPlanet: route.offPlanet,
      powers,
      marks: karama ? ['bank'] : [],
    },
    order,
  );
}

export const priceOf = ({ counted, each, half }: ShipmentTerms): number =>
  half ? Math.ceil((counted * each) / 2) : counted * each;

const billOf = (seat: FactionId, price: number, marks: string[]): Bill => billFor(seat, 'shipment', price, { marks });

export function quoteShipment(reader: TableView, order: ShipmentOrder, allyPays = 0): Quote {
  const terms = termsOf(reader, order);
  const price = priceOf(terms);
  return quote(reader, billOf(order.seat, price, terms.marks), { price, allyPays });
}

/** The shipment decision of a faction's own turn. Its actions are in ship-action.ts. */
export const shipmentDecision = shipmentRules.decision('ship', oneSeat, {
  title: 'Ship forces',
  who: (_, { seat }) => seat,
});

export const shipmentDeclared = shipmentRules.moment(
  'declared',
  noArgs,
  ['GUILD-14', 'SHIP-9', 'SKILL-41'],
  stillStands('shipment'),
);
/** The shipment is certain and about to be paid for. A listener may still add to its forces, such as those under a No-Field. */
export const shipmentCertain = signal<Shipment>('shipment-certain').inOrder(
  'RICH-26',
  'RICH-24',
  'RICH-39',
  'NEXUS-69',
);

const checkPower = shipmentRules.step('check-power', shape({ power: powerId }), (game, { power }) => {
  const { seat, forces, to, stopped } = current(game.table, 'shipment');
  const detail = `${factionName(seat)} would ship${forces.length > 0 ? ` ${forcesPhrase(forces)}` : ''} to ${locationName(to)}`;
  if (!stopped)
    game.next(cancellable({ power, seat, detail, lasts: 'shipment-turn', otherwise: [stop({ kind: 'shipment' })] }));
});

shipmentRules.on(shipmentDeclared, 'SHIP-9', (game) =>
  game.next(...current(game.table, 'shipment').powers.map((power) => checkPower({ power }))),
);

const holdAt = (depth: number): string => `shipment-${depth}`;

const carryOut = shipmentRules.step('carry-out', shape({ rule: z.string() }), (game, { rule }) => {
  const { table } = game;
  const shipment = conclude(table, 'shipment');
  const { seat, to, price, marks, offPlanet, extras, afresh } = shipment;
  const split = releaseSpice(game, holdAt(table.declared.length), seat);
  const withdrawn = shipment.stopped || !arePresent(table, shipment.forces);
  if (withdrawn && afresh) return game.next(shipmentDecision({ seat }));
  if (table.shipmentTurn?.seat === seat && table.shipmentTurn.stage === 'shipment') table.shipmentTurn.stage = 'move';
  if (withdrawn) return;
  shipmentCertain(game, shipment);
  pay(game, billOf(seat, price, marks), split);
  game.next(arrive({ seat, forces: shipment.forces, to, how: 'shipment', rule, offPlanet, extras }));
});
concludedBy(shipmentRules, 'shipment', carryOut);

const announced = shipmentRules.event<{
  seat: FactionId;
  forces: ForceGroup[];
  to: LocationId;
  price: number;
  route: string;
}>(
  'shipment-declared',
  'SHIP-9',
  ({ seat, forces, to, price }) =>
    `${factionName(seat)} declared a shipment${forces.length > 0 ? ` of ${forcesPhrase(forces)}` : ''} to ${locationName(to)}, ${price > 0 ? `for ${price} spice` : 'free'}.`,
);

export interface ShipmentOptions {
  allyPays?: number;
  /** Whether the faction is asked for another shipment if this one is cancelled. */
  afresh: boolean;
  /** Runs straight after the declaration, such as the play of a card that goes with it. */
  first?: Frame[];
}

/** The order must be legal and affordable. */
export function declareShipment(
  game: Play,
  order: ShipmentOrder,
  { allyPays = 0, afresh, first = [] }: ShipmentOptions,
): void {
  const { seat, route, to, extras } = order;
  const terms = termsOf(game, order);
  const { offPlanet, powers, marks } = terms;
  const price = priceOf(terms);
  const forces = copyGroups(order.forces);
  promiseSpice(game, holdAt(game.table.declared.length), seat, { price, allyPays });
  declare(game, {
    kind: 'shipment',
    seat,
    stopped: false,
    route: route.id,
    forces,
    to,
    price,
    offPlanet,
    powers,
    marks,
    afresh,
    extras,
  });
  announced(game, { seat, forces, to, price, route: route.id });
  game.next(...first, shipmentDeclared({}), carryOut({ rule: route.rule }));
}

shipmentRules.sampler('known', (sampling) => {
  sampling.world.table.declared.forEach((entry, depth) => {
    if (entry.kind === 'shipment') claimPromisedSpice(sampling, holdAt(depth), entry.seat, entry.price);
  });
});

/** What a promise makes of a shipment so far (CARD-26); null stands for not shipping. */
export const shipmentGuard = query<
  Refusal | null,
  { from?: TerritoryId | null; to?: LocationId; forces?: ForceGroup[] } | null,
  SeatView
>('shipment-guard').inOrder('CARD-26');
