import { CENTRE, isInside, LAYOUT, type Point } from './geometry';

export interface Size {
  width: number;
  height: number;
}

export interface Item extends Size {
  location: string;
  /** It may stand beside its location, since a line joins the two. */
  tethered?: boolean;
}

export type Box = Point & Size;

/** A tethered item keeps this clear around its anchor, so that the line shows. */
const TETHER_ROOM = { width: 60, height: 56 };
const STEP = 5;
const REACH = 26;

/** Offsets on a grid, nearest first. */
const OFFSETS = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, index) => {
  const x = ((index % (2 * REACH + 1)) - REACH) * STEP;
  const y = (Math.floor(index / (2 * REACH + 1)) - REACH) * STEP;
  return { x, y, distance: Math.hypot(x, y) };
}).sort((a, b) => a.distance - b.distance);

const LABELS: Box[] = Object.values(LAYOUT.territories)
  .filter(({ label }) => Math.abs(label.rotate) < 20)
  .map(({ label }) => ({
    x: label.x,
    y: label.y,
    width: label.width,
    height: label.lines.length * label.fontSize * 1.1,
  }));

export function overlap(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

const covered = (box: Box, others: readonly Box[]): number =>
  others.reduce((area, other) => area + overlap(box, other), 0);

/** How far a box's furthest corner reaches beyond the planet's rim. */
export function overhang({ x, y, width, height }: Box): number {
  const reach = Math.hypot(Math.abs(x - CENTRE) + width / 2, Math.abs(y - CENTRE) + height / 2);
  return Math.max(0, reach - LAYOUT.mapRadius);
}

/** Where the `index`th of `count` items would stand if nothing were in the way: a tidy block on the anchor. */
function wish(item: Item, index: number, count: number): Point {
  const { x, y, r } = LAYOUT.locations[item.location]?.anchor ?? { x: 0, y: 0, r: 0 };
  if (item.tethered) return { x, y };
  const columns = count > 2 && r > 30 ? 2 : 1;
  const rows = Math.ceil(count / columns);
  return {
    x: x + ((index % columns) - (columns - 1) / 2) * item.width,
    y: y + (Math.floor(index / columns) - (rows - 1) / 2) * item.height,
  };
}

/**
 * Finds each item a spot near its location's anchor. In order of importance: it hides no other item, it stands inside
 * its own location, and it leaves the names readable.
 */
export function place<T extends Item>(items: readonly T[], obstacles: readonly Box[]): (T & Point)[] {
  const taken = [...obstacles];
  return items.map((item) => {
    const company = items.filter((other) => other.location === item.location && !other.tethered);
    const start = wish(item, company.indexOf(item), company.length);
    let best = { ...start, cost: Infinity };
    for (const offset of OFFSETS) {
      if (offset.distance >= best.cost) break;
      const box = { x: start.x + offset.x, y: start.y + offset.y, width: item.width, height: item.height };
      const astray = item.tethered
        ? overlap(box, { ...start, ...TETHER_ROOM }) + 40 * overhang(box)
        : isInside(item.location, box)
          ? 0
          : 90;
      const cost = offset.distance + astray + 4 * covered(box, taken) + 0.04 * covered(box, LABELS);
      if (cost < best.cost) best = { x: box.x, y: box.y, cost };
    }
    const placed = { ...item, x: best.x, y: best.y };
    taken.push(placed);
    return placed;
  });
}
