import { nameOf, statusOf, type View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { LeaderDisc } from '../art/Cards';
import { Glyph } from '../art/Glyph';
import { PieceTag } from '../inspect/handles';
import { useInspect } from '../inspect/subject';
import { counted } from '../lore/phrases';
import { leadersIn, tokenCount } from './facts';
import { isLoyalty, tokensOf } from './pieces';

/** What lies around the board for everyone to see. On a wide screen it fills the map's empty corners. */
export function Tray({ view }: { view: View }): ReactElement {
  const { table } = view;
  const inspect = useInspect();
  const deadForces = table.order.reduce((count, faction) => count + tokenCount(statusOf(table, faction).tanks), 0);
  const deadLeaders = leadersIn(view).filter(({ dead }) => dead).length;
  const loose = tokensOf(view).filter(({ holder, location }) => !holder && !location);

  return (
    <>
      <div className="corner north-west">
        {table.removedTraitors.map((id) => (
          <button key={id} className="plate" onClick={() => inspect({ kind: 'traitor', id, place: 'set-aside' })}>
            {id === 'cheap-hero-traitor' ? <Glyph name="traitor" /> : <LeaderDisc id={id} size={30} />}
            <span>
              <span className="eyebrow">{isLoyalty(view, id) ? 'Ecaz Loyalty' : 'Traitor set aside'}</span>
              {nameOf('leader', id)}
            </span>
          </button>
        ))}
        {loose.map((piece, index) => (
          <PieceTag key={index} piece={piece} />
        ))}
      </div>
      <div className="corner north-east">
        {table.spiceDiscards.map(({ cards, lastTerritory }, pile) => {
          const id = cards.at(-1) ?? lastTerritory;
          return (
            id && (
              <button key={pile} className="plate" onClick={() => inspect({ kind: 'spice-card', id })}>
                <Glyph name="worm" size={24} weight={1.4} />
                <span>
                  <span className="eyebrow">Last blow {table.spiceDiscards.length > 1 && 'AB'[pile]}</span>
                  {nameOf('territory', lastTerritory)}
                </span>
              </button>
            )
          );
        })}
      </div>
      <div className="corner south-west">
        <button className="plate" onClick={() => inspect({ kind: 'tanks' })}>
          <Glyph name="tanks" size={24} weight={1.4} />
          <span>
            <span className="eyebrow">The Tanks</span>
            {deadForces + deadLeaders === 0
              ? 'Empty'
              : `${counted(deadForces, 'force')}, ${counted(deadLeaders, 'leader')}`}
          </span>
        </button>
      </div>
    </>
  );
}
