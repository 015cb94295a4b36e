/** CHOAM-35, CHOAM-36 and CHOAM-50. */
import { canUse } from '../../core/powers.js';
import { forceLimit, forcePrice, revivalTerms } from '../../core/economy/revival.js';
import type { FactionId } from '../../data/factions.js';
import { withFaction } from '../../data/modules.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { tokenCount } from '../../state/forces.js';

const m = defineModule('choam-revival', withFaction('choam'));
export { m as revival };

const revivesCheaply = (reader: TableView, seat: FactionId): boolean =>
  seat === 'choam' && canUse(reader, 'cheap-revival');

m.adjust(forceLimit, 'CHOAM-35', (limit, reader, seat) => (revivesCheaply(reader, seat) ? Infinity : limit));
m.adjust(forcePrice, 'CHOAM-35', (price, reader, { seat }) => (revivesCheaply(reader, seat) ? 1 : price));

m.adjust(revivalTerms, 'CHOAM-35', (order, reader) => {
  const buysForces = tokenCount(order.forces) > tokenCount(order.free);
  return buysForces && revivesCheaply(reader, order.seat)
    ? { ...order, powers: [...order.powers, 'cheap-revival'] }
    : order;
});
