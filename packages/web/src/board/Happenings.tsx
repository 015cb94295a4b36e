import { isEvent, type FactionId, type GameEvent, type View } from '@arrakis/engine';
import { useState, type ReactElement, type ReactNode } from 'react';
import { GlyphMark } from '../art/Glyph';
import { LIVERY } from '../art/palette';
import { changesBetween, type Changes } from './changes';
import { circleAt, LAYOUT, translate, type Point } from './geometry';
import { spotOf, type Placed } from './Pieces';

/** A curved arrow that stops short of the token it points at. */
export function Arrow({
  from,
  to,
  colour,
  className,
}: {
  from: Point;
  to: Point;
  colour: string;
  className: string;
}): ReactElement {
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * 0.18, y: (from.y + to.y) / 2 - (to.x - from.x) * 0.18 };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const tip = { x: to.x - 24 * Math.cos(heading), y: to.y - 24 * Math.sin(heading) };
  const path = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}`;
  return (
    <g className={`arrow ${className}`}>
      <path d={path} pathLength="1" stroke="#fff6e0" strokeWidth="8" />
      <path d={path} pathLength="1" stroke={colour} strokeWidth="5" />
      <polygon
        points="9,0 -9,-10 -9,10"
        fill={colour}
        transform={`${translate(tip)} rotate(${(heading * 180) / Math.PI})`}
      />
    </g>
  );
}

/** Forces come from reserves by way of their faction's circle. */
export function originOf(
  view: View,
  faction: FactionId,
  location: string,
  placed: readonly Placed[],
): Point | undefined {
  return spotOf(location, placed) ?? circleAt(view.table.factions[faction]?.circle ?? 0);
}

/** A blow is often over in one action, so its worms stay on show until forces begin to move. */
function recentWorms(view: View, events: readonly GameEvent[]): string[] {
  if (!['blow', 'charity', 'bidding', 'revival'].includes(view.table.phase)) return [];
  const thisTurn = events.slice(events.findLastIndex((event) => isEvent(event, 'turn-began')) + 1);
  return thisTurn.flatMap((event) => (isEvent(event, 'worm-appeared') ? [event.data.territory] : []));
}

const NOTHING: Changes = { journeys: [], losses: [] };
const MOST_JOURNEYS = 4;

interface Props {
  view: View;
  events: readonly GameEvent[];
  placed: readonly Placed[];
  /** The tokens, which lie over the arrows and under the rest. */
  children: ReactNode;
}

/** Shows what has just happened: arrows for journeys, numbers for losses, and worms. */
export function Happenings({ view, events, placed, children }: Props): ReactElement {
  const { table } = view;
  const [seen, setSeen] = useState({ table, serial: 0, changes: NOTHING });
  if (seen.table !== table) {
    // A leap through a replay would draw a whole game's journeys at once.
    const leapt = table.turn < seen.table.turn || table.turn > seen.table.turn + 1;
    const found = leapt ? NOTHING : changesBetween(seen.table, table);
    const changes = found.journeys.length > MOST_JOURNEYS ? NOTHING : found;
    const fresh =
      changes === NOTHING || changes.journeys.length + changes.losses.length > 0 || table.phase !== seen.table.phase;
    setSeen(fresh ? { table, serial: seen.serial + 1, changes } : { ...seen, table });
  }
  const { journeys, losses } = seen.changes;

  return (
    <g>
      <g key={`journeys ${seen.serial}`}>
        {journeys.map(({ faction, from, to }, index) => {
          const [start, end] = [originOf(view, faction, from, placed), originOf(view, faction, to, placed)];
          return (
            start &&
            end &&
            start !== end && (
              <Arrow key={index} from={start} to={end} colour={LIVERY[faction].fill} className="passing" />
            )
          );
        })}
      </g>
      {children}
      <g key={`losses ${seen.serial}`}>
        {losses.map(({ faction, location, count }, index) => {
          const spot = spotOf(location, placed);
          const earlier = losses.slice(0, index).filter((loss) => loss.location === location).length;
          return (
            spot && (
              <g key={index} transform={translate({ x: spot.x, y: spot.y - 26 * earlier - 22 })}>
                <text className="loss" fill={LIVERY[faction].text}>
                  −{count}
                </text>
              </g>
            )
          );
        })}
      </g>
      {recentWorms(view, events).map((territory, index, all) => {
        const spot = LAYOUT.territories[territory]?.label;
        return (
          spot && (
            <g key={index} transform={translate({ x: spot.x + 8 * (index - all.indexOf(territory)), y: spot.y })}>
              <g className="worm arrive">
                <circle r="19" />
                <GlyphMark name="worm" size={32} stroke="#f3c98b" />
              </g>
            </g>
          )
        );
      })}
    </g>
  );
}
