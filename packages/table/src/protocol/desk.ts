// The operator's desk. Nothing here is a running game's secret, not even whom it is waiting for.
import { z } from 'zod';
import { accountSchema, pageQuerySchema, sanctionSchema } from './accounts.js';
import { factionId } from './room.js';

export const ROOM_STATES = ['playing', 'lobby', 'finished', 'closed'] as const;

/** Whom a sanction is about: an account, or a guest in one room and its rematches. */
const subjectSchema = z.string().regex(/^(account|guest):[\w.-]{1,64}$/, 'Name an account:ID or a guest:ID');
export const subjectOf = ({ id, account }: { id: string; account?: string | null }): string =>
  account ? `account:${account}` : `guest:${id}`;

const deskPersonSchema = z.object({ subject: subjectSchema, name: z.string(), sanctions: z.array(sanctionSchema) });
export type DeskPerson = z.infer<typeof deskPersonSchema>;

const deskRoomSchema = z.object({
  id: z.string(),
  state: z.enum([...ROOM_STATES, 'set-aside']),
  paused: z.boolean().describe('By the operator'),
  rated: z.boolean(),
  turn: z.int().nullable(),
  changed: z.number().describe('To the minute'),
  people: z.array(deskPersonSchema.extend({ seat: factionId.nullable() })),
});
export type DeskRoom = z.infer<typeof deskRoomSchema>;

const pageOf = <Item extends z.ZodType>(item: Item): z.ZodObject<{ items: z.ZodArray<Item>; more: z.ZodBoolean }> =>
  z.object({ items: z.array(item), more: z.boolean() });

export const roomsQuerySchema = pageQuerySchema.extend({
  state: z.enum(ROOM_STATES).default('playing'),
  search: z.string().max(256).optional().describe('A room’s id or invitation, or the name of an account in it'),
});
export const deskRoomsSchema = pageOf(deskRoomSchema);

export const peopleQuerySchema = pageQuerySchema.extend({ search: z.string().max(256).default('') });
export const deskPeopleSchema = pageOf(deskPersonSchema.extend({ role: accountSchema.shape.role, since: z.number() }));
export const sanctionedSchema = z.array(deskPersonSchema);

export const reportsQuerySchema = z.strictObject({ show: z.enum(['open', 'closed']).default('open') });

const logEntrySchema = z.object({
  at: z.number(),
  by: z.string(),
  act: z.string(),
  subject: z.string(),
  reason: z.string(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;
export const deskLogSchema = pageOf(logEntrySchema);

export const healthSchema = z.object({
  database: z.enum(['sqlite', 'postgres']),
  lastBackup: z.number().nullable(),
  startedAt: z.number(),
  memoryBytes: z.number(),
  sendsMail: z.boolean(),
  accounts: z.int(),
  rooms: z.record(z.enum(ROOM_STATES), z.int()),
  sockets: z.int(),
  roomsLoaded: z.int(),
  roomsSetAside: z.int(),
  faults: z.int(),
  tooFast: z.int(),
});

const reason = z.string().default('');
export const roomActSchema = z.strictObject({ act: z.enum(['pause', 'close', 'restore']), reason });
export type RoomAct = z.input<typeof roomActSchema>;

export const personActSchema = z.strictObject({
  act: z.enum(['mute', 'unmute', 'ban', 'unban']),
  subject: subjectSchema,
  room: z.string().optional().describe('Where to find a guest'),
  days: z.int().min(1).max(3650).nullable().default(null),
  reason,
});
export type PersonAct = z.input<typeof personActSchema>;

export const deskPaths = {
  health: '/api/admin/health',
  rooms: '/api/admin/rooms',
  room: (room: string): string => `/api/admin/rooms/${room}`,
  people: '/api/admin/people',
  sanctions: '/api/admin/sanctions',
  reports: '/api/admin/reports',
  closeReport: (id: string): string => `/api/admin/reports/${id}/close`,
  log: '/api/admin/log',
};
