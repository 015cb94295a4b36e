import type { ReadonlyView } from '../api/functions.js';
import { pieces, type Piece } from '../core/pieces.js';
import { readerOf } from './reader.js';

/** Every token and small card that the factions and modules have in play, as far as this view can see each. */
export function piecesOf(view: ReadonlyView): Piece[] {
  const reader = readerOf(view);
  return pieces(reader).flatMap((supply) => supply(reader));
}
