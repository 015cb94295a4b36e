/** What no seat sees, except for the confidences it is party to. */
import { z } from 'zod';
import { cardId, frames, seated, shape, spiceCardId, traitorId } from './atoms.js';

/** A fact that only its audience knows, such as a Prescience answer or an ally's allowance. */
const confidence = shape({ name: z.string(), key: z.string(), audience: z.array(seated), value: z.unknown() });
export type Confidence = z.infer<typeof confidence>;

const fraction = z.number().min(0).lt(1);
const stream = shape({ c: z.int().min(0), s0: fraction, s1: fraction, s2: fraction });
export type StreamState = z.infer<typeof stream>;

/** The top card of every deck, pile and row is its last. */
export const hidden = shape({
  seed: z.string(),
  streams: z.record(z.string(), stream),
  stack: frames,
  treachery: z.array(cardId),
  discard: z.array(cardId),
  row: z.array(cardId),
  /** The card up for auction. */
  lot: cardId.nullable(),
  traitors: z.array(traitorId),
  spice: z.array(spiceCardId),
  stormCard: z.int().min(1).max(6).nullable(),
  confidences: z.array(confidence),
  slices: z.record(z.string(), z.unknown()),
});
export type Hidden = z.infer<typeof hidden>;

export function emptyHidden(seed: string): Hidden {
  return {
    seed,
    streams: {},
    stack: [],
    treachery: [],
    discard: [],
    row: [],
    lot: null,
    traitors: [],
    spice: [],
    stormCard: null,
    confidences: [],
    slices: {},
  };
}
