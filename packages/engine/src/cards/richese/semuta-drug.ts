/** RCARD-36 to RCARD-39. */
import { z } from 'zod';
import {
  addToHand,
  cardId,
  cardName,
  defineModule,
  discardResolved,
  distinct,
  factionName,
  keptFromReshuffle,
  partingRefusal,
  playCard,
  seated,
  shape,
  withFaction,
  type CardId,
  type Discard,
  type FactionId,
} from '../../authoring.js';

export const semutaDrug = defineModule('semuta-drug', withFaction('richese'));

const CARD = 'semuta-drug';

const window = semutaDrug.window('window', shape({ discards: z.array(shape({ seat: seated, card: cardId })) }), {
  title: 'Take a discarded card with Semuta Drug?',
  afterAction: 'close',
});

semutaDrug.on(discardResolved, 'RCARD-36', (game, { discards }) => game.next(window({ discards })));

const took = semutaDrug.event<{ seat: FactionId; card: CardId; found: boolean }>(
  'semuta-drug-used',
  'RCARD-36',
  ({ seat, card, found }) =>
    found
      ? `${factionName(seat)} took ${cardName(card)} from the discard pile.`
      : `${cardName(card)} was no longer in the discard pile.`,
);

function removeNewest(pile: CardId[], card: CardId): boolean {
  const index = pile.lastIndexOf(card);
  if (index >= 0) pile.splice(index, 1);
  return index >= 0;
}

/** A card that the Nullentropy Box took in secret is still offered (INFO-8). */
semutaDrug
  .action(window, CARD, 'Play Semuta Drug')
  .holding(CARD)
  .one('card', {
    of: 'card',
    label: 'Card to take',
    options: ({ table, seat }, _, { discards }) =>
      distinct(
        discards.filter((each) => each.seat !== seat && table.discarded.includes(each.card)).map(({ card }) => card),
      ),
  })
  .whole((view) => partingRefusal(view, { cards: [CARD] }))
  .does((game, seat, { card }) => {
    const found = removeNewest(game.hidden.discard, card);
    removeNewest(game.table.discarded, card);
    playCard(game, seat, CARD, 'RCARD-36');
    if (found) addToHand(game.state, seat, card, 'all');
    took(game, { seat, card, found });
  });

/** Whoever holds the card, or nobody: a reshuffle that depended on it would give it away. */
semutaDrug.adjust(keptFromReshuffle, 'RCARD-38', (kept, { hidden }) => [
  ...kept,
  ...hidden.stack
    .filter(({ step }) => step === discardResolved.id || step === window.id)
    .flatMap(({ args }) => (args as { discards: Discard[] }).discards.map(({ card }) => card)),
]);
