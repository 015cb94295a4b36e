/** RCARD-40 and RCARD-41. */
import {
  availableLeaders,
  battlePreparation,
  defineModule,
  factionName,
  killLeader,
  noArgs,
  oneSeat,
  opposing,
  ownSide,
  partingRefusal,
  pickWith,
  playCard,
  sideLedBy,
  withFaction,
  type FactionId,
} from '../../authoring.js';

export const residualPoison = defineModule('residual-poison', withFaction('richese'));

const CARD = 'residual-poison';

const missed = residualPoison.event<{ seat: FactionId }>(
  'residual-poison-missed',
  'RCARD-41',
  ({ seat }) => `${factionName(seat)} had no leader for the poison to kill.`,
);

const poison = residualPoison.step('poison', oneSeat, (game, { seat }) => {
  const leaders = availableLeaders(game, seat);
  if (leaders.length > 0) killLeader(game, pickWith(game.hidden, CARD, leaders), 'RCARD-40');
  else missed(game, { seat });
});

const window = residualPoison.window('window', noArgs, {
  title: "Play Residual Poison on one of your opponent's leaders?",
  afterAction: 'close',
});

residualPoison
  .action(window, CARD, 'Play Residual Poison')
  .holding(CARD)
  .when(({ table, seat }) => {
    const side = sideLedBy(table, seat);
    return side !== undefined && !opposing(table, side).leaderless;
  })
  .whole((view) => partingRefusal(view, { cards: [CARD] }))
  .does((game, seat) => {
    const opponent = opposing(game.table, ownSide(game.table, seat)).lead;
    playCard(game, seat, CARD, 'RCARD-40', poison({ seat: opponent }));
  });

residualPoison.on(battlePreparation, 'RCARD-40', (game) => game.next(window({})));
