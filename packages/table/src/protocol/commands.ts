import { z } from 'zod';
import { actionSchema, conditionalOrderSchema } from './conditional-orders.js';
import { ordersSchema } from './orders.js';
import { REPORT_REASONS } from './reports.js';
import { botName, factionId, memberId, settingsSchema } from './room.js';

export const commandSchema = z.discriminatedUnion('type', [
  // The lobby. `configure`, `set-bot`, `remove` and `start` are the host's.
  z.strictObject({ type: z.literal('configure'), settings: settingsSchema.partial() }),
  z.strictObject({ type: z.literal('set-bot'), faction: factionId, bot: botName }),
  z.strictObject({ type: z.literal('sit'), faction: factionId.nullable() }),
  z.strictObject({ type: z.literal('rename'), name: z.string() }),
  z.strictObject({ type: z.literal('ready'), ready: z.boolean() }),
  z.strictObject({ type: z.literal('remove'), member: memberId }),
  z.strictObject({ type: z.literal('start') }).describe('Starting counts as the host’s own readiness'),

  // The house rule `faction-draw`. The first two are the host's.
  z.strictObject({ type: z.literal('deal-factions') }),
  z.strictObject({ type: z.literal('cancel-draw') }),
  z.strictObject({ type: z.literal('offer-swap'), faction: factionId.nullable() }).describe('Null withdraws the offer'),
  z.strictObject({ type: z.literal('answer-swap'), member: memberId, faction: factionId, agree: z.boolean() }),

  // The game.
  z.strictObject({
    type: z.literal('act'),
    promptId: z.int(),
    action: actionSchema,
    seen: z.int().optional().describe('That of the `play` being answered'),
  }),
  z.strictObject({ type: z.literal('wait'), promptId: z.int() }).describe('Ask for more time at a key moment'),
  z.strictObject({ type: z.literal('hint') }),
  z.strictObject({ type: z.literal('orders'), orders: ordersSchema.partial() }),
  z.strictObject({
    type: z.literal('leave-order'),
    order: conditionalOrderSchema,
    seen: z.int().optional().describe('That of the `play` which the order rests on'),
  }),
  z.strictObject({
    type: z.literal('withdraw-order'),
    order: z.string().max(80).describe('Its `id` in `play.orders`'),
  }),
  z.strictObject({ type: z.literal('hand-over'), bot: botName.optional() }),
  z.strictObject({ type: z.literal('take-back') }),
  z.strictObject({ type: z.literal('replace-idle'), faction: factionId }),
  z.strictObject({ type: z.literal('undo') }),
  z
    .strictObject({ type: z.literal('request-undo'), decisions: z.int().min(1).max(20).default(1) })
    .describe('Ask the table to go back this many of one’s own decisions'),
  z.strictObject({ type: z.literal('vote-undo'), agree: z.boolean() }),
  z.strictObject({ type: z.literal('pause'), wanted: z.boolean() }).describe('Ask for a pause, or no longer'),
  z.strictObject({ type: z.literal('read'), seen: z.int().min(0) }).describe('Has caught up as far as this `seen`'),
  z.strictObject({ type: z.literal('rematch') }),
  z.strictObject({ type: z.literal('claim-host') }).describe('Ask for the place of a host who is away, then take it'),
  z.strictObject({ type: z.literal('keep-host') }).describe('Object to that'),

  // Finding players, and living with them.
  z.strictObject({ type: z.literal('list'), listed: z.boolean() }).describe('The host lets strangers find the room'),
  z
    .strictObject({ type: z.literal('offer-seat'), faction: factionId.optional(), to: memberId.optional() })
    .describe('By default one’s own seat, and to anyone'),
  z.strictObject({ type: z.literal('withdraw-seat'), faction: factionId.optional() }),
  z.strictObject({ type: z.literal('take-seat'), faction: factionId }),
  z.strictObject({ type: z.literal('mute'), member: memberId, muted: z.boolean().default(true) }),
  z.strictObject({
    type: z.literal('report'),
    member: memberId,
    reason: z.enum(REPORT_REASONS),
    note: z.string().default(''),
  }),

  z.strictObject({
    type: z.literal('chat'),
    text: z.string(),
    to: z.union([z.enum(['table', 'ally']), z.strictObject({ member: memberId })]).default('table'),
  }),
]);
export type Command = z.input<typeof commandSchema>;

/** `id` is the sender's own, unique for each command: a request sent again has no second effect. */
export const requestSchema = z.strictObject({
  id: z.string().regex(/^[\w-]{1,64}$/, 'Use 1 to 64 letters, digits, - or _'),
  command: commandSchema,
});

export const problemSchema = z.object({ code: z.string(), message: z.string() });
export type Problem = z.infer<typeof problemSchema>;

export const hintSchema = z.object({ action: actionSchema, reason: z.string().nullable() });
export type Hint = z.infer<typeof hintSchema>;

export const replySchema = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), hint: hintSchema.optional() }),
  z.object({ ok: z.literal(false), error: problemSchema }),
]);
export type Reply = z.infer<typeof replySchema>;
