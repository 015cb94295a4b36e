import type { ReactElement } from 'react';

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Line drawings on a 24 by 24 square. */
const GLYPHS = {
  // Pieces and phases
  spice: 'M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3z',
  storm: 'M3 5h18M5 9h15M8 13h10M9 17h6M9 21h3',
  worm: `${ring(12, 12, 9.5)}${ring(12, 12, 2)}M12 2.5v4.5M12 17v4.5M2.5 12H7M17 12h4.5M5.3 5.3l3.2 3.2M15.5 15.5l3.2 3.2M5.3 18.7l3.2-3.2M15.5 8.5l3.2-3.2`,
  charity: `M3 14h4l4 2h5M3 20h11l7-5-2-1-3 2${ring(13, 7, 3.5)}`,
  gavel: 'M13 3l8 8-3 3-8-8zM14 10L4 20M12 21h9',
  tanks: 'M8 3h8M9 3v5L5 19q0 2 2 2h10q2 0 2-2L15 8V3M7 15h10',
  ship: 'M12 2q5 5 4 14H8Q7 7 12 2zM8 12l-4 6 4-1M16 12l4 6-4-1M12 19v3',
  battle: 'M4 3l13 13M20 3L7 16M14 19l6-6M4 13l6 6M17 16l4 5M7 16l-4 5',
  harvest: 'M2 20q5-10 10-10t10 10zM12 2v4M6 5l2 2M18 5l-2 2',
  eye: `M2 12q10-12 20 0-10 12-20 0z${ring(12, 12, 3)}`,
  stronghold: 'M4 21V5h4v3h2V5h4v3h2V5h4v16zM10 21v-4a2 2 0 0 1 4 0v4',
  forces: 'M4 7a8 3 0 1 0 16 0A8 3 0 1 0 4 7v10a8 3 0 0 0 16 0V7M4 12a8 3 0 0 0 16 0',
  cards: 'M9 3h11v15H9zM6 6H4v15h11',
  leader: `${ring(12, 8, 4)}M4 21q1-7 8-7t8 7z`,
  traitor: 'M4 5q8-3 16 0 1 12-8 17Q3 17 4 5zM7 10l3 1M17 10l-3 1M9 16q3-2 6 0',
  alliance: `${ring(8.5, 12, 5.5)}${ring(15.5, 12, 5.5)}`,
  world: `${ring(12, 12, 6.5)}M5.5 13Q0 19 6 18t14-8q4-5-3-3`,
  gear: `${ring(12, 12, 3)}${ring(12, 12, 7)}M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2`,
  skull: 'M5 11a7 7 0 0 1 14 0q0 4-3 5v4H8v-4q-3-1-3-5zM9 11v1M15 11v1M12 17v3',
  banner: 'M6 22V3h13l-3 5 3 5H6',
  compass: `${ring(12, 12, 9)}M16 8l-2 6-6 2 2-6z`,
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z',
  // Cards
  blade: 'M21 3Q11 5 7 14l3 3q9-4 11-14zM5 12l7 7M8 16l-5 5',
  pistol: 'M2 7h19v5H11l-2 8H4l2-8H2zM12 12v3h-2M18 7V5',
  dart: 'M21 3L8 16M21 3l-6 1 5 5zM8 16H3l3-3h5M8 16v5l3-3v-5',
  poison: 'M10 2h4v5q5 2 5 8a7 7 0 0 1-14 0q0-6 5-8zM9 13l6 5M15 13l-6 5',
  needle: 'M3 21L15 9M13 7l4 4 4-5-3-3zM6 9q-3 4 0 5 3-1 0-5z',
  beam: 'M2 18l7-7 4 4-7 7zM11 13L22 2M15 4l1-2M20 9l2-1M12 6V4M18 12h2',
  shield: 'M12 2l8 3v7q0 7-8 10-8-3-8-10V5zM12 6v12M8 9v4M16 9v4',
  snooper: `${ring(12, 14, 2)}M7 19a7 7 0 1 1 10 0M3 9a10.5 10.5 0 0 1 18 0M12 16v6`,
  note: `M9 18V5l11-2v13${ring(6, 18, 3)}${ring(17, 16, 3)}M9 9l11-2`,
  cloak: 'M12 2q4 1 4 6l5 13q-9 2-18 0L8 8q0-5 4-6zM8 8q4 3 8 0M12 10v12',
  beast: 'M5 21v-9h9l2-6-1-4 3 3 4 5-2 2-3-1-1 5v5M5 16h11M5 12l-3 3',
  blast: 'M5 11a3.5 3.5 0 0 1 2-6 6 5 0 0 1 10 0 3.5 3.5 0 0 1 2 6zM10 11q1 7-3 10M14 11q-1 7 3 10M3 21h18',
  route: `${ring(5, 19, 2)}M7 19h8a4 4 0 0 0 0-8H9a3 3 0 0 1 0-6h11M17 2l3 3-3 3`,
  karama: `${ring(12, 12, 4)}M12 1v4M12 19v4M1 12h4M19 12h4M4 4l3 3M17 17l3 3M4 20l3-3M17 7l3-3`,
  wings: 'M12 5v16M12 10L2 5l2 5 8 2 8-2 2-5zM12 13l-8 3M12 13l8 3M9 21h6',
  box: 'M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5M12 12v10',
  mirror: 'M12 2v20M8 6L2 18h6zM16 6l6 12h-6z',
  // Controls
  close: 'M5 5l14 14M19 5L5 19',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  check: 'M4 13l5 5L20 6',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  menu: 'M4 6h16M4 12h16M4 18h16',
  book: 'M12 6Q8 3 3 4v15q5-1 9 2 4-3 9-2V4q-5-1-9 2v15',
  undo: 'M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  hint: 'M9 18q0-3-2-5a6.5 6.5 0 1 1 10 0q-2 2-2 5zM10 22h4',
  bot: 'M5 8h14v12H5zM12 8V4M9 13v1M15 13v1M2 13v3M22 13v3M10 17h4',
  chat: 'M3 4h18v12H10l-5 5v-5H3z',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  download: 'M12 3v13M7 11l5 5 5-5M4 21h16',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 4v16M16 4v16',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  wait: 'M6 3h12M6 21h12M7 3q0 6 5 9-5 3-5 9M17 3q0 6-5 9 5 3 5 9',
} as const;

export type GlyphName = keyof typeof GLYPHS;

const STROKE = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

export function Glyph({
  name,
  size = 18,
  weight = 1.8,
}: {
  name: GlyphName;
  size?: number;
  weight?: number;
}): ReactElement {
  return (
    <svg className={`glyph glyph-${name}`} width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} stroke="currentColor" strokeWidth={weight} {...STROKE} />
    </svg>
  );
}

/** A glyph inside an SVG, centred on the origin. */
export function GlyphMark({ name, size, stroke }: { name: GlyphName; size: number; stroke: string }): ReactElement {
  const transform = `translate(${-size / 2} ${-size / 2}) scale(${size / 24})`;
  return <path d={GLYPHS[name]} transform={transform} stroke={stroke} strokeWidth={2.2} {...STROKE} />;
}
