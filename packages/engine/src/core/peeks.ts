/** Looks at face-down cards. Who has looked is public; what they saw is behind their shield. */
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { cardName, factionName } from '../data/names.js';
import { spiceCardInfo } from '../data/spice-cards.js';
import { defineModule, query, type Play, type TableView } from '../kernel/index.js';
import type { Peeks } from '../state/secrets.js';

const m = defineModule('peeks');
export { m as peeks };

export const PEEKS = ['lot', 'spice', 'storm'] as const;
export type Peek = (typeof PEEKS)[number];

const peeked = m.lasting('peeked');

/** The card up for auction, wherever it lies. */
export const lotCard = query<CardId | null, null, Play>('lot-card');

export function peekedCard(game: Play, what: Peek): Peeks[Peek] {
  const { hidden } = game;
  return what === 'lot'
    ? lotCard(game, hidden.lot, null)
    : what === 'spice'
      ? (hidden.spice.at(-1) ?? null)
      : hidden.stormCard;
}

export const hasPeeked = (reader: TableView, seat: FactionId, what: Peek): boolean => peeked.holds(reader, seat, what);

const saw = m.event<{ seat: FactionId; what: Peek; card: string | number; rule: string }>(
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

/** The card is no longer where it was seen. */
export function forgetPeeks(game: Play, what: Peek): void {
  if (!peeked.holds(game, undefined, what)) return;
  for (const seat of game.table.order) game.secrets(seat).peeks[what] = null;
  peeked.end(game, undefined, what);
}
