/** CARD-8 to CARD-10. */
import { playCard } from '../core/cards.js';
import { tokensIn } from '../core/force-fields.js';
import { cardLeaderRevivals, reviveOutright, tanksBuckets } from '../core/revival.js';
import { defineModule, type TableView } from '../kernel/index.js';

const m = defineModule('tleilaxu-ghola');
export { m as tleilaxuGhola };

const MOST_FORCES = 5;

const noResultPending = ({ table }: TableView): boolean => !table.battle || table.battle.stage === 'preparation';

m.freeAction('ghola-forces', 'Play Tleilaxu Ghola for forces')
  .holding('tleilaxu-ghola')
  .when(noResultPending)
  .allocation('forces', { of: 'forces', over: (view) => tanksBuckets(view, view.seat, MOST_FORCES) })
  .does((game, seat, { forces }) => {
    playCard(
      game,
      seat,
      'tleilaxu-ghola',
      'CARD-8',
      reviveOutright(seat, 'ghola-card', 'CARD-9', { forces: tokensIn(forces) }),
    );
  });

m.freeAction('ghola-leader', 'Play Tleilaxu Ghola for a leader')
  .holding('tleilaxu-ghola')
  .when(noResultPending)
  .one('leader', { of: 'leader', options: (view) => cardLeaderRevivals(view, view.seat) })
  .does((game, seat, { leader }) => {
    playCard(game, seat, 'tleilaxu-ghola', 'CARD-8', reviveOutright(seat, 'ghola-card', 'CARD-10', { leader }));
  });
