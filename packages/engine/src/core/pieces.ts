/** The tokens and small cards of the factions and modules, in one form that a page or a bot can list. */
import type { LocationId, TerritoryId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import type { LeaderId } from '../data/leaders.js';
import { collection, type SeatView } from '../kernel/index.js';

/** With neither a place nor a holder, a piece lies beside the board. */
export interface Piece {
  family: 'ambassador' | 'terror' | 'tech' | 'skill' | 'stronghold' | 'discovery' | 'nexus' | 'marker';
  /** Null while it is face down to this view. */
  id: string | null;
  /** Where it lies: in a whole territory, or in one location. */
  territory?: TerritoryId;
  location?: LocationId;
  holder?: FactionId;
  /** It is behind the holder's shield or in its supply, rather than on show beside its name. */
  inSupply?: boolean;
  /** The leader that has it. */
  leader?: LeaderId;
  /** Its present state, as an id or a number: the side that it shows, or what has been counted on it. */
  state?: string | number;
  /** That state in a few words. */
  note?: string;
}

/** Each module says which of its pieces are in play, as far as the view can see them. */
export const pieces = collection<(view: SeatView) => Piece[]>('pieces');
