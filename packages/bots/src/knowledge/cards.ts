/** What treachery cards are worth to a hand, in spice. */
import {
  CARDS,
  freeCards,
  handLimit,
  statusOf,
  type Attack,
  type CardId,
  type FactionId,
  type SeatView,
  type Secrets,
} from '@arrakis/engine';
import { isAdvanced } from './table.js';

const SPECIALS: Partial<Record<CardId, number>> = {
  karama: 3,
  'richese-karama': 3,
  'tleilaxu-ghola': 3.5,
  'cheap-hero': 1,
  hajr: 2,
  truthtrance: 1,
  'weather-control': 1,
  'family-atomics': 0.5,
  'mirror-weapon': 2.5,
  'stone-burner': 3.5,
  'residual-poison': 3,
  'nullentropy-box': 2.5,
  ornithopter: 2.5,
  'semuta-drug': 2,
};

const overlap = (one: readonly Attack[], other: readonly Attack[] | null): boolean =>
  other !== null && one.every((attack) => other.includes(attack));

/** What adding `card` to `hand` is worth. A second weapon or defense matters less, and a copy hardly at all. */
export function cardWorth({ table, seat }: SeatView, card: CardId, hand: readonly CardId[]): number {
  const { kind, attacks, stops } = CARDS[card];
  const special = SPECIALS[card];
  if (special !== undefined) return special;
  if (kind === 'special') return 1;
  if (kind === 'worthless') return seat === 'choam' || (seat === 'bene-gesserit' && isAdvanced(table)) ? 2.5 : -0.5;
  const ways = (kind === 'weapon' ? attacks : stops) ?? [];
  let worth = 6;
  for (const held of hand) {
    const other = CARDS[held];
    if (other.kind === kind)
      worth = Math.min(worth, overlap(ways, kind === 'weapon' ? other.attacks : other.stops) ? 2 : 4);
  }
  return worth;
}

/** What a card that is already in the hand is worth to it. */
export function heldWorth(view: SeatView, card: CardId): number {
  const { hand } = view.secrets;
  return cardWorth(view, card, hand.toSpliced(hand.indexOf(card), 1));
}

export const holdsKind = (hand: readonly CardId[], kind: 'weapon' | 'defense'): boolean =>
  hand.some((card) => CARDS[card].kind === kind);

export const isWorthless = (card: CardId): boolean => CARDS[card].kind === 'worthless';

export const hasFree = (secrets: Secrets, card: CardId): boolean => freeCards(secrets).includes(card);

export const hasRoom = (view: SeatView, seat: FactionId): boolean =>
  statusOf(view.table, seat).handSize < handLimit(view, seat);

/** A full hand cannot bid, and this one still lacks a weapon or a defense. */
export function isClogged(view: SeatView): boolean {
  const { table, seat, secrets } = view;
  const armed = holdsKind(secrets.hand, 'weapon') && holdsKind(secrets.hand, 'defense');
  return !armed && table.turn < table.config.turns && !hasRoom(view, seat);
}

/** What an enemy's weapon or defense is taken to be worth, unseen. */
export const TYPICAL_CARD = 4.5;

const NOTHING: readonly Attack[] = [];
export const attacksOf = (weapon: CardId | null): readonly Attack[] => (weapon && CARDS[weapon].attacks) ?? NOTHING;
export const stopsOf = (defense: CardId | null): readonly Attack[] => (defense && CARDS[defense].stops) ?? NOTHING;
