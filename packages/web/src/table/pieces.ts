// The engine's tokens and small cards, as the table places and names them.
import {
  confided,
  homeworldOf,
  nameOf,
  piecesOf,
  territoryInfo,
  type Piece,
  type View,
  type WorldId,
} from '@arrakis/engine';
import { FAMILIES, pieceLore } from '../lore/pieces';

export function pieceName({ family, id, note }: Piece): string {
  const { title } = FAMILIES[family];
  const own = pieceLore(family, id)?.name;
  const name = !own ? title : ['ambassador', 'nexus', 'stronghold'].includes(family) ? `${own} ${title}` : own;
  return note ? `${name}: ${note}` : name;
}

/** A token that belongs to a whole territory is drawn in its middle sector. */
function placed(piece: Piece): Piece {
  if (!piece.territory) return piece;
  const { locations } = territoryInfo(piece.territory);
  return { ...piece, location: locations[Math.floor(locations.length / 2)] };
}

const marksLoyalty = ({ family, id }: Piece): boolean => family === 'marker' && id === 'loyalty';

/** All but the Loyalty card, which is drawn with the other traitor cards that are set aside. */
export const tokensOf = (view: View): Piece[] =>
  piecesOf(view)
    .filter((piece) => !marksLoyalty(piece))
    .map(placed);

export const isLoyalty = (view: View, traitor: string): boolean => piecesOf(view).find(marksLoyalty)?.state === traitor;

/** The value of the face-down No-Field, if this view knows it. */
export const hiddenNoField = (view: View): number | undefined => confided(view, 'no-field-value');

/** "high" or "low", and who occupies it. */
export function worldState({ table }: View, world: WorldId): string {
  const { face, occupier } = homeworldOf(table, world);
  return face + (occupier ? `, occupied by ${nameOf('faction', occupier)}` : '');
}
