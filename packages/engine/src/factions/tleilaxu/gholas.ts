/** Other factions' dead leaders, revived as the Tleilaxu's own (TLX-20 to TLX-23). */
import {
  cancellable,
  canUse,
  current,
  defineModule,
  idsOf,
  leaderId,
  leaderName,
  LEADERS,
  revivableLeaders,
  revivalDeclared,
  revived,
  shape,
  statusOfLeader,
  stop,
  unveil,
  withAdvanced,
  type LeaderId,
  type TableView,
} from '../../authoring.js';
import { DUKE, dukePatron } from '../../mechanisms/duke-vidal.js';

export const gholas = defineModule('gholas', withAdvanced('tleilaxu'));

const MOST_LIVING = 5;

/** Karama has stopped the making of this ghola for the turn (TLX-25). */
const denied = gholas.lasting('ghola-denied');

/** HOME-99: Duke Vidal then comes back on the occupier's terms, and is no ghola. */
const hasPatron = (reader: TableView, id: LeaderId): boolean => id === DUKE && dukePatron(reader, null, null) !== null;

/** Whether reviving this leader would make a new ghola of it. */
const isForeign = (reader: TableView, id: LeaderId): boolean =>
  statusOfLeader(reader, id).holder !== 'tleilaxu' && !hasPatron(reader, id);

gholas.adjust(revivableLeaders, 'TLX-20', (leaders, reader, seat) => {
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

gholas.adjust(revivableLeaders, 'TLX-21', (leaders, reader, seat) =>
  seat === 'tleilaxu' && livingCount(reader) >= MOST_LIVING ? [] : leaders,
);

const deny = gholas.step('deny', shape({ leader: leaderId }), (game, { leader }) =>
  denied.begin(game, 'turn', 'tleilaxu', leader),
);

/** Not one of the revival's `powers`, whose cancellation would stop every other ghola this turn too. */
gholas.on(revivalDeclared, 'TLX-20', (game) => {
  const { seat, leader } = current(game.table, 'revival');
  if (seat !== 'tleilaxu' || !leader || !isForeign(game, leader)) return;
  const otherwise = [stop({ kind: 'revival' }), deny({ leader })];
  game.next(cancellable({ power: 'ghola-making', detail: leaderName(leader), otherwise }));
});

const made = gholas.event<{ leader: LeaderId }>(
  'ghola-made',
  'TLX-22',
  ({ leader }) => `${leaderName(leader)} now serves the Tleilaxu as a ghola.`,
);

gholas.on(revived, 'TLX-22', (game, { seat, leader }) => {
  if (!leader) return;
  const status = unveil(game, leader);
  const ghola = seat === 'tleilaxu' && LEADERS[leader].faction !== seat && !hasPatron(game, leader);
  if (ghola && !status.ghola) made(game, { leader });
  status.ghola = ghola;
});
