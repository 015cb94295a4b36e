/** The loser keeps one of its played cards (MORI-33, NEXUS-80). */
import {
  anyOf,
  cardName,
  defineModule,
  distinct,
  factionName,
  keepableCards,
  keepPlayedCards,
  losingSide,
  saidAgain,
  withFaction,
  withModule,
  type CardId,
  type FactionId,
  type Play,
  type TableView,
} from '../authoring.js';

export const loserKeeps = defineModule('loser-keeps', anyOf(withFaction('moritani'), withModule('nexus-cards')));

/** The cards of which the loser could keep one. Empty when the battle has no winner. */
export function loserMayKeep(reader: TableView): CardId[] {
  const loser = losingSide(reader.table);
  return loser ? distinct(keepableCards(reader, loser)) : [];
}

const kept = loserKeeps.event<{ seat: FactionId; card: CardId; rule: string }>(
  'loser-kept-card',
  ({ rule }) => rule,
  ({ seat, card }) => `${factionName(seat)} kept ${cardName(card)} although ${saidAgain(seat, 'lost')}.`,
);

/** Call at `beforeLoserDiscards`. Does nothing if another's power has taken the card meanwhile. */
export function keepAsLoser(game: Play, card: CardId, rule: string): void {
  const loser = losingSide(game.table);
  if (!loser?.cards.includes(card)) return;
  keepPlayedCards(game, loser, [card]);
  kept(game, { seat: loser.lead, card, rule });
}
