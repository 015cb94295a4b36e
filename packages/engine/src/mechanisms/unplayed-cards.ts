/** A look at cards that a combatant did not play (CHOAM-39, NEXUS-66). */
import {
  anyOf,
  cardNames,
  counted,
  defineModule,
  factionName,
  showCards,
  shuffleWith,
  withAdvanced,
  withModule,
  without,
  type CardId,
  type FactionId,
  type Play,
  type Side,
} from '../authoring.js';

export const unplayedCards = defineModule('unplayed-cards', anyOf(withAdvanced('choam'), withModule('nexus-cards')));

/** Kept cards are public, and so is a hand's size, so the length of this list is too. */
export const unplayedBy = (game: Play, { lead, kept }: Side): CardId[] => without(game.secrets(lead).hand, kept);

interface Look {
  seat: FactionId;
  of: FactionId;
  rule: string;
}

const looked = unplayedCards.event<Look & { count: number }>(
  'hand-audited',
  ({ rule }) => rule,
  ({ seat, of, count }) => `${factionName(seat)} saw ${counted(count, 'card')} in the hand of ${factionName(of)}.`,
);
const saw = unplayedCards.event<Look & { cards: CardId[] }>(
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
