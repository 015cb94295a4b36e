/** RCARD-17 to RCARD-19. */
import {
  arms,
  armsOf,
  cardKeepable,
  cardPlayed,
  CARDS,
  defineModule,
  noArgs,
  ownSide,
  planOf,
  plansRevealed,
  setPlayedCards,
  sideLedBy,
  withFaction,
  type SeatView,
} from '../../authoring.js';
import { commandReaches, voiceCommand } from '../../mechanisms/voice.js';

export const portableSnooper = defineModule('portable-snooper', withFaction('richese'));

const CARD = 'portable-snooper';

const playedLate = portableSnooper.lasting('late-snooper');

function isForbidden(view: SeatView): boolean {
  const given = voiceCommand.find(view.table);
  return given?.target === view.seat && given.order === 'must-not-play' && commandReaches(view, given, CARD, 'defense');
}

function mayAdd(view: SeatView): boolean {
  const side = sideLedBy(view.table, view.seat);
  if (!side) return false;
  const { leader, weapon, defense } = planOf(side);
  return (
    leader !== null &&
    (weapon === null || defense === null) &&
    armsOf(view, side).defense === null &&
    !isForbidden(view)
  );
}

const window = portableSnooper.window('window', noArgs, {
  title: 'Add Portable Snooper to your plan?',
  afterAction: 'close',
});

portableSnooper
  .action(window, CARD, 'Play Portable Snooper')
  .holding(CARD)
  .when(mayAdd)
  .does((game, seat) => {
    const side = ownSide(game.table, seat);
    setPlayedCards(game, side, [...side.cards, CARD]);
    playedLate.begin(game, 'battle', seat);
    cardPlayed(game, { seat, card: CARD, rule: 'RCARD-18' });
  });

portableSnooper.on(plansRevealed, 'RCARD-18', (game) => game.next(window({})));

portableSnooper.adjust(arms, 'RCARD-18', (own, reader, { lead }) =>
  playedLate.holds(reader, lead) ? { ...own, defense: CARD, stops: CARDS[CARD].stops ?? [] } : own,
);

portableSnooper.adjust(cardKeepable, 'RCARD-3', (keepable, _, { card }) => keepable && card !== CARD);
