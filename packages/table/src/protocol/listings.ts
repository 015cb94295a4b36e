import { z } from 'zod';
import { factionId, settingsSchema } from './room.js';

/** What anyone may know of a listed room. */
const listingSchema = z.object({
  room: z.string(),
  status: z.enum(['lobby', 'playing']),
  host: z.string().describe('The host’s name'),
  settings: settingsSchema,
  turn: z.int().nullable(),
  players: z.array(z.object({ name: z.string(), faction: factionId, bot: z.boolean() })),
  openSeats: z.array(factionId).describe('Those that nobody has taken in a lobby, or that a game offers to anyone'),
});
export type Listing = z.infer<typeof listingSchema>;

export const listingsQuerySchema = z.strictObject({
  show: z.enum(['open', 'full']).default('open').describe('Rooms with an open seat, or those that can only be watched'),
  pace: settingsSchema.shape.pace.optional(),
  after: z
    .string()
    .regex(/^\d{1,15}-[0-9a-f]{24}$/, 'Give the `next` of the page before')
    .optional(),
});

export const listingsSchema = z.object({ listings: z.array(listingSchema), next: z.string().nullable() });
export type Listings = z.infer<typeof listingsSchema>;

export const LISTINGS_PATH = '/api/listings';
