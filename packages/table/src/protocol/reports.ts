import { z } from 'zod';

export const REPORT_REASONS = ['abuse', 'cheating', 'stalling', 'spam', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

const partySchema = z.object({ member: z.string(), name: z.string(), account: z.string().nullable() });

/** One player's complaint about another, as the operator reads it. */
export const reportSchema = z.object({
  id: z.string(),
  room: z.string(),
  at: z.number(),
  closedAt: z.number().nullable(),
  by: partySchema,
  about: partySchema,
  reason: z.enum(REPORT_REASONS),
  note: z.string(),
  messages: z
    .array(z.object({ at: z.number(), private: z.boolean(), text: z.string().nullable() }))
    .describe('The last that the reporter had from them. A private one has no text while the game runs'),
});
export type Report = z.infer<typeof reportSchema>;
