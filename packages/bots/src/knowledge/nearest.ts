import { choices, type Action, type FieldChoices, type Json, type SeatView } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { range } from './lists.js';
import { best } from './numbers.js';

/** No action has this many fields. */
const MOST_FIELDS = 16;

function nearestValue(offer: FieldChoices, wished: unknown): Json | undefined {
  if (offer.kind === 'one') return offer.options[0];
  if (offer.kind !== 'number') return undefined;
  const { min, max, step, except } = offer;
  const legal = range(0, (max - min) / step)
    .map((steps) => min + steps * step)
    .filter((value) => !except.includes(value));
  return best(legal, (value) => -Math.abs(value - (typeof wished === 'number' ? wished : 0)));
}

/**
 * The wish, with each missing or illegal field replaced by the nearest legal value. It mends choices from a list and
 * numbers, and gives null for anything else. It is slow: use it after the wish itself has been refused.
 */
export function nearestLegal(view: SeatView, wish: Wish): Wish | null {
  const action: Action = { ...wish };
  for (let mended = 0; mended < MOST_FIELDS; mended++) {
    const offer = choices(view, action);
    if (!offer) return action as Wish;
    const value = offer.field === 'type' ? undefined : nearestValue(offer, action[offer.field]);
    if (value === undefined) return null;
    action[offer.field] = value;
  }
  return null;
}
