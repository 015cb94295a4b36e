import { BOARD, locationInfo, territoryInfo } from '@arrakis/engine';
import { memo, type ReactElement } from 'react';
import { CENTRE, LAYOUT, polar, translate } from './geometry';
import type { Name } from './lettering';

const SANDS = ['#e9cd97', '#dfbb7d', '#f0dcb0', '#e4c488', '#d9b273'];
const GROUND: Record<string, string> = { rock: '#a98563', stronghold: '#8c3524', polar: '#e4f0f4' };

/** Gives neighbouring sands different shades. The Imperial Basin, which is sheltered, has its own. */
const FILLS = new Map<string, string>();
for (const [index, { id, terrain, sheltered, locations }] of BOARD.territories.entries()) {
  const neighbours = locations.flatMap((part) =>
    locationInfo(part).adjacent.map((next) => FILLS.get(locationInfo(next).territory)),
  );
  const shades = SANDS.map((_, turn) => SANDS[(index + turn) % SANDS.length]);
  FILLS.set(
    id,
    GROUND[terrain] ?? (sheltered ? '#f7eed6' : shades.find((shade) => !neighbours.includes(shade))) ?? '#e9cd97',
  );
}

const SHAPES = Object.entries(LAYOUT.territories).map(([id, shape]) => ({
  id,
  ...shape,
  terrain: territoryInfo(id).terrain,
}));
const pathsOf = (terrain: string): string =>
  SHAPES.filter((shape) => shape.terrain === terrain)
    .map((shape) => shape.path)
    .join('');

const SECTOR_LINES = LAYOUT.sectors
  .map(({ startAngle }) => {
    const { x, y } = polar(LAYOUT.stormRing.outer, startAngle);
    return `M${CENTRE} ${CENTRE}L${x.toFixed(1)} ${y.toFixed(1)}`;
  })
  .join('');

/** The printed board, which never changes. */
export const Terrain = memo(function Terrain(): ReactElement {
  return (
    <g>
      <defs>
        <pattern id="ripples" width="56" height="26" patternUnits="userSpaceOnUse" patternTransform="rotate(-14)">
          <path d="M2 8q7-5 14-1t13-1M31 21q6-5 12-1t11-1" fill="none" stroke="#8a5a22" strokeOpacity=".17" />
        </pattern>
        <pattern id="crags" width="38" height="34" patternUnits="userSpaceOnUse">
          <path d="M3 12l5-7 4 5 2-2 3 4M22 29l4-6 3 4 3-3 3 5" fill="none" stroke="#3a2412" strokeOpacity=".24" />
        </pattern>
        <radialGradient id="horizon">
          <stop offset=".55" stopColor="#6b3a10" stopOpacity="0" />
          <stop offset="1" stopColor="#6b3010" stopOpacity=".26" />
        </radialGradient>
      </defs>
      <circle cx={CENTRE} cy={CENTRE} r={LAYOUT.stormRing.outer} className="ring" />
      {SHAPES.map(({ id, path }) => (
        <path key={id} d={path} fill={FILLS.get(id)} />
      ))}
      <path d={pathsOf('sand')} fill="url(#ripples)" fillRule="evenodd" />
      <path d={pathsOf('rock')} fill="url(#crags)" />
      <circle cx={CENTRE} cy={CENTRE} r={LAYOUT.mapRadius} fill="url(#horizon)" />
      <path d={SECTOR_LINES} className="sector-lines" />
      <path d={SHAPES.map((shape) => shape.path).join('')} className="borders" />
      <path d={pathsOf('polar')} className="pole" />
      <path d={pathsOf('stronghold')} className="rampart" />
      <path d={pathsOf('stronghold')} className="rampart inner" />
      <circle cx={CENTRE} cy={CENTRE} r={LAYOUT.mapRadius} className="ring inner" />
      {LAYOUT.sectors.map(({ sector, number, endAngle }) => (
        <g key={sector}>
          <text className="sector-number" transform={translate(number)}>
            {sector}
          </text>
          <path
            d="M-4 3L0-3 4 3"
            className="windward"
            transform={`${translate(polar(469, endAngle))} rotate(${-endAngle})`}
          />
        </g>
      ))}
    </g>
  );
});

const PRINTED: Name[] = SHAPES.map(({ id, label }) => ({ ...label, id, fontSize: label.fontSize * 1.22 }));

export const Names = memo(function Names({ names = PRINTED }: { names?: readonly Name[] }): ReactElement {
  return (
    <g className="names">
      {names.map(({ id, lines, fontSize, rotate, ...spot }) => (
        <text
          key={id}
          className={territoryInfo(id).terrain}
          fontSize={fontSize}
          transform={`${translate(spot)} rotate(${rotate})`}
        >
          {lines.map((line, index) => (
            <tspan key={index} x="0" y={`${index - (lines.length - 1) / 2}em`}>
              {line}
            </tspan>
          ))}
        </text>
      ))}
    </g>
  );
});
