import { BOARD } from '@arrakis/engine';
import { useState, type ReactElement } from 'react';
import { GlyphMark } from '../art/Glyph';
import { CENTRE, LAYOUT, polar, SECTOR_DEGREES, translate } from './geometry';

const { startAngle = 0, endAngle = 0 } = LAYOUT.sectors[0] ?? {};
const { inner, outer } = LAYOUT.stormRing;

function arc(radius: number, from: number, to: number): string {
  const [a, b] = [polar(radius, from), polar(radius, to)];
  return `${a.x} ${a.y}A${radius} ${radius} 0 0 ${to > from ? 0 : 1} ${b.x} ${b.y}`;
}

const WEDGE = `M${CENTRE} ${CENTRE}L${arc(inner, startAngle, endAngle)}Z`;
const BAND = `M${arc(inner, startAngle, endAngle)}L${arc(outer + 4, endAngle, startAngle)}Z`;
const GUSTS = Array.from(
  { length: 18 },
  (_, i) => `M${arc(95 + i * 20, startAngle + 1 + (i % 3) * 2, endAngle - 1 - (i % 4))}`,
).join('');
const ALL_BUT_THE_POLE = `M0 0H1000V1000H0Z${LAYOUT.territories['polar-sink']?.path}`;

/** The storm is drawn in sector 1 and turned into place, always counter-clockwise. `ahead` is its move, if known. */
export function Storm({ sector, ahead }: { sector: number; ahead: number | null }): ReactElement {
  const [travelled, setTravelled] = useState(sector - 1);
  const behind = (((sector - 1 - travelled) % BOARD.sectors) + BOARD.sectors) % BOARD.sectors;
  if (behind > 0) setTravelled(travelled + behind);

  return (
    <g clipPath="url(#all-but-the-pole)">
      <clipPath id="all-but-the-pole">
        <path d={ALL_BUT_THE_POLE} clipRule="evenodd" />
      </clipPath>
      {Array.from({ length: ahead ?? 0 }, (_, step) => (
        <path key={step} className="storm-ahead" d={LAYOUT.sectors[(sector + step) % BOARD.sectors]?.path} />
      ))}
      <g className="storm" style={{ rotate: `${-travelled * SECTOR_DEGREES}deg` }}>
        <path d={WEDGE} className="storm-wedge" />
        <path d={GUSTS} className="storm-gusts" />
        <path d={BAND} className="storm-band" />
        <g transform={`${translate(polar(471, endAngle - 4))} rotate(${travelled * SECTOR_DEGREES})`}>
          <GlyphMark name="storm" size={22} stroke="#fff" />
        </g>
        <text
          className="sector-number lit"
          transform={`${translate(polar(470, startAngle + 3.4))} rotate(${travelled * SECTOR_DEGREES})`}
        >
          {sector}
        </text>
      </g>
    </g>
  );
}
