/** Custody of the Richese cache (RICH-3), and how far the Bidding phase has got with it. */
import { z } from 'zod';
import { RICHESE_CARDS, type CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { withFaction } from '../data/modules.js';
import { defineModule, query, type Play, type Sampling, type TableView } from '../kernel/index.js';
import type { ConfidenceAccess } from '../kernel/slices.js';
import { cardId, count, shape } from '../state/atoms.js';
import { removeOne, without } from '../state/lists.js';
import { cardsDiscarded } from '../core/cards.js';
import { piecesElsewhere } from '../core/custody.js';
import { setup } from '../core/hooks/turn.js';

const m = defineModule('cache', withFaction('richese'));
export { m as cacheRules };

/** `unseen` are the Richese cards that have not been seen outside the cache: one more than it holds after RICH-44. */
export const cacheRecord = m.slice('cache', shape({ size: count, unseen: z.array(cardId) }), () => ({
  size: RICHESE_CARDS.length,
  unseen: [...RICHESE_CARDS],
}));

export const cacheCards: ConfidenceAccess<CardId[]> = m.confidence('cache-cards', z.array(cardId), {
  unknown: sampleCache,
});

/** Who looks at the cache and picks the card to sell (HOME-94). */
export const cachePicker = query<FactionId>('cache-picker');

/** From the announcement of a cache lot until its card is picked. The value is `first` or `last`. */
export const cacheLotDue = m.lasting('cache-lot-due');
/** The factions that had room when hand sizes were declared (RICH-4). */
export const handsDeclared = m.lasting('hands-declared');

export const cardsInCache = (reader: TableView): readonly CardId[] => cacheCards.get(reader) ?? [];

/** The caller must put the card somewhere. Afterwards Richese alone sees the cache. */
export function takeFromCache(game: Play, card: CardId, how: 'openly' | 'secretly'): void {
  const record = cacheRecord.of(game.table);
  cacheCards.set(game, without(cardsInCache(game), [card]), ['richese']);
  record.size--;
  if (how === 'openly') removeOne(record.unseen, card);
}

m.on(setup, 'RICH-3', (game) => cacheCards.set(game, [...RICHESE_CARDS], ['richese']));

m.on(cardsDiscarded, 'RICH-3', ({ table }, { discards }) => {
  for (const { card } of discards) removeOne(cacheRecord.of(table).unseen, card);
});

m.adjust(piecesElsewhere, 'RICH-3', (pieces, reader) => ({
  ...pieces,
  cards: [...pieces.cards, ...cardsInCache(reader)],
}));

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
m.staging('cache', z.array(cardId), (game, cards, placed) => {
  const kept = cards ?? without(RICHESE_CARDS, placed.cards);
  for (const card of without(RICHESE_CARDS, kept)) {
    takeFromCache(game, card, 'openly');
    (placed.cards.includes(card) ? game.hidden.treachery : game.table.removedCards).push(card);
  }
  cacheCards.set(game, [...kept], ['richese']);
});

m.invariant((game, report) => {
  const { size, unseen } = cacheRecord.of(game.table);
  const cards = cacheCards.get(game);
  if (cards?.length !== size || without(cards, unseen).length > 0 || without(unseen, RICHESE_CARDS).length > 0)
    report('table.slices.cache', 'disagrees with the cards in the cache');
});
