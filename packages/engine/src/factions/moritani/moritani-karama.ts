/** MORI-31: a beaten Moritani says which of the winner's played cards stay and which go. */
import { z } from 'zod';
import {
  asSpecialKarama,
  battleWon,
  cardId,
  cardNames,
  defineModule,
  factionName,
  keepPlayedCards,
  listOf,
  losingSide,
  must,
  noArgs,
  playSpecialKarama,
  shape,
  winnerKeeps,
  winnerKeptCards,
  winningSide,
  withAdvanced,
  without,
  type CardId,
  type FactionId,
  type TableView,
} from '../../authoring.js';

export const moritaniKarama = defineModule('moritani-karama', withAdvanced('moritani'));

/** Once for each card. They go with the winner's own discards, as one discard (RCARD-39). */
const mustDiscard = moritaniKarama.lasting('must-discard');

const played = ({ table }: TableView): CardId[] => winningSide(table)?.cards ?? [];

const ask = moritaniKarama.decision('ask', noArgs, {
  title: "Play Karama to decide what becomes of the winner's cards?",
  who: () => 'moritani',
  private: true,
  pass: 'Pass',
});

moritaniKarama.on(battleWon, 'MORI-31', (game) => {
  if (losingSide(game.table)?.lead === 'moritani' && played(game).length > 0) game.next(ask({}));
});

const dictated = moritaniKarama.event<{ seat: FactionId; discard: CardId[]; keep: CardId[] }>(
  'cards-dictated',
  'MORI-31',
  ({ seat, discard, keep }) => {
    const orders = [
      ...(discard.length > 0 ? [`discard ${cardNames(discard)}`] : []),
      ...(keep.length > 0 ? [`keep ${cardNames(keep)}`] : []),
    ];
    return `Moritani made ${factionName(seat)} ${listOf(orders, 'choose as usual')}.`;
  },
);

const dictate = moritaniKarama.step(
  'dictate',
  shape({ discard: z.array(cardId), keep: z.array(cardId) }),
  (game, orders) => {
    const winner = must(winningSide(game.table), 'a winner');
    keepPlayedCards(game, winner, orders.keep);
    winnerKeptCards(game, { cards: orders.keep });
    for (const card of orders.discard) mustDiscard.begin(game, 'battle', null, card);
    dictated(game, { seat: winner.lead, ...orders });
  },
);

const anyOf = (options: CardId[]): { options: CardId[]; min: number; max: number } => ({
  options,
  min: 0,
  max: options.length,
});

asSpecialKarama('moritani', moritaniKarama.action(ask, 'dictate-cards', "Decide on the winner's cards"))
  .some('discard', { of: 'card', label: 'It must discard', default: () => [], from: (view) => anyOf(played(view)) })
  .some('keep', {
    of: 'card',
    label: 'It must keep',
    default: () => [],
    from: (view, { discard }) => anyOf(without(played(view), discard)),
  })
  .does((game, seat, { card, discard, keep }) => playSpecialKarama(game, seat, card, dictate({ discard, keep })));

moritaniKarama.adjust(winnerKeeps, 'MORI-31', (cards, reader) =>
  without(cards, mustDiscard.values(reader) as CardId[]),
);
