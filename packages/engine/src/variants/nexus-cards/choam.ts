/** NEXUS-62 to NEXUS-66. */
import {
  aftermath,
  cardName,
  discard,
  distinct,
  freeCards,
  income,
  isWorthless,
  losingSide,
  must,
  oneSeat,
  pickWith,
  sideLedBy,
  statusOf,
  winningSide,
  without,
  type CardId,
  type Table,
} from '../../authoring.js';
import { cardsForEffect, effectDeclared } from '../../mechanisms/card-dealing.js';
import { showUnplayed } from '../../mechanisms/unplayed-cards.js';
import { NexusPlay } from './nexus-play.js';

const betrayal = new NexusPlay('choam', 'betrayal', {
  name: 'random-discard',
  rule: 'NEXUS-62',
  effect: 'make CHOAM discard a card at random',
});

function playedInBattle(table: Table): CardId[] {
  const side = sideLedBy(table, 'choam');
  return side ? [...side.cards, ...side.kept] : [];
}

betrayal
  .atFreeMoments()
  .when(({ table }) => statusOf(table, 'choam').handSize > playedInBattle(table).length)
  .does((game, seat) => {
    const unplayed = without(game.secrets('choam').hand, playedInBattle(game.table));
    betrayal.spend(game, seat);
    discard(game, 'choam', [pickWith(game.hidden, 'nexus-discard', unplayed)], 'NEXUS-62');
  });

/** It has no action of its own: it lets each effect's action name any card. */
const cunning = new NexusPlay('choam', 'cunning', {
  name: 'worthless-effect',
  rule: 'NEXUS-63',
  effect: 'use any card for the effect of a Worthless card',
});

cunning.adjust(cardsForEffect, 'NEXUS-63', (cards, view) =>
  cunning.isOpenTo(view) ? distinct([...cards, ...freeCards(view.secrets)]) : cards,
);

cunning.listen(effectDeclared, 'NEXUS-63', (game, { effect, card }) => {
  if (card !== effect) cunning.spend(game, 'choam', `use ${cardName(card)} as ${cardName(effect)}`);
});

const SALE_PRICE = 2;

const sells = new NexusPlay('choam', 'secret-ally', {
  name: 'sell-worthless',
  rule: 'NEXUS-65',
  effect: `sell a Worthless card for ${SALE_PRICE} spice`,
});

const takePrice = sells.step('take-price', oneSeat, (game, { seat }) =>
  income(game, seat, SALE_PRICE, 'NEXUS-65', 'for a Worthless card'),
);

sells
  .atFreeMoments()
  .when(({ table }) => table.phase === 'collection')
  .one('card', { of: 'card', options: ({ secrets }) => distinct(freeCards(secrets)).filter(isWorthless) })
  .does((game, seat, { card }) => {
    sells.spend(game, seat);
    discard(game, seat, [card], 'NEXUS-65', takePrice({ seat }));
  });

const audits = new NexusPlay('choam', 'secret-ally', {
  name: 'see-card',
  rule: 'NEXUS-66',
  effect: "see one of the loser's cards",
});

audits
  .at(aftermath)
  .when(({ table, seat }) => winningSide(table)?.lead === seat)
  .does((game, seat) => {
    audits.spend(game, seat);
    showUnplayed(game, seat, must(losingSide(game.table), 'a loser'), 1, 'NEXUS-66');
  });

export const choamCard = [betrayal, cunning, sells, audits];
