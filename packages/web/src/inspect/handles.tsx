// Pieces as buttons that open their inspector.
import { LEADERS, nameOf, type FactionId, type LeaderState, type Piece, type TraitorId } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { LeaderDisc, shortName, TreacheryCard } from '../art/Cards';
import { Glyph } from '../art/Glyph';
import { PieceToken } from '../art/Tokens';
import { cardLore } from '../lore/cards';
import { pieceName } from '../table/pieces';
import { useInspect, type TraitorPlace } from './subject';

export function CardHandle({ id }: { id: string }): ReactElement {
  const inspect = useInspect();
  return (
    <button className="handle" title={cardLore(id).text} onClick={() => inspect({ kind: 'card', id })}>
      <TreacheryCard id={id} />
    </button>
  );
}

export function CardTag({ id, copies = 1 }: { id: string; copies?: number }): ReactElement {
  const inspect = useInspect();
  const { suit, glyph } = cardLore(id);
  return (
    <button className={`tag suit-${suit}`} onClick={() => inspect({ kind: 'card', id })}>
      <i>
        <Glyph name={glyph} size={15} />
      </i>
      {nameOf('card', id)}
      {copies > 1 && <b>×{copies}</b>}
    </button>
  );
}

export function LeaderHandle({
  leader: { id, dead, usedIn },
  size = 40,
}: {
  leader: LeaderState;
  size?: number;
}): ReactElement {
  const inspect = useInspect();
  const { name, strength } = LEADERS[id];
  const state = dead ? ', in the Tanks' : usedIn ? `, has fought in ${nameOf('territory', usedIn)}` : '';
  const label = `${name}, strength ${strength}${state}`;
  return (
    <button className="handle leader" title={label} onClick={() => inspect({ kind: 'leader', id })}>
      <LeaderDisc id={id} size={size} dead={dead} />
      <span className="unseen">{label}</span>
      <span className={dead ? 'muted' : ''} aria-hidden="true">
        {usedIn && !dead && <Glyph name="battle" size={11} />}
        {shortName(id)}
      </span>
    </button>
  );
}

interface TraitorProps {
  id: TraitorId;
  place: TraitorPlace;
  holder?: FactionId;
  revealed?: boolean;
  /** One word of the name, where there are many to show. */
  brief?: boolean;
}

export function TraitorTag({ id, place, holder, revealed, brief }: TraitorProps): ReactElement {
  const inspect = useInspect();
  return (
    <button className="tag" onClick={() => inspect({ kind: 'traitor', id, place, holder })}>
      {id === 'cheap-hero-traitor' ? <Glyph name="traitor" size={22} /> : <LeaderDisc id={id} size={28} />}
      {brief && id !== 'cheap-hero-traitor' ? shortName(id) : nameOf('leader', id)}
      {revealed && <span className="muted">(revealed)</span>}
    </button>
  );
}

export function PieceTag({ piece, bare }: { piece: Piece; bare?: boolean }): ReactElement {
  const inspect = useInspect();
  const name = pieceName(piece);
  return (
    <button
      className={bare ? 'piece-button' : 'tag'}
      aria-label={bare ? name : undefined}
      title={name}
      onClick={() => inspect({ kind: 'piece', piece })}
    >
      <PieceToken family={piece.family} id={piece.id} />
      {!bare && name}
    </button>
  );
}
