/** Custody of the Richese cache (RICH-3), and how far the Bidding phase has got with it. */
import { z } from 'zod';
import {
  cardId,
  cardsDiscarded,
  count,
  defineModule,
  inNoHand,
  piecesElsewhere,
  query,
  removeOne,
  RICHESE_CARDS,
  setup,
  shape,
  withFaction,
  without,
  type CardId,
  type ConfidenceAccess,
  type FactionId,
  type Play,
  type Sampling,
  type TableView,
} from '../authoring.js';

export const cache = defineModule('cache', withFaction('richese'));

/** `unseen` are the Richese cards that have not been seen outside the cache: one more than it holds after RICH-44. */
export const cacheRecord = cache.slice('cache', shape({ size: count, unseen: z.array(cardId) }), () => ({
  size: RICHESE_CARDS.length,
  unseen: [...RICHESE_CARDS],
}));

export const cacheCards: ConfidenceAccess<CardId[]> = cache.confidence('cache-cards', z.array(cardId), {
  unknown: sampleCache,
});

/** Who looks at the cache and picks the card to sell (HOME-94). */
export const cachePicker = query<FactionId>('cache-picker').inOrder('HOME-94');

/** From the announcement of a cache lot until its card is picked. The value is `first` or `last`. */
export const cacheLotDue = cache.lasting('cache-lot-due');
/** The factions that had room when hand sizes were declared (RICH-4). */
export const handsDeclared = cache.lasting('hands-declared');

export const cardsInCache = (reader: TableView): readonly CardId[] => cacheCards.get(reader) ?? [];

/** The caller must put the card somewhere. Afterwards Richese alone sees the cache. */
export function takeFromCache(game: Play, card: CardId, how: 'openly' | 'secretly'): void {
  const record = cacheRecord.of(game.table);
  cacheCards.set(game, without(cardsInCache(game), [card]), ['richese']);
  record.size--;
  if (how === 'openly') removeOne(record.unseen, card);
}

cache.on(setup, 'RICH-3', (game) => cacheCards.set(game, [...RICHESE_CARDS], ['richese']));

cache.on(cardsDiscarded, 'RICH-3', ({ table }, { discards }) => {
  for (const { card } of discards) removeOne(cacheRecord.of(table).unseen, card);
});

cache.adjust(piecesElsewhere, 'RICH-3', (pieces, reader) => ({
  ...pieces,
  cards: [...pieces.cards, ...cardsInCache(reader)],
}));

cache.adjust(inNoHand, 'RICH-3', (cards, { table }) => {
  const { size, unseen } = cacheRecord.of(table);
  return size === unseen.length ? [...cards, ...unseen] : cards;
});

/** A sampler that wants a Richese card calls this first, so as to leave the cache enough. */
export function sampleCache({ world, cards }: Sampling): void {
  if (cacheCards.get(world)) return;
  const { size, unseen } = cacheRecord.of(world.table);
  const dealt = cards.filter((card) => unseen.includes(card)).slice(0, size);
  for (const card of dealt) removeOne(cards, card);
  cacheCards.set(
    world,
    RICHESE_CARDS.filter((card) => dealt.includes(card)),
    ['richese'],
  );
}

/** Unless told otherwise, the cache has every Richese card that the scenario puts nowhere else. */
cache.staging('cache', z.array(cardId), (game, cards, placed) => {
  const kept = cards ?? without(RICHESE_CARDS, placed.cards);
  for (const card of without(RICHESE_CARDS, kept)) {
    takeFromCache(game, card, 'openly');
    (placed.cards.includes(card) ? game.hidden.treachery : game.table.removedCards).push(card);
  }
  cacheCards.set(game, [...kept], ['richese']);
});

cache.invariant((game, report) => {
  const { size, unseen } = cacheRecord.of(game.table);
  const cards = cacheCards.get(game);
  if (cards?.length !== size || without(cards, unseen).length > 0 || without(unseen, RICHESE_CARDS).length > 0)
    report('table.slices.cache', 'disagrees with the cards in the cache');
});
