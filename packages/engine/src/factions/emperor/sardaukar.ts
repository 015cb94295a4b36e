/** The Advanced powers: Sardaukar (EMP-8 to EMP-11) and the Karama power (EMP-12). */
import {
  asSpecialKarama,
  battleOf,
  cancellable,
  canUse,
  cardLeaderRevivals,
  changeKind,
  defineModule,
  doubled,
  eliteLimit,
  forceWorth,
  opposing,
  ownSide,
  playSpecialKarama,
  presence,
  reviveOutright,
  standingPowers,
  tanksBuckets,
  tokensIn,
  withAdvanced,
  type SeatView,
  type Side,
  type Table,
} from '../../authoring.js';

export const sardaukar = defineModule('sardaukar', withAdvanced('emperor'));

const wouldCountDouble = (table: Table, side: Side): boolean =>
  side.dials === 'emperor' && opposing(table, side).dials !== 'fremen';

sardaukar.on(standingPowers, 'EMP-8', (game, { seat }) => {
  const { table } = game;
  const present = presence(table, battleOf(table).territory, 'emperor').some(({ kind }) => kind === 'elite');
  if (present && wouldCountDouble(table, ownSide(table, seat)))
    game.next(cancellable({ power: 'sardaukar', lasts: 'battle' }));
});

sardaukar.adjust(forceWorth, 'EMP-8', (worths, reader, side) =>
  wouldCountDouble(reader.table, side) && canUse(reader, 'sardaukar') ? changeKind(worths, 'elite', doubled) : worths,
);

sardaukar.adjust(eliteLimit, 'EMP-11', (limit, _, seat) => (seat === 'emperor' ? 1 : limit));

const inRevival = ({ table }: SeatView): boolean => table.phase === 'revival';

asSpecialKarama(
  'emperor',
  sardaukar.freeAction('karama-revive-forces', 'Play Karama to revive up to 3 forces').when(inRevival),
)
  .allocation('forces', { of: 'forces', over: (view) => tanksBuckets(view, view.seat, 3) })
  .does((game, seat, { card, forces }) =>
    playSpecialKarama(game, seat, card, reviveOutright(seat, 'karama', 'EMP-12', { forces: tokensIn(forces) })),
  );

asSpecialKarama(
  'emperor',
  sardaukar.freeAction('karama-revive-leader', 'Play Karama to revive a leader').when(inRevival),
)
  .one('leader', { of: 'leader', options: (view) => cardLeaderRevivals(view, view.seat) })
  .does((game, seat, { card, leader }) =>
    playSpecialKarama(game, seat, card, reviveOutright(seat, 'karama', 'EMP-12', { leader })),
  );
