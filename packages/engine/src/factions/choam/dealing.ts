import {
  cancellable,
  partingRefusal,
  showCards,
  type CardId,
  type Frame,
  type Play,
  type Refusal,
  type SeatView,
} from '../../authoring.js';

/** CHOAM-19 and CHOAM-49: the cards are shown, and stay in the hand if Karama cancels their use. */
export function declareCardUse(game: Play, shown: readonly CardId[], detail: string, use: Frame): void {
  showCards(game.state, 'choam', shown, 'all');
  game.next(cancellable({ power: 'card-dealing', detail, lasts: 'phase', proceed: [use] }));
}

export const cardRefusal = (view: SeatView, { card }: { card: CardId }): Refusal | null =>
  partingRefusal(view, { cards: [card] });
