/** The one path by which treachery cards are drawn, played and discarded. */
import { z } from 'zod';
import type { CardId } from '../data/cards.js';
import { FACTIONS, type FactionId } from '../data/factions.js';
import { cardName, cardNames, factionName } from '../data/names.js';
import { defineModule, query, shuffleWith, signal, type Play, type TableView } from '../kernel/index.js';
import { cardId, seated, shape, type Frame } from '../state/atoms.js';
import { addToHand, passCard, putOnDiscardPile, takeFromHand } from '../state/hands.js';
import { removeOne } from '../state/lists.js';
import { statusOf } from '../state/table.js';

export const cardsRules = defineModule('cards');

export const handLimits = query<number, FactionId>('hand-limit').inOrder('MORI-16', 'HOME-91');
export const handLimit = (reader: TableView, seat: FactionId): number =>
  handLimits(reader, FACTIONS[seat].handLimit, seat);

/** BID-2. */
export const hasRoom = (reader: TableView, seat: FactionId): boolean =>
  statusOf(reader.table, seat).handSize < handLimit(reader, seat);

/** Cards that another effect still has a claim on stay behind when the discard pile is shuffled (RCARD-38). */
export const keptFromReshuffle = query<CardId[], null, Play>('kept-from-reshuffle').inOrder('RCARD-38');

const reshuffled = cardsRules.event<object>(
  'deck-reshuffled',
  'BID-4',
  () => 'The discard pile was shuffled into a new treachery deck.',
);

/** The top card has just left the deck. */
export const cardDrawn = signal<null>('card-drawn').inOrder('IX-2', 'IX-3');

/** BID-4. The caller must put the card somewhere. */
export function drawCard(game: Play): CardId | null {
  const { hidden, table } = game;
  if (hidden.treachery.length === 0 && hidden.discard.length > 0) {
    const pile = hidden.discard;
    hidden.discard = keptFromReshuffle(game, [], null).filter((card) => removeOne(pile, card));
    table.discarded = [...hidden.discard];
    hidden.treachery = shuffleWith(hidden, 'treachery', pile);
    reshuffled(game, {});
  }
  const card = hidden.treachery.pop() ?? null;
  cardDrawn(game, null);
  return card;
}

export const cardReceived = cardsRules.event<{ seat: FactionId; card: CardId; rule: string }>(
  'card-received',
  ({ rule }) => rule,
  ({ seat, card }) => `${factionName(seat)} received ${cardName(card)}.`,
);

/** Draws in secret, whatever the hand limit. */
export function drawIntoHand(game: Play, seat: FactionId, rule: string): CardId | null {
  const card = drawCard(game);
  if (card) {
    addToHand(game.state, seat, card);
    cardReceived(game, { seat, card, rule }, [seat]);
  }
  return card;
}

const given = cardsRules.event<{ seat: FactionId; to: FactionId; rule: string }>(
  'card-given',
  ({ rule }) => rule,
  ({ seat, to }) => `${factionName(seat)} gave ${factionName(to)} a card.`,
);

/** All see that a card is given, and only the two see which. */
export function giveCard(game: Play, seat: FactionId, to: FactionId, card: CardId, rule: string): void {
  passCard(game.state, seat, to, card);
  given(game, { seat, to, rule });
  cardReceived(game, { seat: to, card, rule }, [seat, to]);
}

const discards = shape({ discards: z.array(shape({ seat: seated, card: cardId })) });
export type Discard = z.infer<typeof discards>['discards'][number];

export const cardsDiscarded = cardsRules.moment('discarded', discards, ['RICH-3', 'HOME-95']);
/** After the discard's own effect. */
export const discardResolved = cardsRules.moment('discard-resolved', discards, ['RCARD-36']);

/** For cards that have already left the hand: puts them on the pile as one discard, with an effect to resolve first. */
export function pileUp(game: Play, gone: Discard[], ...effect: Frame[]): void {
  if (gone.length === 0) return game.next(...effect);
  for (const { card } of gone) putOnDiscardPile(game.state, card);
  game.next(cardsDiscarded({ discards: gone }), ...effect, discardResolved({ discards: gone }));
}

const discarded = cardsRules.event<{ seat: FactionId; cards: CardId[]; rule: string }>(
  'cards-discarded',
  ({ rule }) => rule,
  ({ seat, cards }) => `${factionName(seat)} discarded ${cardNames(cards)}.`,
);

/** Takes cards out of a hand in public. Pass the result to `pileUp`. */
export function giveUp(game: Play, seat: FactionId, cards: readonly CardId[], rule: string): Discard[] {
  for (const card of cards) takeFromHand(game.state, seat, card, 'all');
  if (cards.length > 0) discarded(game, { seat, cards: [...cards], rule });
  return cards.map((card) => ({ seat, card }));
}

export function discard(game: Play, seat: FactionId, cards: readonly CardId[], rule: string, ...effect: Frame[]): void {
  pileUp(game, giveUp(game, seat, [...cards], rule), ...effect);
}

export const cardPlayed = cardsRules.event<{ seat: FactionId; card: CardId; rule: string }>(
  'card-played',
  ({ rule }) => rule,
  ({ seat, card }) => `${factionName(seat)} played ${cardName(card)}.`,
);

/** Asked of a card whose own rule removes it from the game once it is played (CARD-14). */
export const leavesGameWhenPlayed = query<boolean, CardId>('leaves-when-played').inOrder('HOUSE-16');

/** CARD-2: the card is shown and discarded, and then has its effect. */
export function playCard(game: Play, seat: FactionId, card: CardId, rule: string, ...effect: Frame[]): void {
  takeFromHand(game.state, seat, card, 'all');
  cardPlayed(game, { seat, card, rule });
  pileUp(game, [{ seat, card }], ...effect);
}
