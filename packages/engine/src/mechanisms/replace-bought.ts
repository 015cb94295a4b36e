/** Discarding a card just bought and drawing another (IX-19, NEXUS-57), for whoever has the use of it. */
import { z } from 'zod';
import {
  anyOf,
  boughtCard,
  defineModule,
  discard,
  drawIntoHand,
  factionName,
  hasFree,
  hasRoom,
  partingRefusal,
  saidAgain,
  seated,
  shape,
  withFaction,
  withModule,
  type FactionId,
  type SeatView,
} from '../authoring.js';

export const replaceBought = defineModule('replace-bought', anyOf(withFaction('ixians'), withModule('nexus-cards')));

/** For an action taken during `lotSold`: the buyer still has the card, and is free to part with it. */
export function mayReplaceBought(view: SeatView): boolean {
  const card = boughtCard.get(view, view.seat);
  return card !== undefined && hasFree(view.secrets, card) && partingRefusal(view, { cards: [card] }) === null;
}

const replacement = shape({ seat: seated, rule: z.string() });

const drew = replaceBought.event<{ seat: FactionId; rule: string }>(
  'bought-card-replaced',
  ({ rule }) => rule,
  ({ seat }) => `${factionName(seat)} drew a card in place of the one ${saidAgain(seat, 'bought')}.`,
);

const draw = replaceBought.step('draw', replacement, (game, { seat, rule }) => {
  if (hasRoom(game, seat) && drawIntoHand(game, seat, rule)) drew(game, { seat, rule });
});

/** Does nothing if the card has left the hand meanwhile. */
export const replaceBoughtCard = replaceBought.step('replace', replacement, (game, { seat, rule }) => {
  const card = boughtCard.get(game, seat);
  if (card && hasFree(game.secrets(seat), card)) discard(game, seat, [card], rule, draw({ seat, rule }));
});
