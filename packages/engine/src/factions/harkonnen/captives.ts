/** Captured leaders (HARK-7 to HARK-14). */
import { discOf } from '../../core/battle/result.js';
import { battleOf, losingSide, sideLedBy } from '../../core/battle/sides.js';
import { aftermath, battleEnding } from '../../core/hooks/battle.js';
import {
  captiveReturned,
  capturedInPublic,
  dropVeil,
  isVeiled,
  killLeader,
  leaderCaptured,
  leaderKilled,
  livingLeaders,
  statusOfLeader,
  unveil,
  veilLeader,
} from '../../core/leaders.js';
import { income } from '../../core/economy/payment.js';
import { isPending, partOfAftermath } from '../../core/pending.js';
import { cancellable } from '../../core/powers.js';
import type { FactionId } from '../../data/factions.js';
import { must } from '../../data/ids.js';
import { LEADERS, ORDINARY_LEADERS, type LeaderId } from '../../data/leaders.js';
import { withAdvanced } from '../../data/modules.js';
import { factionName, leaderName } from '../../data/names.js';
import { defineModule, pick, pickWith, type Play, type TableView } from '../../kernel/index.js';
import type { ConfidenceAccess } from '../../kernel/slices.js';
import { leaderId, noArgs } from '../../state/atoms.js';
import { isSeated, type Table } from '../../state/table.js';

const m = defineModule('captives', withAdvanced('harkonnen'));
export { m as captives };

const loserOf = (table: Table): FactionId => must(losingSide(table), 'a losing side').lead;
const captivesHeld = (reader: TableView): LeaderId[] =>
  livingLeaders(reader, 'harkonnen').filter((id) => statusOfLeader(reader, id).capturedFrom !== null);

/** The leader just drawn, until it is killed or kept. */
export const drawnLeader: ConfidenceAccess<LeaderId> = m.confidence('drawn-leader', leaderId, {
  unknown({ world, random }) {
    if (!isPending(world, fate) || drawnLeader.get(world)) return;
    const loser = loserOf(world.table);
    drawnLeader.set(
      world,
      pick(
        random,
        captivesHeld(world).filter((id) => statusOfLeader(world, id).capturedFrom === loser),
      ),
      ['harkonnen', loser],
    );
  },
});

const drew = m.event<{ from: FactionId }>(
  'leader-drawn',
  'HARK-7',
  ({ from }) => `Harkonnen took one of the leaders of ${factionName(from)}.`,
);
const named = m.event<{ leader: LeaderId }>(
  'captive-named',
  'HARK-9',
  ({ leader }) => `The leader taken was ${leaderName(leader)}.`,
);

const draw = m.step('draw', noArgs, (game) => {
  const { table } = game;
  const from = loserOf(table);
  const { territory } = battleOf(table);
  const pool = livingLeaders(game, from).filter(
    (id) => id !== 'auditor' && (statusOfLeader(game, id).usedIn ?? territory) === territory,
  );
  if (pool.length === 0) return;
  const leader = pickWith(game.hidden, 'capture', pool);
  const inPublic = capturedInPublic(game, LEADERS[leader].kind !== 'ordinary', leader);
  const audience = inPublic ? table.order : (['harkonnen', from] as const);
  const changes = { holder: 'harkonnen', capturedFrom: from } as const;
  if (inPublic) Object.assign(unveil(game, leader), changes);
  else veilLeader(game, leader, 'harkonnen', changes, audience);
  drawnLeader.set(game, leader, audience);
  drew(game, { from });
  named(game, { leader }, inPublic ? 'all' : audience);
  leaderCaptured(game, { leader });
  game.next(fate({}));
});

const capture = m.decision('capture', noArgs, {
  title: ({ table }) => `Capture a leader of ${factionName(loserOf(table))}?`,
  who: () => 'harkonnen',
  pass: 'Take nobody',
});

m.action(capture, 'capture', 'Take one at random').does((game) =>
  game.next(cancellable({ power: 'capture', proceed: [draw({})] })),
);

