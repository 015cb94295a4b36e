/** ECAZ-31 and ECAZ-32. Duke Vidal's custody is in core/duke-vidal.ts. */
import {
  defineModule,
  leaderPrice,
  ORDINARY_LEADERS,
  revivableLeaders,
  revivalTurnStart,
  statusOf,
  statusOfLeader,
  withFaction,
} from '../../authoring.js';
import { DUKE } from '../../mechanisms/duke-vidal.js';

export const ecazRevival = defineModule('ecaz-revival', withFaction('ecaz'));

const DUKE_PRICE = 5;
const DEAD_DISCS_NEEDED = 5;

ecazRevival.adjust(revivableLeaders, 'ECAZ-31', (leaders, reader, seat) =>
  seat === 'ecaz' && statusOfLeader(reader, DUKE).dead ? [...leaders, DUKE] : leaders,
);

ecazRevival.adjust(leaderPrice, 'ECAZ-31', (price, _, { seat, leader }) =>
  seat === 'ecaz' && leader === DUKE ? DUKE_PRICE : price,
);

ecazRevival.on(revivalTurnStart, 'ECAZ-32', (game, { seat }) => {
  if (seat !== 'ecaz') return;
  const dead = ORDINARY_LEADERS.ecaz.map((id) => statusOfLeader(game, id)).filter((leader) => leader.dead);
  const own = dead.filter(({ holder }) => holder === seat);
  if (dead.length + Number(statusOfLeader(game, DUKE).dead) < DEAD_DISCS_NEEDED || own.length === 0) return;
  const status = statusOf(game.table, seat);
  status.cycle = Math.max(status.cycle, Math.min(...own.map(({ deaths }) => deaths)));
});
