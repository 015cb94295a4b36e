import { nameOf, seenCard, statusOf, type FactionId, type View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { liveryStyle } from '../art/palette';
import { CardHandle, CardTag, LeaderHandle, PieceTag, TraitorTag } from '../inspect/handles';
import { useInspect } from '../inspect/subject';
import { FactionName, Spice } from '../ui/bits';
import { behindShield, leadersIn } from './facts';
import { tokensOf } from './pieces';

/** Supplies of many small tokens. */
const IN_BULK = ['ambassador', 'terror'];

/** What lies behind the player's own shield. */
export function Shield({ view, seat }: { view: View; seat: FactionId }): ReactElement {
  const inspect = useInspect();
  const { spice = 0, hand = [], traitors = [] } = behindShield(view, seat);
  const { bribes, shownTraitors } = statusOf(view.table, seat);
  const own = tokensOf(view).filter((piece) => piece.holder === seat);
  const bulk = own.filter((piece) => IN_BULK.includes(piece.family));
  const supply = own.filter((piece) => piece.inSupply && !bulk.includes(piece));
  const skills = own.filter((piece) => piece.family === 'skill');
  const [nextSpice, nextStorm] = [seenCard(view, 'spice'), seenCard(view, 'storm')];

  return (
    <section className="shield" aria-label="Behind your shield" style={liveryStyle(seat)}>
      <div className="purse">
        <h2 className="eyebrow">Spice</h2>
        <Spice amount={spice} size={22} />
        {bribes > 0 && <span className="muted small">+{bribes} waiting</span>}
        {view.shared.allyFunds > 0 && <span className="muted small">+{view.shared.allyFunds} from ally</span>}
      </div>
      <div className="hand" role="group" aria-label="Your hand" tabIndex={-1}>
        {hand.map((id, index) => (
          <CardHandle key={`${id}/${index}`} id={id} />
        ))}
        {hand.length === 0 && <span className="card empty">No cards</span>}
      </div>
      <div className="retinue">
        <div className="wrap" role="group" aria-label="Your leaders">
          {leadersIn(view, seat).map((leader) => (
            <LeaderHandle key={leader.id} leader={leader} size={38} />
          ))}
          {skills.map((piece) => (
            <PieceTag key={piece.id} piece={piece} />
          ))}
        </div>
        <div className="wrap">
          {traitors.length > 0 && <h2 className="eyebrow">{seat === 'tleilaxu' ? 'Face Dancers' : 'Traitors'}</h2>}
          {traitors.map((id) => (
            <TraitorTag
              key={id}
              id={id}
              place="held"
              holder={seat}
              revealed={shownTraitors.includes(id)}
              brief={traitors.length > 2}
            />
          ))}
          {bulk.length > 0 && <h2 className="eyebrow">{seat === 'ecaz' ? 'Ambassadors' : 'Terror'}</h2>}
          {bulk.map((piece, index) => (
            <PieceTag key={index} piece={piece} bare />
          ))}
          {supply.map((piece, index) => (
            <PieceTag key={index} piece={piece} />
          ))}
          {nextSpice && (
            <button className="tag" onClick={() => inspect({ kind: 'spice-card', id: nextSpice })}>
              <Glyph name="eye" /> Next blow: {nameOf('spice-card', nextSpice)}
            </button>
          )}
          {nextStorm !== null && (
            <PieceTag piece={{ family: 'marker', id: 'storm', note: `moves ${nextStorm} next` }} />
          )}
        </div>
      </div>
    </section>
  );
}

/** Every faction's secrets, once they are open. */
export function OpenShields({ view }: { view: View }): ReactElement {
  const pieces = tokensOf(view);
  return (
    <ul className="listing">
      {view.table.order.map((faction) => {
        const { spice = 0, hand = [], traitors = [] } = behindShield(view, faction);
        return (
          <li key={faction} className="open-shield">
            <FactionName faction={faction} />
            <Spice amount={spice} />
            {hand.map((id, index) => (
              <CardTag key={index} id={id} />
            ))}
            {traitors.length > 0 && (
              <span className="muted small">{faction === 'tleilaxu' ? 'Face Dancers' : 'Traitors'}</span>
            )}
            {traitors.map((id) => (
              <TraitorTag key={id} id={id} place="held" holder={faction} />
            ))}
            {pieces
              .filter((piece) => piece.holder === faction && piece.inSupply && !IN_BULK.includes(piece.family))
              .map((piece, index) => (
                <PieceTag key={index} piece={piece} />
              ))}
          </li>
        );
      })}
    </ul>
  );
}
