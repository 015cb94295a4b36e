/** A look at cards that a combatant did not play (CHOAM-39, NEXUS-66). */
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { cardNames, counted, factionName } from '../data/names.js';
import { anyOf, withAdvanced, withModule } from '../data/modules.js';
import { defineModule, shuffleWith, type Play } from '../kernel/index.js';
import type { Side } from '../state/battle.js';
import { showCards } from '../state/hands.js';
import { without } from '../state/lists.js';

const m = defineModule('unplayed-cards', anyOf(withAdvanced('choam'), withModule('nexus-cards')));
export { m as unplayedCards };

/** Kept cards are public, and so is a hand's size, so the length of this list is too. */
export const unplayedBy = (game: Play, { lead, kept }: Side): CardId[] => without(game.secrets(lead).hand, kept);

interface Look {
  seat: FactionId;
  of: FactionId;
  rule: string;
}

const looked = m.event<Look & { count: number }>(
  'hand-audited',
  ({ rule }) => rule,
  ({ seat, of, count }) => `${factionName(seat)} saw ${counted(count, 'card')} in the hand of ${factionName(of)}.`,
);
const saw = m.event<Look & { cards: CardId[] }>(
  'audited-cards',
  ({ rule }) => rule,
  ({ seat, cards }) => `${factionName(seat)} saw ${cardNames(cards)}.`,
);

export function showUnplayed(game: Play, seat: FactionId, side: Side, most: number, rule: string): void {
  const cards = shuffleWith(game.hidden, 'audit', unplayedBy(game, side)).slice(0, most);
  if (cards.length === 0) return;
  showCards(game.state, side.lead, cards, [seat]);
  looked(game, { seat, of: side.lead, count: cards.length, rule });
  saw(game, { seat, of: side.lead, cards, rule }, [seat, side.lead]);
}
