/** The Advanced powers: Sardaukar (EMP-8 to EMP-11) and the Karama power (EMP-12). */
import { changeKind, doubled } from '../../core/battle/dial.js';
import { battleOf, opposing, ownSide } from '../../core/battle/sides.js';
import { tokensIn } from '../../core/force-fields.js';
import { forceWorth, standingPowers } from '../../core/hooks/battle.js';
import { asSpecialKarama, playSpecialKarama } from '../../core/karama.js';
import { cancellable, canUse } from '../../core/powers.js';
import { presence } from '../../core/presence.js';
import { cardLeaderRevivals, eliteLimit, reviveOutright, tanksBuckets } from '../../core/economy/revival.js';
import { withAdvanced } from '../../data/modules.js';
import { defineModule, type SeatView } from '../../kernel/index.js';
import type { Side } from '../../state/battle.js';
import type { Table } from '../../state/table.js';

const m = defineModule('sardaukar', withAdvanced('emperor'));
export { m as sardaukar };

const wouldCountDouble = (table: Table, side: Side): boolean =>
  side.dials === 'emperor' && opposing(table, side).dials !== 'fremen';

m.on(standingPowers, 'EMP-8', (game, { seat }) => {
  const { table } = game;
  const present = presence(table, battleOf(table).territory, 'emperor').some(({ kind }) => kind === 'elite');
  if (present && wouldCountDouble(table, ownSide(table, seat)))
    game.next(cancellable({ power: 'sardaukar', lasts: 'battle' }));
});

m.adjust(forceWorth, 'EMP-8', (worths, reader, side) =>
  wouldCountDouble(reader.table, side) && canUse(reader, 'sardaukar') ? changeKind(worths, 'elite', doubled) : worths,
);

m.adjust(eliteLimit, 'EMP-11', (limit, _, seat) => (seat === 'emperor' ? 1 : limit));

const inRevival = ({ table }: SeatView): boolean => table.phase === 'revival';

asSpecialKarama('emperor', m.freeAction('karama-revive-forces', 'Play Karama to revive up to 3 forces').when(inRevival))
  .allocation('forces', { of: 'forces', over: (view) => tanksBuckets(view, view.seat, 3) })
  .does((game, seat, { card, forces }) =>
    playSpecialKarama(game, seat, card, reviveOutright(seat, 'karama', 'EMP-12', { forces: tokensIn(forces) })),
  );

asSpecialKarama('emperor', m.freeAction('karama-revive-leader', 'Play Karama to revive a leader').when(inRevival))
  .one('leader', { of: 'leader', options: (view) => cardLeaderRevivals(view, view.seat) })
  .does((game, seat, { card, leader }) =>
    playSpecialKarama(game, seat, card, reviveOutright(seat, 'karama', 'EMP-12', { leader })),
  );
