// Finished games, and the ratings that they make.
import { z } from 'zod';
import { accountSchema } from './accounts.js';
import { factionId } from './room.js';

/** A rating counts as settled after this many games. */
export const SETTLED_AFTER = 5;

const ratingSchema = z.object({ points: z.int(), games: z.int() });

const outcomeSchema = z.enum(['won', 'lost', 'left']);
export type Outcome = z.infer<typeof outcomeSchema>;

const resultSchema = z.object({
  game: z.string().describe('Not the room’s id, which is its invitation'),
  at: z.number(),
  seat: factionId,
  outcome: outcomeSchema,
  winners: z.array(factionId),
  turn: z.int(),
  rated: z.boolean(),
  change: z.int().nullable().describe('In the rating’s points'),
  hasReplay: z.boolean(),
});
export type Result = z.infer<typeof resultSchema>;

export const profileSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot: z.boolean(),
  rating: ratingSchema.nullable(),
  factions: z.array(z.object({ faction: factionId, games: z.int(), wins: z.int() })),
  results: z.array(resultSchema).describe('The newest first. Only the account itself is shown its unrated games'),
  more: z.boolean().describe('Whether there is a next `page`'),
});
export type Profile = z.infer<typeof profileSchema>;

export const rankingSchema = z.array(
  accountSchema.omit({ role: true }).extend({ bot: z.boolean(), ...ratingSchema.shape }),
);
export type Ranking = z.infer<typeof rankingSchema>;

export const recordPaths = {
  ranking: '/api/players',
  profile: (account: string): string => `/api/players/${account}`,
  replay: (game: string): string => `/api/games/${game}/replay`,
};
