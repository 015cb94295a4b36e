/** Spice and cards that are set apart: still their owner's, but of no use for anything else. */
import type { CardId } from '../data/cards.js';
import { isIn, removeOne, sum, without } from './lists.js';
import type { Hold, Secrets } from './secrets.js';

/** Replaces any earlier hold for the same purpose. */
export function setApart(
  secrets: Secrets,
  purpose: string,
  { spice = 0, cards = [] }: { spice?: number; cards?: readonly CardId[] },
): void {
  release(secrets, purpose);
  if (spice > 0 || cards.length > 0) secrets.holds.push({ purpose, spice, cards: [...cards] });
}

export function heldFor(secrets: Secrets, purpose: string): Hold | undefined {
  return secrets.holds.find((hold) => hold.purpose === purpose);
}

/** Frees a hold, and says how much spice it had. */
export function release(secrets: Secrets, purpose: string): number {
  const hold = heldFor(secrets, purpose);
  if (hold) removeOne(secrets.holds, hold);
  return hold?.spice ?? 0;
}

/** The spice behind a shield that is not promised to a bid, a plan or a running effect. */
export function freeSpice(secrets: Secrets): number {
  return secrets.holds.length === 0 ? secrets.spice : secrets.spice - sum(secrets.holds, (hold) => hold.spice);
}

/** The cards in a hand that are not promised to a bid, a plan or a running effect. */
export function freeCards(secrets: Secrets): readonly CardId[] {
  let free: readonly CardId[] = secrets.hand;
  for (const { cards } of secrets.holds) if (cards.length > 0) free = without(free, cards);
  return free;
}

export function hasFree(secrets: Secrets, card: CardId): boolean {
  return isIn(secrets.hand, card) && (secrets.holds.length === 0 || freeCards(secrets).includes(card));
}

export function hasAnyFree(secrets: Secrets, cards: readonly CardId[]): boolean {
  for (let index = 0; index < cards.length; index++) if (hasFree(secrets, cards[index] as CardId)) return true;
  return false;
}
