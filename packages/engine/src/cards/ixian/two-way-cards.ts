/** Weirding Way and Chemistry, which may fill the other slot beside a real card (IXCARD-5 to IXCARD-7, IXCARD-15). */
import {
  cardName,
  CARDS,
  defineModule,
  guessCard,
  hasFree,
  idsOf,
  isSpare,
  planCardsRefusal,
  refuse,
  slotCards,
  withModule,
  without,
  type CardId,
} from '../../authoring.js';
import { prescienceAnswer, questionsAnswered } from '../../mechanisms/prescience.js';

export const twoWayCards = defineModule('two-way-cards', withModule('ixian-cards'));

/** For each slot, the card that is out of place in it, and the kind of card that the other slot then needs. */
const OUT_OF_PLACE = {
  weapon: { card: 'chemistry', needs: 'defense' },
  defense: { card: 'weirding-way', needs: 'weapon' },
} as const;

const SLOTS = idsOf(OUT_OF_PLACE);

twoWayCards.adjust(slotCards, 'IXCARD-5', (cards, { secrets }, { slot }) => {
  const { card } = OUT_OF_PLACE[slot];
  return hasFree(secrets, card) ? [...cards, card] : cards;
});

twoWayCards.adjust(planCardsRefusal, 'IXCARD-7', (refusal, _, plan) => {
  for (const slot of SLOTS) {
    const { card, needs } = OUT_OF_PLACE[slot];
    const other = plan[needs];
    if (plan[slot] === card && (other === null || CARDS[other].kind !== needs)) {
      return refuse('needs-partner', () => `${cardName(card)} can be your ${slot} only beside a real ${needs}`);
    }
  }
  return refusal;
});

/** Such an answer to Prescience shows that the hand holds a card for the other slot too. */
twoWayCards.sampler('unknown', (sampling) => {
  const { world, view, cards } = sampling;
  const stage = view.table.battle?.stage;
  if (stage !== 'preparation' && stage !== 'plans') return;
  for (const { target, element } of questionsAnswered.find(view.table) ?? []) {
    if (element !== 'weapon' && element !== 'defense') continue;
    const { card, needs } = OUT_OF_PLACE[element];
    const fits = (other: CardId): boolean => CARDS[other].kind === needs;
    if (prescienceAnswer.get(view, element) !== card || without(world.secrets(target).hand, [card]).some(fits))
      continue;
    const partner = cards.find((other) => fits(other) && isSpare(sampling, other));
    if (partner) guessCard(sampling, target, partner);
  }
});
