/** CHOAM-35, CHOAM-36 and CHOAM-50. */
import {
  canUse,
  defineModule,
  forceLimit,
  forcePrice,
  revivalTerms,
  tokenCount,
  withFaction,
  type FactionId,
  type TableView,
} from '../../authoring.js';

export const choamRevival = defineModule('choam-revival', withFaction('choam'));

const revivesCheaply = (reader: TableView, seat: FactionId): boolean =>
  seat === 'choam' && canUse(reader, 'cheap-revival');

choamRevival.adjust(forceLimit, 'CHOAM-35', (limit, reader, seat) => (revivesCheaply(reader, seat) ? Infinity : limit));
choamRevival.adjust(forcePrice, 'CHOAM-35', (price, reader, { seat }) => (revivesCheaply(reader, seat) ? 1 : price));

choamRevival.adjust(revivalTerms, 'CHOAM-35', (order, reader) => {
  const buysForces = tokenCount(order.forces) > tokenCount(order.free);
  return buysForces && revivesCheaply(reader, order.seat)
    ? { ...order, powers: [...order.powers, 'cheap-revival'] }
    : order;
});
