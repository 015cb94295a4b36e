/** ECAZ-31 and ECAZ-32. Duke Vidal's custody is in core/duke-vidal.ts. */
import { DUKE } from '../../mechanisms/duke-vidal.js';
import { statusOfLeader } from '../../core/leaders.js';
import { leaderPrice, revivableLeaders, revivalTurnStart } from '../../core/economy/revival.js';
import { ORDINARY_LEADERS } from '../../data/leaders.js';
import { withFaction } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';
import { statusOf } from '../../state/table.js';

const m = defineModule('ecaz-revival', withFaction('ecaz'));
export { m as ecazRevival };

const DUKE_PRICE = 5;
const DEAD_DISCS_NEEDED = 5;

m.adjust(revivableLeaders, 'ECAZ-31', (leaders, reader, seat) =>
  seat === 'ecaz' && statusOfLeader(reader, DUKE).dead ? [...leaders, DUKE] : leaders,
);

m.adjust(leaderPrice, 'ECAZ-31', (price, _, { seat, leader }) =>
  seat === 'ecaz' && leader === DUKE ? DUKE_PRICE : price,
);

m.on(revivalTurnStart, 'ECAZ-32', (game, { seat }) => {
  if (seat !== 'ecaz') return;
  const dead = ORDINARY_LEADERS.ecaz.map((id) => statusOfLeader(game, id)).filter((leader) => leader.dead);
  const own = dead.filter(({ holder }) => holder === seat);
  if (dead.length + Number(statusOfLeader(game, DUKE).dead) < DEAD_DISCS_NEEDED || own.length === 0) return;
  const status = statusOf(game.table, seat);
  status.cycle = Math.max(status.cycle, Math.min(...own.map(({ deaths }) => deaths)));
});
