/** Helpers for the samplers that invent a world from one seat's view. */
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import type { TraitorId } from '../data/leaders.js';
import type { Sampling } from '../kernel/index.js';
import type { Guessed } from '../kernel/slices.js';
import { removeOne, without } from '../state/lists.js';
import { statusOf } from '../state/table.js';

/** Makes sure another seat's hand has all of these, as far as cards and room are left. Returns those it then has. */
export function claimCards({ world, view, cards }: Sampling, seat: FactionId, wanted: readonly CardId[]): CardId[] {
  const { hand } = world.secrets(seat);
  if (seat !== view.seat) {
    for (const card of without(wanted, hand)) {
      if (hand.length < statusOf(world.table, seat).handSize && removeOne(cards, card)) hand.push(card);
    }
  }
  return without(wanted, without(wanted, hand));
}

export function claimTraitors(
  { world, view, traitors }: Sampling,
  seat: FactionId,
  wanted: readonly TraitorId[],
): void {
  if (seat === view.seat) return;
  const held = world.secrets(seat).traitors;
  for (const traitor of without(wanted, held)) {
    if (held.length < statusOf(world.table, seat).traitorCount && removeOne(traitors, traitor)) held.push(traitor);
  }
}

/** Puts the holds of another seat back as they must be. The seat's own are already there. */
export function claimHold(
  sampling: Sampling,
  seat: FactionId,
  purpose: string,
  { spice = 0, cards = [] }: { spice?: number; cards?: readonly CardId[] },
): void {
  if (seat === sampling.view.seat) return;
  const { holds } = sampling.world.secrets(seat);
  const alreadyHeld = holds.flatMap((hold) => hold.cards);
  const found = without(claimCards(sampling, seat, [...alreadyHeld, ...cards]), alreadyHeld);
  if (spice > 0 || found.length > 0) holds.push({ purpose, spice, cards: found });
}

export function claimSpice({ leastSpice }: Sampling, seat: FactionId, amount: number): void {
  leastSpice[seat] = Math.max(leastSpice[seat] ?? 0, amount);
}

/** Whether a copy of this card is left over once the discard pile has those that were seen going to it. */
export function isSpare({ world: { table, hidden }, cards }: Sampling, card: CardId): boolean {
  return without(cards, without(table.discarded, hidden.discard)).includes(card);
}

/** Puts cards where they only might be, so that the `told` stage may swap them for others. */
export function placeGuesses<Card>(guessed: Guessed<Card>[], pile: Card[], cards: readonly Card[]): void {
  const earlier = guessed.find((each) => each.pile === pile);
  pile.unshift(...cards);
  if (earlier) earlier.count += cards.length;
  else guessed.push({ pile, count: cards.length });
}

/** Puts a card that another seat is likely to hold in its hand, if there is a spare one and room for it. */
export function guessCard(sampling: Sampling, seat: FactionId, card: CardId): void {
  const { world, cards, guessed } = sampling;
  const { hand } = world.secrets(seat);
  if (hand.length >= statusOf(world.table, seat).handSize || !isSpare(sampling, card)) return;
  removeOne(cards, card);
  placeGuesses(guessed.cards, hand, [card]);
}
