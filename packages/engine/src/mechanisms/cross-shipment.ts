/** The Guild's routes, which its ally, Junction and a Nexus card can also open. */
import { boardLocations, forcesOnArrakis, homeOf, type ShipmentRoute } from '../authoring.js';

/** GUILD-6 and GUILD-7, for whoever has the right to a cross-shipment. */
export const ACROSS_THE_PLANET: ShipmentRoute = {
  id: 'cross',
  rule: 'GUILD-7',
  forces: ({ table, seat }) => forcesOnArrakis(table, seat),
  destinations: ({ table }) => boardLocations(table),
  fromOneTerritory: true,
  offPlanet: false,
};

/** GUILD-6. A face-down No-Field token cannot go (RICH-30). */
export const BACK_TO_RESERVES: ShipmentRoute = {
  id: 'return',
  rule: 'GUILD-6',
  forces: ({ table, seat }) => forcesOnArrakis(table, seat).filter(({ kind }) => kind !== 'no-field'),
  destinations: ({ table, seat }) => [homeOf(table.config, seat, 'regular')],
  fromOneTerritory: true,
  offPlanet: false,
};
