/** CARD-8 to CARD-10. */
import {
  cardLeaderRevivals,
  cloneTable,
  commitmentRefusal,
  defineModule,
  partingRefusal,
  playCard,
  reviveOutright,
  statusOfLeader,
  supposing,
  tanksBuckets,
  tokensIn,
  type LeaderId,
  type Refusal,
  type SeatView,
  type TableView,
} from '../authoring.js';

export const tleilaxuGhola = defineModule('tleilaxu-ghola');

const MOST_FORCES = 5;

const noResultPending = ({ table }: TableView): boolean => !table.battle || table.battle.stage === 'preparation';

/** A Planetologist can have promised the card to its plan (SKILL-45). */
const cardRefusal = (view: SeatView): Refusal | null => partingRefusal(view, { cards: ['tleilaxu-ghola'] });

tleilaxuGhola
  .freeAction('ghola-forces', 'Play Tleilaxu Ghola for forces')
  .holding('tleilaxu-ghola')
  .when(noResultPending)
  .allocation('forces', { of: 'forces', over: (view) => tanksBuckets(view, view.seat, MOST_FORCES) })
  .whole(cardRefusal)
  .does((game, seat, { forces }) => {
    playCard(
      game,
      seat,
      'tleilaxu-ghola',
      'CARD-8',
      reviveOutright(seat, 'ghola-card', 'CARD-9', { forces: tokensIn(forces) }),
    );
  });

/** A faction with a leader must play one, which could break its word that it will not (ATR-7, CARD-28). */
function withLeaderAlive(view: SeatView, leader: LeaderId): SeatView {
  const { shared } = view;
  const table = cloneTable(view.table);
  table.leaders[leader] = { ...statusOfLeader(view, leader), dead: false, holder: view.seat };
  return supposing(view, {
    table,
    shared: { ...shared, confidences: shared.confidences.filter(({ key }) => key !== leader) },
  });
}

tleilaxuGhola
  .freeAction('ghola-leader', 'Play Tleilaxu Ghola for a leader')
  .holding('tleilaxu-ghola')
  .when(noResultPending)
  .one('leader', {
    of: 'leader',
    options: (view) => cardLeaderRevivals(view, view.seat),
    refuse: (view, { leader }) => commitmentRefusal(view, null, { after: () => withLeaderAlive(view, leader) }),
  })
  .whole(cardRefusal)
  .does((game, seat, { leader }) => {
    playCard(game, seat, 'tleilaxu-ghola', 'CARD-8', reviveOutright(seat, 'ghola-card', 'CARD-10', { leader }));
  });
