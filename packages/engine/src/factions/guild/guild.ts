/** The Guild's income, routes, prices and victory (GUILD-2 to GUILD-11). */
import {
  allyOf,
  canUse,
  defineModule,
  earnFromBank,
  FROM_RESERVES,
  lastTurnResult,
  mayPayToShip,
  receivers,
  RESERVES,
  shipmentRoutes,
  shipmentTerms,
  victoryFor,
  withFaction,
  type FactionId,
  type ShipmentRoute,
  type Table,
} from '../../authoring.js';
import { ACROSS_THE_PLANET, BACK_TO_RESERVES } from '../../mechanisms/cross-shipment.js';

export const guild = defineModule('guild', withFaction('guild'));

guild.adjust(receivers, 'GUILD-2', (receipts, { table }, { bill, price, allyPays }) => {
  if (bill.purpose !== 'shipment' || bill.seat === 'guild' || bill.marks.includes('bank')) return receipts;
  return earnFromBank(
    receipts,
    'guild',
    'shipment-income',
    price - (allyOf(table, 'guild') === bill.seat ? allyPays : 0),
  );
});

const hasGuildTerms = (table: Table, seat: FactionId): boolean => seat === 'guild' || allyOf(table, 'guild') === seat;

const CROSS: ShipmentRoute = { ...ACROSS_THE_PLANET, power: 'cross-shipment' };
const RETURN: ShipmentRoute = { ...BACK_TO_RESERVES, power: 'cross-shipment' };
const CROSS_FROM_RESERVES: ShipmentRoute = {
  ...FROM_RESERVES,
  id: 'cross-from-reserves',
  rule: 'GUILD-11',
  offPlanet: false,
  power: 'cross-shipment',
};

guild.adjust(shipmentRoutes, 'GUILD-4', (routes, { table, seat }) => {
  if (!hasGuildTerms(table, seat)) return routes;
  return [...routes, CROSS, ...(seat === 'guild' ? [RETURN] : seat === 'fremen' ? [CROSS_FROM_RESERVES] : [])];
});

guild.adjust(mayPayToShip, 'GUILD-11', (may, { table }, seat) => may || hasGuildTerms(table, seat));

guild.adjust(shipmentTerms, 'GUILD-5', (terms, reader, { seat, to }) => {
  if (terms.half || terms.marks.includes('own-rate') || !hasGuildTerms(reader.table, seat)) return terms;
  // Without Homeworlds a return has only the one price, and a price of 1 does not halve: nothing to cancel.
  if (to === RESERVES || terms.counted * terms.each <= 1) return { ...terms, half: true };
  return canUse(reader, 'guild-rate', seat) ? { ...terms, half: true, powers: [...terms.powers, 'guild-rate'] } : terms;
});

guild.adjust(lastTurnResult, 'GUILD-9', (result, { table }) => result ?? victoryFor(table, 'guild', 'guild-special'));
