/** Looks at face-down cards. Who has looked is public; what they saw is behind their shield. */
import { z } from 'zod';
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { cardName, factionName } from '../data/names.js';
import { spiceCardInfo } from '../data/spice-cards.js';
import { defineModule, query, type Play, type SeatView, type TableView } from '../kernel/index.js';
import { cardId, count, shape, spiceCardId } from '../state/atoms.js';
import type { Peeks } from '../state/secrets.js';

export const peeksRules = defineModule('peeks');

export const PEEKS = ['lot', 'spice', 'storm'] as const;
export type Peek = (typeof PEEKS)[number];

const peeked = peeksRules.lasting('peeked');

/** How many such cards have been seen and have gone, which tells the present one from those before it. */
export const peeksEnded = peeksRules.slice('peeks-ended', shape({ lot: count, spice: count, storm: count }), () => ({
  lot: 0,
  spice: 0,
  storm: 0,
}));

/** A card that a faction was shown by one that had looked (INFO-7, ALLY-17). */
const passedOn = peeksRules.confidence('peek-passed-on', z.union([cardId, spiceCardId, count]), {});
const keyOf = (seat: FactionId, what: Peek): string => `${seat} ${what}`;

/** The card up for auction, wherever it lies. */
export const lotCard = query<CardId | null, null, Play>('lot-card').inOrder('RICH-19');

export function peekedCard(game: Play, what: Peek): Peeks[Peek] {
  const { hidden } = game;
  return what === 'lot'
    ? lotCard(game, hidden.lot, null)
    : what === 'spice'
      ? (hidden.spice.at(-1) ?? null)
      : hidden.stormCard;
}

export const hasPeeked = (reader: TableView, seat: FactionId, what: Peek): boolean => peeked.holds(reader, seat, what);

const saw = peeksRules.event<{ seat: FactionId; what: Peek; card: string | number; rule: string }>(
  'peeked',
  ({ rule }) => rule,
  ({ seat, what, card }) => {
    if (what === 'storm') return `${factionName(seat)} saw that the next storm card is ${card}.`;
    if (what === 'spice')
      return `${factionName(seat)} saw that the next spice card is ${spiceCardInfo(String(card)).name}.`;
    return `${factionName(seat)} saw that the card for auction is ${cardName(card as CardId)}.`;
  },
);

export function peek(game: Play, seat: FactionId, what: Peek, rule: string): void {
  const card = peekedCard(game, what);
  if (card === null) return;
  Object.assign(game.secrets(seat).peeks, { [what]: card });
  if (!hasPeeked(game, seat, what)) peeked.begin(game, 'game', seat, what);
  saw(game, { seat, what, card, rule }, [seat]);
}

/** Lets `witness` see a card that `seat` has looked at. That is no look of its own (CARD-20). */
export function passOnPeek(game: Play, seat: FactionId, witness: FactionId, what: Peek, rule: string): void {
  const card = game.secrets(seat).peeks[what];
  if (card === null || passedOn.get(game, keyOf(witness, what)) === card) return;
  passedOn.set(game, card, [witness], keyOf(witness, what));
  saw(game, { seat: witness, what, card, rule }, [witness]);
}

/** By its own look or another's. The latter is a secret. */
export const knowsCard = (game: Play, seat: FactionId, what: Peek): boolean =>
  hasPeeked(game, seat, what) || passedOn.get(game, keyOf(seat, what)) !== undefined;

/** What a seat knows of a face-down card, from its own look or another's. */
export function knownCard<What extends Peek>(view: SeatView, what: What): Peeks[What] | null {
  return view.secrets.peeks[what] ?? (passedOn.get(view, keyOf(view.seat, what)) as Peeks[What] | undefined) ?? null;
}

/** The card is no longer where it was seen. */
export function forgetPeeks(game: Play, what: Peek): void {
  if (!peeked.holds(game, undefined, what)) return;
  for (const seat of game.table.order) {
    game.secrets(seat).peeks[what] = null;
    passedOn.clear(game, keyOf(seat, what));
  }
  peeksEnded.of(game.table)[what]++;
  peeked.end(game, undefined, what);
}
