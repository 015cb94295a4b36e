/** The Karama power (HARK-15, HARK-16). */
import {
  asSpecialKarama,
  cardNames,
  count as amount,
  counted,
  defineModule,
  factionName,
  freeCards,
  othersOf,
  passCard,
  playSpecialKarama,
  seated,
  shape,
  shuffleWith,
  statusOf,
  withAdvanced,
  type CardId,
  type FactionId,
  type Play,
} from '../../authoring.js';

export const handSwap = defineModule('hand-swap', withAdvanced('harkonnen'));

const swap = shape({ target: seated, count: amount });

const began = handSwap.event<{ target: FactionId; count: number }>(
  'hand-swap',
  'HARK-15',
  ({ target, count }) => `Harkonnen took ${counted(count, 'card')} from ${factionName(target)}, to give back as many.`,
);
const passed = handSwap.event<{ from: FactionId; to: FactionId; cards: CardId[] }>(
  'hand-swap-cards',
  'HARK-15',
  ({ from, to, cards }) => `${cardNames(cards)} went from ${factionName(from)} to ${factionName(to)}.`,
);

function hand(game: Play, from: FactionId, to: FactionId, cards: CardId[]): void {
  for (const card of cards) passCard(game.state, from, to, card);
  passed(game, { from, to, cards }, [from, to]);
}

const giveBack = handSwap.decision('give-back', swap, {
  title: (_, { target, count }) => `Give ${counted(count, 'card')} to ${factionName(target)}`,
  who: () => 'harkonnen',
});

handSwap
  .action(giveBack, 'give-back', 'Give these cards')
  .some('cards', {
    of: 'card',
    from: ({ secrets }, _, { count }) => ({ options: freeCards(secrets), min: count, max: count }),
  })
  .does((game, seat, { cards }, { target }) => hand(game, seat, target, cards));

const take = handSwap.step('take', swap, (game, { target, count }) => {
  const cards = shuffleWith(game.hidden, 'hand-swap', [...freeCards(game.secrets(target))]).slice(0, count);
  began(game, { target, count: cards.length });
  hand(game, target, 'harkonnen', cards);
  game.next(giveBack({ target, count: cards.length }));
});

asSpecialKarama(
  'harkonnen',
  handSwap
    .freeAction('swap-hands', 'Play Karama to swap cards with a faction')
    .when(({ table }) => table.phase === 'bidding' && table.auction === null),
)
  .one('target', { of: 'faction', options: ({ table, seat }) => othersOf(table, seat) })
  .number('count', {
    label: 'Cards to take',
    range: ({ table }, { target }) => ({ min: 1, max: statusOf(table, target).handSize }),
  })
  .does((game, seat, { card, target, count }) => playSpecialKarama(game, seat, card, take({ target, count })));
