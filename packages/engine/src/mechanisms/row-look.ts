/** The look at the cards for auction (IX-3), for whoever has the use of it, and what that seat then knows. */
import { z } from 'zod';
import {
  afterRow,
  cardDrawn,
  cardId,
  cardNames,
  count,
  counted,
  defineModule,
  distinct,
  drawCard,
  factionName,
  guessCard,
  isSpare,
  lotDelivered,
  noArgs,
  oneSeat,
  placeGuesses,
  removeOne,
  seated,
  shape,
  shuffle,
  shuffleWith,
  withFaction,
  without,
  type CardId,
  type ConfidenceAccess,
  type FactionId,
  type Play,
  type Sampling,
} from '../authoring.js';

export const rowLook = defineModule('row-look', withFaction('ixians'));

/** By the seat that looked. `cards` are in the row, up for auction, or went unseen to `buyers`. */
const rowSeen: ConfidenceAccess<{ cards: CardId[]; buyers: FactionId[] }> = rowLook.confidence(
  'row-seen',
  shape({ cards: z.array(cardId), buyers: z.array(seated) }),
  { known: sampleWholeRow, unknown: sampleRestOfRow, answers: sampleLook },
);

/** By the seat that put them back: cards still in the deck, from the bottom up, with how many lie under each. */
const cardsPutBack: ConfidenceAccess<{ card: CardId; under: number }[]> = rowLook.confidence(
  'cards-put-back',
  z.array(shape({ card: cardId, under: count })),
  { known: reservePutBack, answers: positionPutBack },
);

const looked = rowLook.event<{ seat: FactionId; size: number }>(
  'row-looked-at',
  'IX-3',
  ({ seat, size }) => `${factionName(seat)} looked at ${counted(size, 'card')} drawn for auction.`,
);

const saw = rowLook.event<{ seat: FactionId; cards: CardId[] }>(
  'row-seen',
  'IX-3',
  ({ seat, cards }) => `${factionName(seat)} saw ${cardNames(cards)}.`,
);

const putBackOn = rowLook.event<{ seat: FactionId; end: 'top' | 'bottom' }>(
  'card-put-back',
  'IX-3',
  ({ seat, end }) => `${factionName(seat)} put one of them on the ${end} of the deck.`,
);

const putBack = rowLook.decision('put-back', oneSeat, {
  title: 'Put one of the cards for auction back on the deck',
  who: (_, { seat }) => seat,
});

rowLook
  .action(putBack, 'put-back', 'Put this card back')
  .one('card', { of: 'card', options: (view) => distinct(rowSeen.get(view, view.seat)?.cards ?? []) })
  .one('end', { of: 'word', label: 'End of the deck', options: ['top', 'bottom'] })
  .does((game, seat, { card, end }) => {
    const { row, treachery } = game.hidden;
    const under = end === 'top' ? treachery.length : 0;
    removeOne(row, card);
    treachery.splice(under, 0, card);
    for (const known of cardsPutBack.all(game).flatMap(({ value }) => value)) {
      if (known.under >= under) known.under++;
    }
    const known = [...(cardsPutBack.get(game, seat) ?? []), { card, under }].sort((a, b) => a.under - b.under);
    cardsPutBack.set(game, known, [seat], seat);
    rowSeen.set(game, { cards: row.toSorted(), buyers: [] }, [seat], seat);
    putBackOn(game, { seat, end });
  });

const shuffleRow = rowLook.step('shuffle', noArgs, ({ hidden }) => {
  shuffleWith(hidden, 'row', hidden.row);
});

/** For a `dealRow` handler: deals a row of this size, which must not be 0, under the eyes of `seat`. */
export const lookAtRow = rowLook.moment('look', shape({ seat: seated, size: count }), ['NEXUS-54', 'IX-3']);
/** Nobody looks in this phase, so the row is dealt as usual. */
export const lookStopped = rowLook.lasting('row-look-stopped');

