/** Custody of the treachery cards in hands, with the record of who knows them. */
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { countOf, removeOne, union } from './lists.js';
import { secretsOf, type GameState } from './state.js';
import { statusOf } from './table.js';

/** Who sees something happen, besides the faction it happens to. */
export type Witnesses = 'all' | readonly FactionId[];

/** The card must already have left wherever it was. */
export function addToHand(state: GameState, seat: FactionId, card: CardId, witnesses: Witnesses = []): void {
  const status = statusOf(state.table, seat);
  status.handSize = secretsOf(state, seat).hand.push(card);
  if (witnesses === 'all') status.knownCards.push(card);
  for (const witness of witnesses === 'all' ? state.table.order : witnesses) {
    if (witness === seat) continue;
    const { seenCards } = secretsOf(state, witness);
    if (witnesses === 'all') seenCards[seat]?.push(card);
    else seenCards[seat] = [...union(seenCards[seat] ?? [], status.knownCards), card];
  }
}

/** Those who do not see which card left can no longer be certain of any. */
export function takeFromHand(state: GameState, seat: FactionId, card: CardId, witnesses: Witnesses): void {
  const { hand, holds } = secretsOf(state, seat);
  const status = statusOf(state.table, seat);
  if (!removeOne(hand, card)) throw new Error(`${seat} does not hold ${card}`);
  status.handSize = hand.length;
  status.cardsLost++;
  // Another faction's power can take even a card that is set apart.
  if (
    countOf(
      holds.flatMap(({ cards }) => cards),
      card,
    ) > countOf(hand, card)
  )
    holds.some(({ cards }) => removeOne(cards, card));
  for (const other of state.table.order) {
    if (other === seat) continue;
    const { seenCards } = secretsOf(state, other);
    if (witnesses !== 'all' && witnesses.includes(other))
      seenCards[seat] = union(seenCards[seat] ?? [], status.knownCards);
    const seen = seenCards[seat];
    if (seen && (witnesses === 'all' || witnesses.includes(other))) removeOne(seen, card);
    else if (seen) seen.length = 0;
  }
  if (witnesses === 'all') removeOne(status.knownCards, card);
  else status.knownCards = [];
}

/** A card changes hands, seen by the two alone. */
export function passCard(state: GameState, from: FactionId, to: FactionId, card: CardId): void {
  takeFromHand(state, from, card, [to]);
  addToHand(state, to, card, [from]);
}

/** Records that these cards have been seen, together, in a hand where they stay. */
export function showCards(state: GameState, seat: FactionId, cards: readonly CardId[], witnesses: Witnesses): void {
  const status = statusOf(state.table, seat);
  if (witnesses === 'all') {
    status.knownCards = union(status.knownCards, cards);
    return;
  }
  for (const witness of witnesses) {
    const { seenCards } = secretsOf(state, witness);
    if (witness !== seat) seenCards[seat] = union(seenCards[seat] ?? [], cards);
  }
}

/** The card must already have left wherever it was. */
export function putOnDiscardPile(state: GameState, card: CardId): void {
  state.hidden.discard.push(card);
  state.table.discarded.push(card);
}
