/** RCARD-6 and RCARD-7. */
import { keptDemands } from '../../core/battle/plan.js';
import { sideLedBy } from '../../core/battle/sides.js';
import { giveCard, hasRoom, playCard } from '../../core/cards.js';
import { partingRefusal } from '../../core/commitments.js';
import type { CardId } from '../../data/cards.js';
import { withFaction } from '../../data/modules.js';
import { defineModule, refuse, type Refusal, type SeatView } from '../../kernel/index.js';
import { supposing } from '../../kernel/views.js';
import { freeCards } from '../../state/holds.js';
import { distinct, without } from '../../state/lists.js';
import { othersOf } from '../../state/table.js';

const m = defineModule('distrans', withFaction('richese'));
export { m as distrans };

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

m.freeAction(CARD, 'Play Distrans to give a card away')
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
