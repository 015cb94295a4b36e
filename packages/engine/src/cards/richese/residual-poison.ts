/** RCARD-40 and RCARD-41. */
import { availableLeaders } from '../../core/battle/plan.js';
import { opposing, ownSide, sideLedBy } from '../../core/battle/sides.js';
import { playCard } from '../../core/cards.js';
import { partingRefusal } from '../../core/commitments.js';
import { battlePreparation } from '../../core/hooks/battle.js';
import { killLeader } from '../../core/leaders.js';
import type { FactionId } from '../../data/factions.js';
import { withFaction } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule, pickWith } from '../../kernel/index.js';
import { noArgs, oneSeat } from '../../state/atoms.js';

const m = defineModule('residual-poison', withFaction('richese'));
export { m as residualPoison };

const CARD = 'residual-poison';

const missed = m.event<{ seat: FactionId }>(
  'residual-poison-missed',
  'RCARD-41',
  ({ seat }) => `${factionName(seat)} had no leader for the poison to kill.`,
);

const poison = m.step('poison', oneSeat, (game, { seat }) => {
  const leaders = availableLeaders(game, seat);
  if (leaders.length > 0) killLeader(game, pickWith(game.hidden, CARD, leaders), 'RCARD-40');
  else missed(game, { seat });
});

const window = m.window('window', noArgs, {
  title: "Play Residual Poison on one of your opponent's leaders?",
  afterAction: 'close',
});

m.action(window, CARD, 'Play Residual Poison')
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

m.on(battlePreparation, 'RCARD-40', (game) => game.next(window({})));
