/** The `ship` action of a faction's shipment turn. Modules add routes and fields to it. */
import { locationInfo, territoryOf, type LocationId, type TerritoryId } from '../../data/board.js';
import type { CardId } from '../../data/cards.js';
import { must } from '../../data/ids.js';
import { factionName } from '../../data/names.js';
import type { FactionId } from '../../data/factions.js';
import { defineModule, refuse, type Allocation, type Refusal, type SeatView } from '../../kernel/index.js';
import { cardId, seated, shape, type ForceGroup } from '../../state/atoms.js';
import { isHome } from '../../state/forces.js';
import { distinct } from '../../state/lists.js';
import { allyPaysField, meansOf } from '../economy/allowance.js';
import { stop } from '../declared.js';
import { extrasBeside } from '../extras.js';
import { bucketsOf, groupsOf } from '../force-fields.js';
import { hasKarama, karamaCards, playKarama } from '../karama.js';
import { canUse } from '../powers.js';
import { inStorm, occupancyRefusal, stormRefusal } from '../presence.js';
import {
  declareShipment,
  destinationRefusal,
  FROM_RESERVES,
  priceOf,
  quoteShipment,
  shipmentDecision,
  shipmentGuard,
  shipmentRoutes,
  termsOf,
  type ShipmentOrder,
  type ShipmentRoute,
} from './shipment.js';

export const shippingRules = defineModule('shipping');

export function routesOf(view: SeatView): ShipmentRoute[] {
  return view.memo('shipment-routes', () =>
    shipmentRoutes(view, [FROM_RESERVES], null).filter(({ power }) => !power || canUse(view, power, view.seat)),
  );
}

export const routeOf = (view: SeatView, id: string): ShipmentRoute =>
  must(
    routesOf(view).find((route) => route.id === id),
    'an open shipment route',
  );

/** The forces that a route can take: never any in the storm. */
export function shippable(view: SeatView, route: ShipmentRoute, from: TerritoryId | null): ForceGroup[] {
  return route
    .forces(view)
    .filter(({ location }) => !inStorm(view.table, location) && (from === null || territoryOf(location) === from));
}

/** SHIP-4 to SHIP-6. */
export function shipmentDestinationRefusal(
  view: SeatView,
  route: ShipmentRoute,
  from: TerritoryId | null,
  to: LocationId,
): Refusal | null {
  const { table, seat } = view;
  if (territoryOf(to) === from) return refuse('same-territory', 'A shipment must go to a different territory');
  const mayLandInStorm = route.stormPower !== undefined && canUse(view, route.stormPower, seat);
  const advisors = from !== null && shippable(view, route, from).some(({ kind }) => kind === 'advisor');
  return (
    (mayLandInStorm ? null : stormRefusal(table, to)) ??
    (isHome(seat, to) ? null : occupancyRefusal(view, seat, territoryOf(to), advisors)) ??
    destinationRefusal(view, null, { seat, to, route: route.id })
  );
}

/** A hidden No-Field token never leaves Arrakis (RICH-30), and advisors leave it only for home (HOME-34). */
function mayGoTo({ faction, kind }: ForceGroup, to: LocationId): boolean {
  return locationInfo(to).onArrakis || (kind !== 'no-field' && (kind !== 'advisor' || isHome(faction, to)));
}

export interface ShipFields {
  route: string;
  from: TerritoryId | null;
  to: LocationId;
  karama: CardId | null;
  forces: Allocation;
}

const SHIP_FIELDS = ['route', 'from', 'to', 'karama', 'forces', 'allyPays'];

export const isBought = ({ table, seat }: SeatView): boolean =>
  table.shipmentTurn?.seat === seat && table.shipmentTurn.karama !== null;

export function cargoOf(view: SeatView, route: string, forces: Allocation): ForceGroup[] {
  const token = routeOf(view, route).token?.(view);
  return token ? [token, ...groupsOf(view.seat, forces)] : groupsOf(view.seat, forces);
}

/** The order that these fields of a `ship` action stand for. Any further fields are its extras. */
function orderOf(view: SeatView, fields: ShipFields & { allyPays?: number }): ShipmentOrder {
  const { route, to, karama, forces } = fields;
  return {
    seat: view.seat,
    route: routeOf(view, route),
    to,
    forces: cargoOf(view, route, forces),
    karama: karama !== null || isBought(view),
    extras: extrasBeside(SHIP_FIELDS, fields),
  };
}

