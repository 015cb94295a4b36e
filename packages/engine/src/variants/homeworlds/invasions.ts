/** Shipping to and from foreign worlds (HOME-27 to HOME-37). The routes of a Junction offer are in junction.ts. */
import {
  allyOf,
  boardLocations,
  defineModule,
  destinationRefusal,
  FROM_RESERVES,
  mayPayToShip,
  occupants,
  refuse,
  shipmentRoutes,
  shipmentTerms,
  withModule,
  WORLDS,
  type ShipmentRoute,
} from '../../authoring.js';
import { ACROSS_THE_PLANET } from '../../mechanisms/cross-shipment.js';
import { foreignWorlds, invadersOf, isForeignWorld, withWorld } from '../../mechanisms/homeworlds.js';

export const invasions = defineModule('invasions', withModule('homeworlds'));

const INVADE: ShipmentRoute = {
  ...FROM_RESERVES,
  id: 'invade',
  rule: 'HOME-27',
  destinations: ({ table, seat }) => foreignWorlds(table, seat),
};

const BETWEEN_WORLDS: ShipmentRoute = {
  ...INVADE,
  id: 'between-worlds',
  forces: ({ table, seat }) => invadersOf(table, seat),
  fromOneTerritory: true,
};

invasions.adjust(shipmentRoutes, 'HOME-27', (routes) => [...routes, INVADE, BETWEEN_WORLDS]);

invasions.adjust(mayPayToShip, 'HOME-31', () => true);

invasions.adjust(destinationRefusal, 'HOME-32', (refusal, { table }, { seat, to }) => {
  if (refusal || !isForeignWorld(seat, to)) return refusal;
  const { name, native } = WORLDS[to];
  const ally = allyOf(table, seat);
  const others = occupants(table, to).filter((faction) => faction !== seat);
  if (native === ally) return refuse('ally-world', () => `${name} is the world of your ally`);
  if (ally && others.includes(ally)) return refuse('ally-there', () => `Your ally has forces on ${name}`);
  return others.length < 2 ? null : refuse('territory-closed', () => `${name} already holds two other factions`);
});

invasions.adjust(shipmentTerms, 'HOME-36', (terms, _, { seat, forces, to }) =>
  isForeignWorld(seat, to) || forces.some(({ location }) => isForeignWorld(seat, location))
    ? { ...terms, offPlanet: true }
    : terms,
);

export const guildRoutes = defineModule('guild-routes', withWorld('world:junction'));

const TO_A_WORLD: ShipmentRoute = {
  ...ACROSS_THE_PLANET,
  id: 'to-world',
  rule: 'HOME-27',
  destinations: INVADE.destinations,
  power: 'cross-shipment',
};

const FROM_A_WORLD: ShipmentRoute = {
  ...BETWEEN_WORLDS,
  id: 'from-world',
  destinations: ({ table, seat }) =>
    seat === 'guild' ? [...boardLocations(table), 'world:junction'] : boardLocations(table),
  power: 'cross-shipment',
};

guildRoutes.adjust(shipmentRoutes, 'HOME-28', (routes, { table, seat }) => {
  if (seat === 'guild') return [...routes, TO_A_WORLD, FROM_A_WORLD];
  return allyOf(table, seat) === 'guild' ? [...routes, FROM_A_WORLD] : routes;
});
