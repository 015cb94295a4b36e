/** What a faction gains by keeping its Homeworld high. */
import { homeworldOf, statusOf, WORLDS, type SeatView, type WorldId } from '@arrakis/engine';
import { tokenCount } from './table.js';

/** In spice a turn, less the low face's bonuses. Kaitain and Junction keep half of what each other faction pays. */
const HIGH_FACES: Partial<Record<WorldId, { flat: number; perPayer: number }>> = {
  'world:kaitain': { flat: 0, perPayer: 2 },
  'world:junction': { flat: 0, perPayer: 1.5 },
  'world:grumman': { flat: 2, perPayer: 0 },
  'world:salusa-secundus': { flat: 2, perPayer: 0 },
  'world:tleilax': { flat: 2, perPayer: 0 },
};

export function highFaceWorth({ table }: SeatView, world: WorldId): number {
  const { flat = 0, perPayer = 0 } = HIGH_FACES[world] ?? {};
  return table.turn < table.config.turns ? flat + perPayer * (table.order.length - 1) : 0;
}

/** The ordinary forces that may leave the reserves before the seat's world turns low, and what that would cost. */
export interface Threshold {
  spare: number;
  cost: number;
}

const NO_THRESHOLD: Threshold = { spare: Infinity, cost: 0 };
const HOMES: Partial<Record<string, WorldId>> = {
  emperor: 'world:kaitain',
  guild: 'world:junction',
  moritani: 'world:grumman',
  tleilaxu: 'world:tleilax',
};

export function thresholdOf(view: SeatView): Threshold {
  const { table, seat } = view;
  const world = HOMES[seat];
  if (!world || !table.config.modules.includes('homeworlds')) return NO_THRESHOLD;
  // Only the Guild revives again before its income is next counted.
  const returning = seat === 'guild' ? Math.min(2, tokenCount(statusOf(table, seat).tanks)) : 0;
  const spare = homeworldOf(table, world).population + returning - WORLDS[world].highAt;
  return spare < 0 ? NO_THRESHOLD : { spare, cost: highFaceWorth(view, world) };
}

/** Sardaukar stand on a world of their own, and the other factions here have no elite. */
export const faceLost = ({ spare, cost }: Threshold, drawn: number, elite: number): number =>
  drawn - elite > spare ? cost : 0;
