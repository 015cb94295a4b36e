/** What lies behind one shield. */
import { z } from 'zod';
import { bySeat, cardId, count, shape, spiceCardId, traitorId } from './atoms.js';

/** Face-down cards that a power has let this faction see, while they still lie there. */
const peeks = shape({ lot: cardId.nullable(), spice: spiceCardId.nullable(), storm: count.nullable() });
export type Peeks = z.infer<typeof peeks>;

/** Spice and cards promised to a bid, a plan or a running effect. They still count as the owner's. */
const hold = shape({ purpose: z.string(), spice: count, cards: z.array(cardId) });
export type Hold = z.infer<typeof hold>;

export const secrets = shape({
  spice: count,
  hand: z.array(cardId),
  traitors: z.array(traitorId),
  returnedTraitors: z.array(traitorId),
  holds: z.array(hold),
  /** This faction's answer to the open sealed decision. */
  sealed: z.looseObject({ type: z.string() }).nullable(),
  peeks,
  /** What this faction alone has learned for certain that others still hold. */
  seenCards: bySeat(z.array(cardId)),
  seenTraitors: bySeat(z.array(traitorId)),
  seenSpice: bySeat(shape({ least: count, most: count })),
  slices: z.record(z.string(), z.unknown()),
});
/** What lies behind one faction's shield. */
export type Secrets = z.infer<typeof secrets>;

export function emptySecrets(): Secrets {
  return {
    spice: 0,
    hand: [],
    traitors: [],
    returnedTraitors: [],
    holds: [],
    sealed: null,
    peeks: { lot: null, spice: null, storm: null },
    seenCards: {},
    seenTraitors: {},
    seenSpice: {},
    slices: {},
  };
}
