import drawing from './layout.json';

export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  r: number;
}

export interface Label extends Point {
  lines: string[];
  fontSize: number;
  rotate: number;
  width: number;
}

interface Layout {
  mapRadius: number;
  stormRing: { inner: number; outer: number };
  sectors: {
    sector: number;
    startAngle: number;
    endAngle: number;
    number: Point;
    path: string;
    playerCircle?: Circle;
  }[];
  territories: Record<string, { path: string; label: Label }>;
  locations: Record<string, { path: string; anchor: Circle; spice?: Circle }>;
}

/** The drawing of the board, on a 1000 by 1000 square. */
export const LAYOUT: Layout = drawing;
export const CENTRE = 500;
export const SECTOR_DEGREES = 20;

/** Angles run counter-clockwise from the right of the screen. */
export function polar(radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: CENTRE + radius * Math.cos(angle), y: CENTRE - radius * Math.sin(angle) };
}

export const translate = ({ x, y }: Point): string => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

export const circleAt = (sector: number): Circle | undefined => LAYOUT.sectors[sector - 1]?.playerCircle;

const outlines = new Map<string, Point[][]>();

function outlineOf(location: string): Point[][] {
  const known = outlines.get(location);
  if (known) return known;
  const rings = (LAYOUT.locations[location]?.path ?? '')
    .split('Z')
    .map((ring) => [...ring.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) })));
  outlines.set(location, rings);
  return rings;
}

export function isInside(location: string, { x, y }: Point): boolean {
  let inside = false;
  for (const ring of outlineOf(location)) {
    ring.forEach((a, index) => {
      const b = ring.at(index - 1) ?? a;
      if (a.y > y !== b.y > y && x < ((b.x - a.x) * (y - a.y)) / (b.y - a.y) + a.x) inside = !inside;
    });
  }
  return inside;
}
