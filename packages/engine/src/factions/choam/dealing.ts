import { partingRefusal } from '../../core/commitments.js';
import { cancellable } from '../../core/powers.js';
import type { CardId } from '../../data/cards.js';
import type { Play, Refusal, SeatView } from '../../kernel/index.js';
import type { Frame } from '../../state/atoms.js';
import { showCards } from '../../state/hands.js';

/** CHOAM-19 and CHOAM-49: the cards are shown, and stay in the hand if Karama cancels their use. */
export function declareCardUse(game: Play, shown: readonly CardId[], detail: string, use: Frame): void {
  showCards(game.state, 'choam', shown, 'all');
  game.next(cancellable({ power: 'card-dealing', detail, lasts: 'phase', proceed: [use] }));
}

export const cardRefusal = (view: SeatView, { card }: { card: CardId }): Refusal | null =>
  partingRefusal(view, { cards: [card] });
