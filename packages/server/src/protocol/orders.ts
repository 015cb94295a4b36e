import { z } from 'zod';

/** A seat's private instructions for decisions it would rather not be asked. */
export const ordersSchema = z.strictObject({
  openWindows: z
    .enum(['ask', 'key-moments', 'pass'])
    .describe('Chances to play an any-time card. Key moments: one’s own battles and shipment, and the victory check'),
  karamaWindows: z
    .enum(['ask', 'key-moments', 'pass'])
    .describe('Chances to cancel a power. Key moments: an enemy’s power in one’s own battle, or aimed at oneself'),
  claimCharity: z.boolean(),
  freeRevivals: z.boolean().describe('Take the free revivals and buy none'),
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
  claimCharity: true,
  freeRevivals: false,
  bidCeiling: null,
};
