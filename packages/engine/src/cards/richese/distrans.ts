/** RCARD-6 and RCARD-7. */
import {
  defineModule,
  distinct,
  freeCards,
  giveCard,
  hasRoom,
  keptDemands,
  othersOf,
  partingRefusal,
  playCard,
  refuse,
  sideLedBy,
  supposing,
  withFaction,
  without,
  type CardId,
  type Refusal,
  type SeatView,
} from '../../authoring.js';

export const distrans = defineModule('distrans', withFaction('richese'));

const CARD = 'distrans';

const obeysVoice = (view: SeatView): boolean => keptDemands(view).some(({ id }) => id === 'voice');

/** Of two cards that would each obey the Voice, one may still go. */
function voiceRefusal(view: SeatView, card: CardId): Refusal | null {
  const { table, seat, secrets } = view;
  if (table.battle?.stage !== 'preparation' || !sideLedBy(table, seat) || !obeysVoice(view)) return null;
  return obeysVoice(supposing(view, { secrets: { ...secrets, hand: without(secrets.hand, [card]) } }))
    ? null
    : refuse('voice', 'The Voice has ordered you to play that card');
}

distrans
  .freeAction(CARD, 'Play Distrans to give a card away')
  .holding(CARD)
  .when(({ table }) => table.auction === null)
  .one('card', {
    of: 'card',
    label: 'Card to give',
    options: ({ secrets }) => distinct(without<CardId>(freeCards(secrets), [CARD])),
    refuse: (view, { card }) => voiceRefusal(view, card) ?? partingRefusal(view, { cards: [card, CARD] }),
  })
  .one('to', {
    of: 'faction',
    options: (view) => othersOf(view.table, view.seat).filter((seat) => hasRoom(view, seat)),
  })
  .does((game, seat, { card, to }) => {
    playCard(game, seat, CARD, 'RCARD-6');
    giveCard(game, seat, to, card, 'RCARD-6');
  });