m.on(aftermath, 'HARK-7', (game) => {
  if (battleOf(game.table).outcome?.winner === 'harkonnen') game.next(capture({}));
});

const fate = m.decision('fate', noArgs, {
  title: (reader) =>
    `Kill ${leaderName(must(drawnLeader.get(reader), 'a drawn leader'))} for 2 spice, or keep the captive?`,
  who: () => 'harkonnen',
});

/** Undefined if a card has taken the leader away while the Harkonnen were deciding. */
function takeDrawn(game: Play): LeaderId | undefined {
  const leader = drawnLeader.get(game);
  drawnLeader.clear(game);
  return captivesHeld(game).find((id) => id === leader);
}

const decided = m.event<{ kept: boolean }>(
  'captive-fate',
  'HARK-9',
  ({ kept }) => `Harkonnen ${kept ? 'kept' : 'killed'} the captive.`,
);

m.action(fate, 'keep-captive', 'Keep').does((game) => {
  if (takeDrawn(game)) decided(game, { kept: true });
  freeAllIfLeaderless(game);
});

m.action(fate, 'kill-captive', 'Kill for 2 spice').does((game, seat) => {
  const leader = takeDrawn(game);
  if (!leader) return;
  decided(game, { kept: false });
  const from = loserOf(game.table);
  const deaths = Math.max(2, statusOfLeader(game, leader).deaths + 1);
  if (isVeiled(game, leader)) {
    const audience = [seat, from, LEADERS[leader].faction, 'tleilaxu' as const].filter((faction) =>
      isSeated(game.table, faction),
    );
    veilLeader(game, leader, seat, { holder: from, capturedFrom: null, dead: true, deaths, usedIn: null }, audience);
    leaderKilled(game, { leader });
  } else {
    killLeader(game, leader, 'HARK-10');
    unveil(game, leader).deaths = deaths;
  }
  income(game, seat, 2, 'HARK-10', 'for the captive');
});

const returned = m.event<{ leader: LeaderId | null; to: FactionId; rule: string }>(
  'captive-returned',
  ({ rule }) => rule,
  ({ leader, to }) => `${leader ? leaderName(leader) : 'A captive'} went back to ${factionName(to)}.`,
);

function free(game: Play, leader: LeaderId, rule: string): void {
  const to = must(statusOfLeader(game, leader).capturedFrom, 'a captive');
  const secret = isVeiled(game, leader);
  if (secret) dropVeil(game, leader);
  else Object.assign(unveil(game, leader), { holder: to, capturedFrom: null });
  returned(game, { leader: secret ? null : leader, to, rule });
  captiveReturned(game, { leader });
}

m.on(battleEnding, 'HARK-12', (game) => {
  const side = sideLedBy(game.table, 'harkonnen');
  const leader = side && discOf(side);
  const { outcome } = battleOf(game.table);
  const wonByTraitor = outcome?.kind === 'traitor' && outcome.winner === 'harkonnen';
  if (leader && !wonByTraitor && captivesHeld(game).includes(leader)) free(game, leader, 'HARK-12');
});

function freeAllIfLeaderless(game: Play): void {
  const gone = ORDINARY_LEADERS.harkonnen
    .map((id) => statusOfLeader(game, id))
    .every(({ dead, ghola }) => dead || ghola);
  if (gone) for (const leader of captivesHeld(game)) free(game, leader, 'HARK-14');
}

m.listen(leaderKilled, 'HARK-14', freeAllIfLeaderless);

m.invariant((game, report) => {
  const pending = [capture, draw, fate].some((step) => isPending(game, step));
  if (pending && game.table.battle?.outcome?.winner !== 'harkonnen')
    report('hidden.stack', 'a capture is pending, but not after a Harkonnen victory');
  if (isPending(game, fate) !== (drawnLeader.get(game) !== undefined))
    report('hidden.confidences', 'the drawn leader disagrees with the pending work');
});

partOfAftermath(m, capture, draw, fate);
