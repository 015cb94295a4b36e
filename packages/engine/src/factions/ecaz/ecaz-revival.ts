/** ECAZ-31 and ECAZ-32. Duke Vidal's custody is in core/duke-vidal.ts. */
import {
  defineModule,
  leaderPrice,
  ORDINARY_LEADERS,
  raiseCycle,
  revivableLeaders,
  revivalTurnStart,
  statusOfLeader,
  withFaction,
  type TableView,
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

function cycleReached(reader: TableView): number {
  const dead = ORDINARY_LEADERS.ecaz.map((id) => statusOfLeader(reader, id)).filter((leader) => leader.dead);
  const own = dead.filter(({ holder }) => holder === 'ecaz');
  if (dead.length + Number(statusOfLeader(reader, DUKE).dead) < DEAD_DISCS_NEEDED || own.length === 0) return 0;
  return Math.min(...own.map(({ deaths }) => deaths));
}

ecazRevival.on(revivalTurnStart, 'ECAZ-32', (game, { seat }) => {
  if (seat === 'ecaz') raiseCycle(game, seat, cycleReached);
});
