import { cardKeepable, slotAnswer, slotCards } from '../../core/hooks/battle.js';
import type { CardId } from '../../data/cards.js';
import type { RuleModule } from '../../kernel/index.js';
import type { Plan } from '../../state/battle.js';
import { hasFree } from '../../state/holds.js';

export const includes = (plan: Pick<Plan, 'weapon' | 'defense'> | null, card: CardId): boolean =>
  plan?.weapon === card || plan?.defense === card;

/** ECARD-8 to ECARD-11: a special card that fills either slot, counts there as no card, and is discarded after use. */
export function fillsEitherSlot(m: RuleModule, card: CardId): void {
  m.adjust(slotCards, 'ECARD-8', (cards, { secrets }) =>
    hasFree(secrets, card) && !cards.includes(card) ? [...cards, card] : cards,
  );
  m.adjust(slotAnswer, 'ECARD-9', (answer) => (answer === card ? null : answer));
  m.adjust(cardKeepable, 'ECARD-11', (keepable, _, played) => keepable && played.card !== card);
}
