import { componentsOf, forcesIn, WORLDS, type View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { liveryStyle } from '../art/palette';
import { ForceToken } from '../art/Tokens';
import { useMapChoice } from '../board/mapChoice';
import { useInspect } from '../inspect/subject';
import { worldState } from './pieces';

/** The Homeworlds. They take part in a choice on the map like any location. */
export function Worlds({ view }: { view: View }): ReactElement | null {
  const choice = useMapChoice();
  const inspect = useInspect();
  const { worlds } = componentsOf(view.table.config);
  if (worlds.length === 0) return null;
  return (
    <section className="worlds">
      <h2 className="eyebrow">Homeworlds</h2>
      <ul>
        {worlds.map((id) => (
          <li key={id} style={liveryStyle(WORLDS[id].native)}>
            <button
              className={`world ${choice?.chosen.includes(id) ? 'chosen' : choice?.legal.includes(id) ? 'legal' : ''}`}
              onClick={() => choice?.pick(id) || inspect({ kind: 'territory', id })}
            >
              <span className="planet" />
              <span className="world-name">
                {WORLDS[id].name} <span className="muted">{worldState(view, id)}</span>
              </span>
              <span className="world-forces">
                {forcesIn(view.table, id).map((group) => (
                  <ForceToken key={`${group.faction}/${group.kind}`} {...group} />
                ))}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
