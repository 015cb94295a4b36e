import type { GameEvent, View } from '@arrakis/engine';
import { z } from 'zod';
import { problemSchema, replySchema, requestSchema } from './commands.js';
import { leftOrderSchema } from './conditional-orders.js';
import { ordersSchema } from './orders.js';
import { chatMessageSchema, factionId, memberId, roomSchema } from './room.js';

const viewSchema = z.looseObject({}).describe('The engine’s View') as unknown as z.ZodType<View>;
const eventSchema = z.looseObject({}).describe('The engine’s GameEvent') as unknown as z.ZodType<GameEvent>;

export const youSchema = z.object({
  member: memberId,
  seat: factionId.nullable(),
  orders: ordersSchema,
  muted: z.array(memberId).optional().describe('Whose messages this member does not want to be shown'),
});
export type You = z.infer<typeof youSchema>;

/** The game as one seat, or a spectator, last saw it. Times are milliseconds since 1970. */
export const playSchema = z.object({
  view: viewSchema,
  promptId: z.int().describe('Goes with every `act`. It counts only this seat’s own prompts'),
  seen: z.int().describe('Goes with every `act`, so that terms which have changed since are not accepted'),
  waitingFor: z
    .array(z.object({ faction: factionId, since: z.number(), idleAt: z.number(), bankAt: z.number().optional() }))
    .describe('The awaited seats that have not answered yet. From `bankAt` until `idleAt` a seat spends its bank'),
  bankMs: z.number().optional().describe('What is left in this seat’s bank'),
  read: z.int().optional().describe('In a slow game, what `seen` was when this seat last acted or sent `read`'),
  orders: z.array(leftOrderSchema).optional().describe('This seat’s conditional orders'),
  canUndo: z.boolean(),
  passesAt: z.number().nullable().describe('When the window this seat is asked in will pass for it'),
  keyMoment: z
    .object({ closesAt: z.number(), waiting: z.array(factionId).describe('The seats that have asked for more time') })
    .nullable()
    .describe('Play has stopped for a chance that is open to everyone who could be holding a card for it'),
});
export type Play = z.infer<typeof playSchema>;

/** What has changed in a `Play`. Its own fields, its view's and its table's are each replaced whole, or left out. */
export type Patch = Partial<Omit<Play, 'view'>> & {
  view?: Partial<Omit<View, 'table'>> & { table?: Partial<View['table']> };
};
const patchSchema = z.looseObject({}).describe('The fields of `play`, `play.view` and `play.view.table` that changed');

/** How much history a client already holds. `epoch` counts the undos, each of which rewrites the events. */
export const cursorSchema = z.strictObject({ epoch: z.int().min(0), events: z.int().min(0), chat: z.int().min(0) });
export type Cursor = z.infer<typeof cursorSchema>;

/** Each part is present only if it changed. A list keeps its first `from` items and continues with `items`. */
export const updateSchema = z.object({
  type: z.literal('update'),
  room: roomSchema.optional(),
  you: youSchema.optional(),
  play: playSchema.optional(),
  patch: (patchSchema as z.ZodType<Patch>).optional(),
  events: z.object({ epoch: z.int(), from: z.int(), items: z.array(eventSchema) }).optional(),
  chat: z.object({ from: z.int(), items: z.array(chatMessageSchema) }).optional(),
  more: z.literal(true).optional().describe('The next update carries on with the same history'),
});
export type Update = z.infer<typeof updateSchema>;

export const clientFrameSchema = z.discriminatedUnion('type', [
  // The first frame. Without a secret the socket only watches.
  z.strictObject({
    type: z.literal('hello'),
    protocol: z.int(),
    build: z.string().max(256).optional().describe('Sent only by the web table: the name of its entry script'),
    secret: z.string().max(128).optional(),
    cursor: cursorSchema.optional(),
  }),
  requestSchema.extend({ type: z.literal('request') }),
  z.strictObject({ type: z.literal('ping') }),
  // A member with a socket open is not alerted, unless it says that nobody is looking.
  z.strictObject({ type: z.literal('away'), away: z.boolean() }),
]);
export type ClientFrame = z.input<typeof clientFrameSchema>;

export const serverFrameSchema = z.discriminatedUnion('type', [
  updateSchema,
  z.object({ type: z.literal('reply'), id: z.string(), reply: replySchema }),
  // A frame that could not be read, or, when `fatal`, why the socket is closing for good.
  z.object({ type: z.literal('error'), error: problemSchema, fatal: z.boolean() }),
  z.object({ type: z.literal('pong') }),
]);
export type ServerFrame = z.infer<typeof serverFrameSchema>;
