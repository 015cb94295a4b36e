import { nameOf, seenCard, type GameEvent, type TerritoryId, type View } from '@arrakis/engine';
import { memo, type MouseEvent, type ReactElement } from 'react';
import { EmblemMark } from '../art/Emblem';
import { Glyph } from '../art/Glyph';
import { LIVERY } from '../art/palette';
import { useInspect } from '../inspect/subject';
import { territoryOf } from '../table/facts';
import { WHOLE_MAP } from './framing';
import { circleAt, LAYOUT, translate } from './geometry';
import { Arrow, Happenings, originOf } from './Happenings';
import { useMapChoice } from './mapChoice';
import { Pieces, SpicePiles, spotOf } from './Pieces';
import { Storm } from './Storm';
import { Names, Terrain } from './Terrain';
import { usePhoneMap } from './usePhoneMap';
import { useZoom } from './useZoom';

const ZOOM_STEP = 2;
/** When more locations than this are legal, dimming the others says enough. */
const MOST_OUTLINED = 45;

interface Props {
  view: View;
  events: readonly GameEvent[];
  /** Territories that a coach points at. */
  marks?: readonly TerritoryId[];
}

export const Board = memo(function Board({ view, events, marks }: Props): ReactElement {
  const { table, seat } = view;
  const zoom = useZoom();
  const choice = useMapChoice();
  const inspect = useInspect();
  const { placed, names } = usePhoneMap(view, zoom, choice, marks);

  const glow = (location: string): string => {
    if (!choice) return '';
    if (choice.chosen.includes(location)) return 'chosen';
    if (choice.sources.includes(location)) return 'source';
    return choice.legal.includes(location) ? 'legal' : 'barred';
  };
  const click = ({ target }: MouseEvent): void => {
    const location = target instanceof Element && target.closest('[data-location]')?.getAttribute('data-location');
    if (location && !choice?.pick(location)) inspect({ kind: 'territory', id: territoryOf(location) });
  };
  const destination = spotOf(choice?.chosen[0] ?? '', placed);
  const battlefield = table.battle && LAYOUT.territories[table.battle.territory];

  return (
    <div className="board">
      <svg
        ref={zoom.frame}
        viewBox="-4 -4 1008 1008"
        role="img"
        aria-label="The map of Arrakis. The list of territories holds the same facts."
        onClick={click}
      >
        <g ref={zoom.content}>
          <Terrain />
          {!table.shieldWall && <path className="rubble" d={LAYOUT.territories['shield-wall']?.path} />}
          {table.storm !== null && (
            <Storm sector={table.storm} ahead={table.stormDistance ?? seenCard(view, 'storm')} />
          )}
          {!names && <Names />}
          <g className="locations" data-outlined={(choice?.legal.length ?? 0) <= MOST_OUTLINED}>
            {Object.entries(LAYOUT.locations).map(([location, { path }]) => (
              <path key={location} d={path} data-location={location} className={glow(location)}>
                <title>{nameOf('location', location)}</title>
              </path>
            ))}
          </g>
          {choice?.chosen.map((location) => (
            <path key={location} className="chosen-outline" d={LAYOUT.locations[location]?.path} />
          ))}
          {marks?.map((territory) => (
            <path key={territory} className="marked" d={LAYOUT.territories[territory]?.path} />
          ))}
          {battlefield && <path className="battlefield" d={battlefield.path} />}
          {names && <Names names={names} />}

          {table.order.map((faction) => {
            const circle = circleAt(table.factions[faction]?.circle ?? 0);
            return (
              circle && (
                <g
                  key={faction}
                  transform={translate(circle)}
                  className="player-circle"
                  onClick={() => inspect({ kind: 'faction', id: faction })}
                >
                  <circle r="21" fill={LIVERY[faction].fill} />
                  <EmblemMark faction={faction} size={34} />
                </g>
              )
            );
          })}
          <SpicePiles spice={table.spice} />
          {destination &&
            seat !== 'spectator' &&
            choice?.sources.map((source) => {
              const start = originOf(view, seat, source, placed);
              return (
                start &&
                start !== destination && (
                  <Arrow key={source} from={start} to={destination} colour="#1673c4" className="planned" />
                )
              );
            })}
          <Happenings view={view} events={events} placed={placed}>
            <Pieces view={view} placed={placed} glow={glow} />
          </Happenings>
        </g>
      </svg>
      <div className="board-tools">
        <button className="button icon" aria-label="Zoom in" title="Zoom in" onClick={() => zoom.by(ZOOM_STEP)}>
          <Glyph name="plus" />
        </button>
        <button className="button icon" aria-label="Zoom out" title="Zoom out" onClick={() => zoom.by(1 / ZOOM_STEP)}>
          <Glyph name="minus" />
        </button>
        <button
          className="button icon"
          aria-label="Show the whole map"
          title="Show the whole map"
          onClick={() => zoom.show(WHOLE_MAP)}
        >
          <Glyph name="fit" />
        </button>
        <button
          className="button icon"
          aria-label="List the territories"
          title="List the territories"
          onClick={() => inspect({ kind: 'territories' })}
        >
          <Glyph name="compass" />
        </button>
      </div>
    </div>
  );
});
