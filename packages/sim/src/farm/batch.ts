import { z } from 'zod';
import { botSpecSchema } from '../bots/spec.js';
import { startSchema } from '../game/deal.js';
import { fixtureSchema, recordSchema } from '../game/record.js';

export const EXPORT_FORMATS = ['jsonl', 'npz'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** One game's part of an export. */
const decisionsSchema = z.object({
  count: z.int(),
  /** For `jsonl`: gzipped lines. */
  lines: z.instanceof(Uint8Array).optional(),
  /** For `npz`: the arrays by name, and the bot behind each row. */
  arrays: z.record(z.string(), z.custom<Int32Array | Float32Array>(ArrayBuffer.isView)).optional(),
  bots: z.array(z.string()).optional(),
});
export type Decisions = z.infer<typeof decisionsSchema>;

const playSchema = z.object({
  check: z.enum(['full', 'sample', 'off']),
  maxActions: z.int().positive(),
  /** Seconds that a bot of the user's own may take over one decision. */
  botTimeout: z.number().positive(),
  /** The position that every game starts from. */
  start: startSchema.optional(),
  keepTurns: z.boolean().optional(),
  /** A failed game's replay is always kept. */
  keepReplays: z.boolean().optional(),
  keepDecisions: z.enum(EXPORT_FORMATS).optional(),
  /** A training game: the first bot is a model that explores, or follows this built-in bot. */
  practice: z.object({ teacher: z.string().optional() }).optional(),
});
export type PlaySettings = z.infer<typeof playSchema>;

export const batchSchema = z.object({
  play: playSchema,
  bots: z.array(botSpecSchema),
  games: z.array(fixtureSchema),
});
export type Batch = z.infer<typeof batchSchema>;

export const batchResultSchema = z.object({
  played: z.array(
    z.object({
      record: recordSchema,
      /** The text of a replay file. */
      replay: z.string().optional(),
      decisions: decisionsSchema.optional(),
      /** What a trainer learns from. */
      experience: z.string().optional(),
    }),
  ),
  seconds: z.number(),
});
export type BatchResult = z.infer<typeof batchResultSchema>;
export type Played = BatchResult['played'][number];

/** Plays batches somewhere. What it returns depends on the batch alone, apart from `seconds`. */
export interface Executor {
  /** How many batches can be played at once just now. */
  readonly capacity: number;
  /** Gives one entry per game, in order, whatever goes wrong in the games. */
  play(batch: Batch): Promise<BatchResult>;
  /** Abandons unfinished batches. */
  close(): Promise<void>;
}
