import type { FactionId, View } from '@arrakis/engine';
import { FAMILIES, pieceLore, type FamilyId } from '../lore/pieces';

/** A token or small card of a faction or module. With neither a location nor a holder it lies beside the board. */
export interface Piece {
  family: FamilyId;
  /** Null while it is face down to this view. */
  id: string | null;
  location?: string;
  holder?: FactionId;
  /** Kept behind the holder's shield or in its supply, rather than on show beside its name. */
  inSupply?: boolean;
  /** Its present state, in a few words. */
  note?: string;
}

export function pieceName({ family, id, note }: Piece): string {
  const { title } = FAMILIES[family];
  const own = pieceLore(family, id)?.name;
  const name = !own ? title : ['ambassador', 'nexus', 'stronghold'].includes(family) ? `${own} ${title}` : own;
  return note ? `${name}: ${note}` : name;
}

export function piecesOf(view: View): Piece[] {
  return view.table.shieldWall ? [] : [{ family: 'marker', id: 'shield-wall', location: 'shield-wall:8' }];
}

export function noFieldValue(_view: View): number | null {
  return null;
}

export function worldState(_view: View, _world: string): string {
  return '';
}

export function isLoyalty(_view: View, _id: string): boolean {
  return true;
}

export function cacheOf(_view: View): never[] {
  return [];
}
