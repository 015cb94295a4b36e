/** The Tleilaxu's own revivals: no limit, and half price (TLX-13). */
import {
  canUse,
  deadLeaders,
  defineModule,
  forceLimit,
  forceRevivalsLeft,
  leaderLimit,
  ordinaryLeaderRevivals,
  revivableLeaders,
  revivalTerms,
  tokenCount,
  union,
  withFaction,
  type FactionId,
  type RevivalOrder,
  type Table,
  type TableView,
} from '../../authoring.js';

export const tleilaxuRevival = defineModule('tleilaxu-revival', withFaction('tleilaxu'));

const isUnlimited = (reader: TableView, seat: FactionId): boolean =>
  seat === 'tleilaxu' && canUse(reader, 'unlimited-revival');

tleilaxuRevival.adjust(forceLimit, 'TLX-13', (limit, reader, seat) => (isUnlimited(reader, seat) ? Infinity : limit));

tleilaxuRevival.adjust(leaderLimit, 'TLX-13', (limit, reader, seat) => (isUnlimited(reader, seat) ? Infinity : limit));

tleilaxuRevival.adjust(revivableLeaders, 'TLX-13', (leaders, reader, seat) =>
  isUnlimited(reader, seat) ? union(leaders, deadLeaders(reader, seat)) : leaders,
);

/** Whether the revival would be illegal if the power were cancelled, whatever else sets the normal limits. */
function exceedsNormalRules(
  { table, wiring, confidences }: TableView,
  { seat, forces, leader }: RevivalOrder,
): boolean {
  const suspended: Table['suspended'] = [...table.suspended, { power: 'unlimited-revival', seat, until: 'turn' }];
  const normally = { table: { ...table, suspended }, wiring, confidences };
  return leader
    ? !ordinaryLeaderRevivals(normally, seat).includes(leader)
    : tokenCount(forces) > forceRevivalsLeft(normally, seat);
}

tleilaxuRevival.adjust(revivalTerms, 'TLX-13', (order, reader) => {
  if (order.seat !== 'tleilaxu' || order.way !== 'ordinary') return order;
  const powers = [...order.powers];
  if (exceedsNormalRules(reader, order)) powers.push('unlimited-revival');
  if (order.price === 0 || !canUse(reader, 'half-price-revival')) return { ...order, powers };
  return { ...order, price: Math.ceil(order.price / 2), powers: [...powers, 'half-price-revival'] };
});
