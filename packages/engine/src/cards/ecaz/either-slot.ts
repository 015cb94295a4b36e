import {
  cardKeepable,
  hasFree,
  slotAnswer,
  slotCards,
  type CardId,
  type Plan,
  type RuleModule,
} from '../../authoring.js';

export const includes = (plan: Pick<Plan, 'weapon' | 'defense'> | null, card: CardId): boolean =>
  plan?.weapon === card || plan?.defense === card;

/** ECARD-8 to ECARD-11: a special card that fills either slot, counts there as no card, and is discarded after use. */
export function fillsEitherSlot(module: RuleModule, card: CardId): void {
  module.adjust(slotCards, 'ECARD-8', (cards, { secrets }) =>
    hasFree(secrets, card) && !cards.includes(card) ? [...cards, card] : cards,
  );
  module.adjust(slotAnswer, 'ECARD-9', (answer) => (answer === card ? null : answer));
  module.adjust(cardKeepable, 'ECARD-11', (keepable, _, played) => keepable && played.card !== card);
}
