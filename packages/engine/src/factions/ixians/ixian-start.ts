/** IX-2. */
import { z } from 'zod';
import {
  addToHand,
  cardDrawn,
  cardId,
  cardNames,
  cardReceived,
  defineModule,
  distinct,
  drawCard,
  guessCard,
  isPending,
  must,
  noArgs,
  othersOf,
  piecesElsewhere,
  removeOne,
  shuffle,
  shuffleWith,
  startingCards,
  withFaction,
  without,
  type CardId,
  type ConfidenceAccess,
  type FactionId,
  type Play,
  type Sampling,
} from '../../authoring.js';

export const ixianStart = defineModule('ixian-start', withFaction('ixians'));

const choose = ixianStart.decision('choose', noArgs, {
  title: 'Keep one card; the others are dealt to your rivals',
  who: () => 'ixians',
});

/** The cards drawn, which lie here until the Ixians have kept one. */
const startingChoice: ConfidenceAccess<CardId[]> = ixianStart.confidence('starting-choice', z.array(cardId), {
  unknown({ world, cards }) {
    if (isPending(world, choose) && !startingChoice.get(world)) {
      startingChoice.set(world, cards.splice(0, world.table.order.length), ['ixians']);
    }
  },
});

/** The cards that went to the others, who knows to whom. Forgotten once the deck runs out. */
const startingCardsDealt: ConfidenceAccess<CardId[]> = ixianStart.confidence('starting-cards-dealt', z.array(cardId), {
  unknown: sampleDealtCards,
});

ixianStart.adjust(piecesElsewhere, 'IX-2', (elsewhere, reader) => ({
  ...elsewhere,
  cards: [...elsewhere.cards, ...(startingChoice.get(reader) ?? [])],
}));

const saw = ixianStart.event<{ cards: CardId[] }>(
  'starting-cards-seen',
  'IX-2',
  ({ cards }) => `The Ixians drew ${cardNames(cards)} to choose from.`,
);

ixianStart.on(startingCards, 'IX-2', (game) => {
  const cards = game.table.order.flatMap(() => drawCard(game) ?? []);
  startingChoice.set(game, cards, ['ixians']);
  saw(game, { cards }, ['ixians']);
  game.next(choose({}));
});

function hand(game: Play, seat: FactionId, card: CardId): void {
  addToHand(game.state, seat, card);
  cardReceived(game, { seat, card, rule: 'IX-2' }, [seat]);
}

ixianStart
  .action(choose, 'keep-starting-card', 'Keep this card')
  .one('card', { of: 'card', options: (view) => distinct(startingChoice.get(view) ?? []) })
  .does((game, seat, { card }) => {
    const rest = without(startingChoice.get(game) ?? [], [card]);
    startingChoice.clear(game);
    startingCardsDealt.set(game, rest.toSorted(), [seat]);
    hand(game, seat, card);
    shuffleWith(game.hidden, 'starting-cards', rest);
    for (const other of othersOf(game.table, seat)) hand(game, other, must(rest.pop(), 'a starting card'));
  });

ixianStart.listen(cardDrawn, 'IX-2', (game) => {
  if (game.hidden.treachery.length === 0) startingCardsDealt.clear(game);
});

/** Each card not yet seen again goes to a rival that is not known to hold one of them. */
function sampleDealtCards(sampling: Sampling): void {
  const { world, view, random } = sampling;
  const dealt = startingCardsDealt.get(view);
  if (!dealt) return;
  const unseen = without(dealt, view.table.discarded);
  const rivals = othersOf(view.table, view.seat).filter(
    (seat) => !world.secrets(seat).hand.some((card) => removeOne(unseen, card)),
  );
  shuffle(random, rivals);
  for (const card of unseen) {
    const rival = rivals.pop();
    if (rival) guessCard(sampling, rival, card);
  }
}

ixianStart.staging('startingCardsDealt', z.array(cardId), (game, cards) => {
  if (cards) startingCardsDealt.set(game, cards, ['ixians']);
  else startingCardsDealt.clear(game);
});

ixianStart.invariant((game, report) => {
  const drawn = startingChoice.get(game)?.length ?? 0;
  if (drawn !== (isPending(game, choose) ? game.table.order.length : 0)) {
    report('hidden.confidences', "the Ixians' starting cards disagree with the pending work");
  }
});
