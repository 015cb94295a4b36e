/** MORI-27 to MORI-30. */
import { z } from 'zod';
import {
  battleOf,
  battleWon,
  defineModule,
  discOf,
  drawTraitors,
  factionName,
  income,
  killLeader,
  leaderId,
  leaderName,
  LEADERS,
  losingSide,
  mentatPowers,
  noArgs,
  shape,
  showTraitors,
  spentTraitors,
  statusOfLeader,
  takeTraitor,
  traitorsRevealed,
  unveil,
  winningSide,
  withAdvanced,
  type LeaderId,
  type SeatView,
  type Side,
  type TableView,
  type TraitorId,
} from '../../authoring.js';

export const assassinateLeaders = defineModule('assassinate-leaders', withAdvanced('moritani'));

/** `shown` is every card used so far: each marks its faction as used. `forfeited` is MORI-30. */
const assassinations = assassinateLeaders.slice(
  'assassinations',
  shape({ shown: z.array(leaderId), forfeited: z.boolean() }),
  () => ({ shown: [], forfeited: false }),
);

/** MORI-27: the winning side, if the public conditions hold. */
function quarry({ table }: TableView): Side | undefined {
  const { shown, forfeited } = assassinations.of(table);
  const winner = winningSide(table);
  if (!winner || forfeited || losingSide(table)?.lead !== 'moritani') return undefined;
  const survived = battleOf(table).outcome?.kind === 'totals' && discOf(winner) !== null && !winner.leaderKilled;
  return survived && !shown.some((leader) => LEADERS[leader].faction === winner.lead) ? winner : undefined;
}

function targets(view: SeatView): LeaderId[] {
  const winner = quarry(view);
  return view.secrets.traitors.filter(
    (card): card is LeaderId =>
      !!winner && card !== 'cheap-hero-traitor' && LEADERS[card].faction === winner.lead && card !== discOf(winner),
  );
}

const ask = assassinateLeaders.decision('ask', noArgs, {
  title: "Show a traitor card to assassinate one of the winner's leaders?",
  who: (game) => (quarry(game) ? 'moritani' : null),
  pass: 'Do not',
});

assassinateLeaders.on(battleWon, 'MORI-27', (game) => {
  if (quarry(game)) game.next(ask({}));
});

const cardShown = assassinateLeaders.event<{ leader: LeaderId; dead: boolean }>(
  'assassin-sent',
  'MORI-28',
  ({ leader, dead }) =>
    `Moritani showed the traitor card of ${leaderName(leader)}${dead ? ', who is already dead' : ' and sent an assassin'}.`,
);

assassinateLeaders
  .action(ask, 'assassinate', 'Assassinate')
  .one('leader', { of: 'leader', options: targets })
  .does((game, seat, { leader }) => {
    const { dead } = statusOfLeader(game, leader);
    assassinations.of(game.table).shown.push(leader);
    showTraitors(game.state, seat, [leader], 'all');
    cardShown(game, { leader, dead });
    // Everyone sees that no spice is paid, so a death that was a secret is one no longer.
    if (dead) unveil(game, leader);
    else {
      killLeader(game, leader, 'MORI-28');
      income(game, seat, LEADERS[leader].strength, 'MORI-28', 'for the assassination');
    }
  });

assassinateLeaders.adjust(spentTraitors, 'MORI-29', (spent, { table }, seat) =>
  seat === 'moritani' ? [...spent, ...assassinations.of(table).shown] : spent,
);

const cardRetired = assassinateLeaders.event<{ leader: LeaderId }>(
  'assassin-retired',
  'MORI-29',
  ({ leader }) =>
    `The traitor card of ${leaderName(leader)} was set aside: Moritani can assassinate no more leaders of ${factionName(LEADERS[leader].faction)}.`,
);
const replaced = assassinateLeaders.event<{ traitor: TraitorId }>(
  'assassin-replaced',
  'MORI-29',
  ({ traitor }) => `Moritani drew the traitor card of ${leaderName(traitor)}.`,
);

assassinateLeaders.on(mentatPowers, 'MORI-29', (game, { seat }) => {
  if (seat !== 'moritani') return;
  for (const leader of assassinations.of(game.table).shown) {
    if (!game.secrets(seat).traitors.includes(leader)) continue;
    takeTraitor(game.state, seat, leader);
    game.table.removedTraitors.push(leader);
    cardRetired(game, { leader });
    for (const traitor of drawTraitors(game.state, seat, 1)) replaced(game, { traitor }, [seat]);
  }
});

const lostForGood = assassinateLeaders.event<object>(
  'assassination-forfeited',
  'MORI-30',
  () => 'By calling a traitor, Moritani gave up assassinating leaders for the rest of the game.',
);

assassinateLeaders.on(traitorsRevealed, 'MORI-30', (game) => {
  const record = assassinations.of(game.table);
  if (record.forfeited || !battleOf(game.table).sides.some(({ callers }) => callers.includes('moritani'))) return;
  record.forfeited = true;
  lostForGood(game, {});
});
