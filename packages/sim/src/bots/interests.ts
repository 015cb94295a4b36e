import type { Interests } from '@arrakis/bots';
import { PHASES } from '@arrakis/engine';
import { DECISION_IDS } from '@arrakis/engine/host';
import { z } from 'zod';
import { quoted } from '../input/error.js';

const KEYS = ['offers', 'windows', ...DECISION_IDS];
const WHEN = ['setup', ...PHASES] as const;

/** A user's bot that names no `offers` keeps them all, as if it had declared nothing. */
export const interestsSchema: z.ZodType<Interests> = z
  .record(
    z.string(),
    z.union([z.literal(true), z.array(z.enum(WHEN))], `Expected true, or a list of some of: ${WHEN.join(', ')}`),
  )
  .superRefine((declared, context) => {
    const stray = Object.keys(declared).find((key) => !KEYS.includes(key));
    if (stray !== undefined)
      context.addIssue(`${quoted(stray)} is not "offers", "windows" or the decision id of a window`);
  })
  .transform((declared): Interests => ({ offers: true, ...declared }));
