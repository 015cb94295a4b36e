import { z } from 'zod';

/** A seat's private instructions for decisions it would rather not be asked. */
export const ordersSchema = z.strictObject({
  openWindows: z
    .enum(['ask', 'key-moments', 'pass'])
    .describe('Chances to play an any-time card. Key moments are chiefly one’s own battles and shipment'),
  karamaWindows: z
    .enum(['ask', 'key-moments', 'pass'])
    .describe('Chances to cancel a power. Key moments: an enemy’s power in one’s own battle, and a few weighty ones'),
  onlyWhenAble: z
    .boolean()
    .describe('Be asked only when one can play, and not at every key moment. The pause can then give a card away'),
  claimCharity: z.boolean(),
  callTraitors: z.boolean().describe('Call a traitor whenever there is one to call'),
  keepCards: z.boolean().describe('After winning a battle, keep the played cards but for Worthless ones'),
  freeRevivals: z.boolean().describe('Take the free revivals and buy no forces'),
  bidCeiling: z
    .int()
    .min(0)
    .max(99)
    .nullable()
    .describe('Raise by the least amount up to this price, then pass. 0 always passes, null asks. Ends with the phase'),
});
export type Orders = z.infer<typeof ordersSchema>;

export const DEFAULT_ORDERS: Orders = {
  openWindows: 'key-moments',
  karamaWindows: 'key-moments',
  onlyWhenAble: false,
  claimCharity: true,
  callTraitors: false,
  keepCards: false,
  freeRevivals: false,
  bidCeiling: null,
};

/** Orders as they are stored: one that was added since has its default. */
export const storedOrdersSchema = ordersSchema
  .partial()
  .transform((stored): Orders => ({ ...DEFAULT_ORDERS, ...stored }));