const priceFor = (view: SeatView, fields: ShipFields): number => priceOf(termsOf(view, orderOf(view, fields)));

function priceRefusal(view: SeatView, fields: ShipFields): Refusal | null {
  const price = priceFor(view, fields);
  return price <= meansOf(view)
    ? null
    : refuse('cannot-pay', () => `That costs ${price} spice and you can pay ${meansOf(view)}`);
}

const bought = shippingRules.event<{ seat: FactionId }>(
  'shipment-bought',
  'KARAMA-14',
  ({ seat }) => `The Karama makes the shipment of ${factionName(seat)} half price, paid to the bank.`,
);

/** KARAMA-14: the use of a Karama card, played by `seat`, for the faction whose shipment turn it is. */
export const buyShipment = shippingRules.step('buy', shape({ seat: seated, card: cardId }), (game, { seat, card }) => {
  const turn = must(game.table.shipmentTurn, 'a shipment turn');
  turn.karama = { seat, card };
  bought(game, { seat: turn.seat });
});

export const shipAction = shippingRules
  .action(shipmentDecision, 'ship', 'Ship forces')
  .one('route', {
    of: 'word',
    label: 'Kind of shipment',
    options: (view) => routesOf(view).map(({ id }) => id),
    default: (view) => routesOf(view)[0]?.id ?? '',
  })
  .one<'from', TerritoryId | null>('from', {
    of: 'territory',
    when: (view, { route }) => routeOf(view, route).fromOneTerritory === true,
    default: null,
    options: (view, { route }) =>
      distinct(shippable(view, routeOf(view, route), null).map(({ location }) => territoryOf(location))),
  })
  .one('to', {
    of: 'location',
    options: (view, { route, from }) => {
      const way = routeOf(view, route);
      return way.least === 0 || shippable(view, way, from).length > 0 ? way.destinations(view) : [];
    },
    refuse: (view, { route, from, to }) => shipmentDestinationRefusal(view, routeOf(view, route), from, to),
  })
  .one('karama', {
    of: 'card',
    label: 'Karama for half price',
    when: (view, { route }) => !routeOf(view, route).free && !isBought(view) && hasKarama(view),
    default: null,
    options: (view) => [null, ...karamaCards(view)],
  })
  .allocation('forces', {
    of: 'forces',
    over: (view, { route, from, to }) => {
      const way = routeOf(view, route);
      const able = shippable(view, way, from).filter((group) => mayGoTo(group, to));
      return {
        buckets: bucketsOf(able),
        min: way.least ?? 1,
        max: way.most,
        fewerIsEasier: way.least !== 0 && view.table.commitments === 0,
      };
    },
    refuse: priceRefusal,
  })
  .number('allyPays', allyPaysField(priceFor))
  .throughout((view, { route, from, to, forces }) =>
    view.table.commitments === 0
      ? null
      : shipmentGuard(view, null, { from, to, forces: forces && route ? cargoOf(view, route, forces) : undefined }),
  )
  .quoted((view, fields) => quoteShipment(view, orderOf(view, fields), fields.allyPays))
  .does((game, seat, fields) => {
    const { karama: card, allyPays } = fields;
    const first = card
      ? [playKarama({ seat, card, use: [buyShipment({ seat, card })], stopped: [stop({ kind: 'shipment' })] })]
      : [];
    declareShipment(game, orderOf(game.view(seat), fields), { allyPays, afresh: true, first });
  });

const shippedNothing = shippingRules.event<{ seat: FactionId }>(
  'shipment-passed',
  'SHIP-1',
  ({ seat }) => `${factionName(seat)} shipped nothing.`,
);

shippingRules
  .action(shipmentDecision, 'pass', 'Ship nothing')
  .whole((view) => shipmentGuard(view, null, null))
  .does((game, seat) => {
    const { table } = game;
    shippedNothing(game, { seat });
    if (table.shipmentTurn?.stage === 'shipment') table.shipmentTurn.stage = 'move';
  });
