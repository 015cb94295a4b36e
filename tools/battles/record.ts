/** One battle recorded from another implementation, a line of JSON each. */
import { CARDS, FACTION_IDS, LEADERS, type CardId, type LeaderId } from '@arrakis/engine';
import { z } from 'zod';

const faction = z.enum(FACTION_IDS);
const card = z.enum(Object.keys(CARDS) as CardId[]).nullable();
const tokens = z.object({ regular: z.int(), elite: z.int() });
const bothSides = <T>(value: z.ZodType<T>): z.ZodType<{ aggressor: T; defender: T }> =>
  z.object({ aggressor: value, defender: value });

const side = z.object({
  faction,
  forces: tokens,
  leader: z.enum([...(Object.keys(LEADERS) as LeaderId[]), 'cheap-hero']).nullable(),
  kwisatzHaderach: z.boolean(),
  weapon: card,
  defense: card,
  dialed: z.object({ regularFull: z.int(), regularHalf: z.int(), eliteFull: z.int(), eliteHalf: z.int() }),
  dial: z.number(),
  spice: z.int(),
  traitorCalledBy: faction.nullable(),
});

const outcome = z.object({
  winner: faction.nullable(),
  explosion: z.boolean(),
  leadersKilled: z.array(z.string()),
  kwisatzHaderachKilled: z.boolean(),
  forcesLost: bothSides(tokens),
  spiceForLeaders: z.int(),
  spiceChange: bothSides(z.int()),
});

export const battleRecord = z.object({
  id: z.string(),
  mode: z.enum(['basic', 'advanced']),
  territory: z.string(),
  aggressor: side,
  defender: side,
  outcome: outcome.extend({ cyborgLossesReplaced: z.int().default(0) }),
});

export type BattleRecord = z.infer<typeof battleRecord>;
export type RecordedSide = z.infer<typeof side>;
export type Outcome = z.infer<typeof outcome>;