rowLook.on(lookAtRow, 'IX-3', (game, { seat, size }) => {
  if (lookStopped.holds(game)) return;
  const { row } = game.hidden;
  while (row.length <= size) {
    const card = drawCard(game);
    if (!card) break;
    row.push(card);
  }
  if (row.length === 0) return;
  rowSeen.set(game, { cards: row.toSorted(), buyers: [] }, [seat], seat);
  looked(game, { seat, size: row.length });
  saw(game, { seat, cards: row.toSorted() }, [seat]);
  game.next(...(row.length > size ? [putBack({ seat })] : []), shuffleRow({}));
});

/** `seat` has changed the card up for auction in secret, so anybody else who looked no longer knows the row. */
export function noteLotSwapped(game: Play, seat: FactionId, taken: CardId, given: CardId): void {
  const seen = rowSeen.get(game, seat);
  if (seen) seen.cards = [...without(seen.cards, [taken]), given].sort();
  else rowSeen.clearAll(game);
}

rowLook.listen(lotDelivered, 'IX-3', (game, { buyer, card, knownTo }) => {
  for (const { audience, value } of rowSeen.all(game)) {
    if (audience.some((seat) => knownTo.includes(seat))) removeOne(value.cards, card);
    else value.buyers.push(buyer);
  }
});

rowLook.listen(cardDrawn, 'IX-3', (game) => {
  for (const { value } of cardsPutBack.all(game)) {
    if (value.at(-1)?.under === game.hidden.treachery.length) value.pop();
  }
});

rowLook.on(afterRow, 'IX-3', (game) => rowSeen.clearAll(game));

/** Between auctions, a row that has lost no card unseen is known for certain. */
function sampleWholeRow({ world, view, cards, random }: Sampling): void {
  const seen = rowSeen.get(view, view.seat);
  if (!seen || view.table.auction || seen.cards.length !== view.table.piles.row) return;
  world.hidden.row = shuffle(random, [...seen.cards]).filter((card) => removeOne(cards, card));
}

function sampleRestOfRow(sampling: Sampling): void {
  const { world, view, cards, random } = sampling;
  const { table, hidden } = world;
  const seen = rowSeen.get(view, view.seat);
  if (!seen) return;
  const placed = [...hidden.row, ...(hidden.lot ? [hidden.lot] : [])];
  const buyers = [...seen.buyers];
  for (const card of shuffle(random, without(seen.cards, placed))) {
    if (!isSpare(sampling, card)) continue;
    if (table.auction?.inPlace && !hidden.lot) hidden.lot = card;
    else if (hidden.row.length < table.piles.row) placeGuesses(sampling.guessed.cards, hidden.row, [card]);
    else {
      const buyer = buyers.pop();
      if (buyer) guessCard(sampling, buyer, card);
      continue;
    }
    removeOne(cards, card);
  }
}

/** Another seat may be asked, for a card of its own, while the row is still being looked at. */
function sampleLook({ world }: Sampling): void {
  const { stack, row } = world.hidden;
  const looking = stack.find(({ step }) => step === putBack.id)?.args as { seat: FactionId } | undefined;
  if (looking && !rowSeen.get(world, looking.seat))
    rowSeen.set(world, { cards: row.toSorted(), buyers: [] }, [looking.seat], looking.seat);
}

/** The deal fills the deck underneath these. */
function reservePutBack({ world, view, cards }: Sampling): void {
  for (const { card } of cardsPutBack.get(view, view.seat) ?? []) {
    if (removeOne(cards, card)) world.hidden.treachery.push(card);
  }
}

function positionPutBack({ world: { hidden }, view }: Sampling): void {
  const known = cardsPutBack.get(view, view.seat) ?? [];
  for (const { card, under } of known.filter((each) => removeOne(hidden.treachery, each.card))) {
    hidden.treachery.splice(under, 0, card);
  }
}
