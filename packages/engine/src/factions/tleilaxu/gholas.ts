/** Other factions' dead leaders, revived as the Tleilaxu's own (TLX-20 to TLX-23). */
import { current, stop } from '../../core/declared.js';
import { DUKE, dukePatron } from '../../mechanisms/duke-vidal.js';
import { statusOfLeader, unveil } from '../../core/leaders.js';
import { cancellable, canUse } from '../../core/powers.js';
import { revivableLeaders, revivalDeclared, revived } from '../../core/economy/revival.js';
import { idsOf } from '../../data/ids.js';
import { LEADERS, type LeaderId } from '../../data/leaders.js';
import { withAdvanced } from '../../data/modules.js';
import { leaderName } from '../../data/names.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { leaderId, shape } from '../../state/atoms.js';

const m = defineModule('gholas', withAdvanced('tleilaxu'));
export { m as gholas };

const MOST_LIVING = 5;

/** Karama has stopped the making of this ghola for the turn (TLX-25). */
const denied = m.lasting('ghola-denied');

/** HOME-99: Duke Vidal then comes back on the occupier's terms, and is no ghola. */
const hasPatron = (reader: TableView, id: LeaderId): boolean => id === DUKE && dukePatron(reader, null, null) !== null;

/** Whether reviving this leader would make a new ghola of it. */
const isForeign = (reader: TableView, id: LeaderId): boolean =>
  statusOfLeader(reader, id).holder !== 'tleilaxu' && !hasPatron(reader, id);

m.adjust(revivableLeaders, 'TLX-20', (leaders, reader, seat) => {
  if (seat !== 'tleilaxu' || !canUse(reader, 'ghola-making')) return leaders;
  const foreign = idsOf(reader.table.leaders).filter(
    (id) =>
      statusOfLeader(reader, id).dead &&
      isForeign(reader, id) &&
      id !== 'kwisatz-haderach' &&
      id !== 'auditor' &&
      !denied.holds(reader, seat, id),
  );
  return [...leaders, ...foreign];
});

/** Captives count. Duke Vidal never does (ECAZ-26). */
function livingCount(reader: TableView): number {
  return idsOf(reader.table.leaders).filter((id) => {
    const { dead, ghola } = statusOfLeader(reader, id);
    return !dead && id !== DUKE && (ghola || LEADERS[id].faction === 'tleilaxu');
  }).length;
}

m.adjust(revivableLeaders, 'TLX-21', (leaders, reader, seat) =>
  seat === 'tleilaxu' && livingCount(reader) >= MOST_LIVING ? [] : leaders,
);

const deny = m.step('deny', shape({ leader: leaderId }), (game, { leader }) =>
  denied.begin(game, 'turn', 'tleilaxu', leader),
);

/** Not one of the revival's `powers`, whose cancellation would stop every other ghola this turn too. */
m.on(revivalDeclared, 'TLX-20', (game) => {
  const { seat, leader } = current(game.table, 'revival');
  if (seat !== 'tleilaxu' || !leader || !isForeign(game, leader)) return;
  const otherwise = [stop({ kind: 'revival' }), deny({ leader })];
  game.next(cancellable({ power: 'ghola-making', detail: leaderName(leader), otherwise }));
});

const made = m.event<{ leader: LeaderId }>(
  'ghola-made',
  'TLX-22',
  ({ leader }) => `${leaderName(leader)} now serves the Tleilaxu as a ghola.`,
);

m.on(revived, 'TLX-22', (game, { seat, leader }) => {
  if (!leader) return;
  const status = unveil(game, leader);
  const ghola = seat === 'tleilaxu' && LEADERS[leader].faction !== seat && !hasPatron(game, leader);
  if (ghola && !status.ghola) made(game, { leader });
  status.ghola = ghola;
});
