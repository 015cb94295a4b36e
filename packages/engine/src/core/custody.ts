import type { CardId } from '../data/cards.js';
import { query, type TableView } from '../kernel/index.js';
import type { Elsewhere } from '../state/invariants.js';

/** The cards that modules keep in places of their own, such as a cache. A view learns only of those it can see. */
export const piecesElsewhere = query<Elsewhere>('pieces-elsewhere').inOrder('RICH-3', 'IX-2', 'RCARD-22');

export const keptElsewhere = (reader: TableView): Elsewhere =>
  piecesElsewhere(reader, { cards: [], traitors: [] }, null);

/** The cards that everyone knows to be in no hand, beyond those out of the game. It starts from the discards seen. */
export const inNoHand = query<readonly CardId[]>('in-no-hand').inOrder('RCARD-34', 'RICH-3');
