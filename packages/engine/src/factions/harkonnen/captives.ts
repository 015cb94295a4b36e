/** Captured leaders (HARK-7 to HARK-14). */
import {
  aftermath,
  battleEnding,
  battleOf,
  cancellable,
  canUse,
  captiveReturned,
  capturedInPublic,
  defineModule,
  discOf,
  dropVeil,
  factionName,
  income,
  isPending,
  isSeated,
  isVeiled,
  killLeader,
  leaderCaptured,
  leaderId,
  leaderKilled,
  leaderName,
  LEADERS,
  livingLeaders,
  losingSide,
  must,
  noArgs,
  ORDINARY_LEADERS,
  partOfAftermath,
  pick,
  pickWith,
  sideLedBy,
  statusOfLeader,
  unveil,
  veilLeader,
  withAdvanced,
  type ConfidenceAccess,
  type FactionId,
  type LeaderId,
  type Play,
  type Table,
  type TableView,
} from '../../authoring.js';

export const captives = defineModule('captives', withAdvanced('harkonnen'));

const loserOf = (table: Table): FactionId => must(losingSide(table), 'a losing side').lead;
const captivesHeld = (reader: TableView): LeaderId[] =>
  livingLeaders(reader, 'harkonnen').filter((id) => statusOfLeader(reader, id).capturedFrom !== null);

/** The leader just drawn, until it is killed or kept. */
const drawnLeader: ConfidenceAccess<LeaderId> = captives.confidence('drawn-leader', leaderId, {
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

const drew = captives.event<{ from: FactionId }>(
  'leader-drawn',
  'HARK-7',
  ({ from }) => `Harkonnen took one of the leaders of ${factionName(from)}.`,
);
const named = captives.event<{ leader: LeaderId }>(
  'captive-named',
  'HARK-9',
  ({ leader }) => `The leader taken was ${leaderName(leader)}.`,
);

const draw = captives.step('draw', noArgs, (game) => {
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

const capture = captives.decision('capture', noArgs, {
  title: ({ table }) => `Capture a leader of ${factionName(loserOf(table))}?`,
  who: (game) => (canUse(game, 'capture') ? 'harkonnen' : null),
  pass: 'Take nobody',
});

captives
  .action(capture, 'capture', 'Take one at random')
  .does((game) => game.next(cancellable({ power: 'capture', proceed: [draw({})] })));

captives.on(aftermath, 'HARK-7', (game) => {
  if (battleOf(game.table).outcome?.winner === 'harkonnen') game.next(capture({}));
});

const fate = captives.decision('fate', noArgs, {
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

const decided = captives.event<{ kept: boolean }>(
  'captive-fate',
  'HARK-9',
  ({ kept }) => `Harkonnen ${kept ? 'kept' : 'killed'} the captive.`,
);

captives.action(fate, 'keep-captive', 'Keep').does((game) => {
  if (takeDrawn(game)) decided(game, { kept: true });
  freeAllIfLeaderless(game);
});

captives.action(fate, 'kill-captive', 'Kill for 2 spice').does((game, seat) => {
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

const returned = captives.event<{ leader: LeaderId | null; to: FactionId; rule: string }>(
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

captives.on(battleEnding, 'HARK-12', (game) => {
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

captives.listen(leaderKilled, 'HARK-14', freeAllIfLeaderless);

captives.invariant((game, report) => {
  const pending = [capture, draw, fate].some((step) => isPending(game, step));
  if (pending && game.table.battle?.outcome?.winner !== 'harkonnen')
    report('hidden.stack', 'a capture is pending, but not after a Harkonnen victory');
  if (isPending(game, fate) !== (drawnLeader.get(game) !== undefined))
    report('hidden.confidences', 'the drawn leader disagrees with the pending work');
});

partOfAftermath(captives, capture, draw, fate);
