/** Which played cards may be kept, and the keeping of one by the loser (MORI-33, NEXUS-80). */
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { anyOf, withFaction, withModule } from '../data/modules.js';
import { cardName, factionName } from '../data/names.js';
import { defineModule, type Play, type TableView } from '../kernel/index.js';
import type { Side } from '../state/battle.js';
import { distinct } from '../state/lists.js';
import { cardKeepable } from '../core/hooks/battle.js';
import { keepPlayedCards } from '../core/battle/plan.js';
import { losingSide } from '../core/battle/sides.js';

const m = defineModule('loser-keeps', anyOf(withFaction('moritani'), withModule('nexus-cards')));
export { m as loserKeeps };

/** The played cards that this side could keep as the winner of an ordinary result. */
export function keepableCards(reader: TableView, side: Side): CardId[] {
  return side.cards.filter((card) => cardKeepable(reader, card !== 'cheap-hero', { side, card }));
}

/** The cards of which the loser could keep one. Empty when the battle has no winner. */
export function loserMayKeep(reader: TableView): CardId[] {
  const loser = losingSide(reader.table);
  return loser ? distinct(keepableCards(reader, loser)) : [];
}

const kept = m.event<{ seat: FactionId; card: CardId; rule: string }>(
  'loser-kept-card',
  ({ rule }) => rule,
  ({ seat, card }) => `${factionName(seat)} kept ${cardName(card)} although it lost.`,
);

/** Call at `beforeLoserDiscards`. Does nothing if another's power has taken the card meanwhile. */
export function keepAsLoser(game: Play, card: CardId, rule: string): void {
  const loser = losingSide(game.table);
  if (!loser?.cards.includes(card)) return;
  keepPlayedCards(game, loser, [card]);
  kept(game, { seat: loser.lead, card, rule });
}
