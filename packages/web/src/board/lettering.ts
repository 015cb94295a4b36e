/** The map's names on a phone. They keep one size on the screen, so each must find room among the tokens, or stay away. */
import { territoryInfo, type TerritoryId } from '@arrakis/engine';
import { MAP_SIZE, type Frame } from './framing';
import { isInside, LAYOUT, type Label, type Point } from './geometry';
import { overlap, type Box } from './placement';

export interface Name extends Omit<Label, 'width'> {
  id: TerritoryId;
}

const FONT_PIXELS = 13;
const BUTTON_PIXELS = 46;
/** In ems, and on the generous side. */
const LETTER_WIDTH = 0.54;
const LINE_HEIGHT = 1.08;
const REACH = 8;
const FEW = 3;

/** Where a name may shift to, nearest first, in half ems. */
const SHIFTS = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, index) => ({
  x: (index % (2 * REACH + 1)) - REACH,
  y: Math.floor(index / (2 * REACH + 1)) - REACH,
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

function boxOf({ x, y, lines, fontSize, rotate }: Name): Box {
  const length = Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH * fontSize;
  const depth = (lines.length * LINE_HEIGHT + 0.2) * fontSize;
  const angle = (rotate * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return { x, y, width: length * cos + depth * sin, height: length * sin + depth * cos };
}

const isWithin = ({ x, y, width, height }: Box, frame: Frame, size: number): boolean =>
  x - width / 2 >= frame.x &&
  x + width / 2 <= frame.x + size &&
  y - height / 2 >= frame.y &&
  y + height / 2 <= frame.y + size;

/** The zoom buttons, which stand in the frame's four corners. */
function buttonsOf(frame: Frame, size: number, side: number): Box[] {
  const insets = [side / 2, size - side / 2];
  return insets.flatMap((x) => insets.map((y) => ({ x: frame.x + x, y: frame.y + y, width: side, height: side })));
}

interface Sheet {
  frame: Frame;
  /** How wide the frame is on the screen. */
  pixels: number;
  /** Tokens and heaps, which no name may touch. */
  obstacles: readonly Box[];
  /** Named first, after the strongholds. */
  subject: readonly TerritoryId[];
}

/** The names that can be shown whole and clear of everything else. */
export function letter({ frame, pixels, obstacles, subject }: Sheet): Name[] {
  const size = MAP_SIZE / frame.zoom;
  const pixel = size / pixels;
  const fontSize = FONT_PIXELS * pixel;
  const taken = [...obstacles, ...buttonsOf(frame, size, BUTTON_PIXELS * pixel)];
  const rank = (id: TerritoryId): number =>
    territoryInfo(id).terrain === 'stronghold' ? 0 : subject.includes(id) ? 1 : 2;
  const isFew = new Set(subject).size <= FEW;
  const printed = Object.entries(LAYOUT.territories).sort(([a], [b]) => rank(a) - rank(b));

  return printed.flatMap(([id, { label }]) => {
    const { locations, terrain } = territoryInfo(id);
    const isAtHome = (spot: Point): boolean => locations.some((location) => isInside(location, spot));
    const spots = SHIFTS.map(({ x, y }) => ({ x: label.x + (x * fontSize) / 2, y: label.y + (y * fontSize) / 2 }));
    const fits = (spot: Point): boolean => {
      const box = boxOf({ ...label, ...spot, id, fontSize });
      return isWithin(box, frame, size) && taken.every((other) => overlap(box, other) === 0);
    };
    // A stronghold is small and often crowded, and its name has a colour of its own, so that may stand beside it.
    const isInSight = isWithin({ ...label, width: 0, height: 0 }, frame, size);
    const mayStandBeside = terrain === 'stronghold' && isInSight;
    const spot =
      spots.find((each) => fits(each) && (mayStandBeside || isAtHome(each))) ??
      // A place that is being spoken of is better named from next door than not at all.
      (isInSight && isFew && subject.includes(id) ? spots.find(fits) : undefined);
    if (!spot) return [];
    const name = { ...label, ...spot, id, fontSize };
    taken.push(boxOf(name));
    return [name];
  });
}
