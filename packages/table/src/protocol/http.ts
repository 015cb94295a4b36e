import { z } from 'zod';
import { problemSchema } from './commands.js';
import { botName, factionId, memberId, settingsSchema } from './room.js';

/** POST /api/rooms. The creator becomes the host. */
export const createRoomSchema = z.strictObject({
  name: z.string().default('Host'),
  settings: settingsSchema.partial().default({}),
  faction: factionId.nullable().optional().describe('The host’s seat: by default the first, null to watch'),
  bot: botName.optional().describe('The level for the seats nobody takes'),
  listed: z.boolean().optional().describe('Whether strangers can find the room. By default they cannot'),
});
export type CreateRoom = z.input<typeof createRoomSchema>;

/** POST /api/rooms/:room/members. Without a faction the newcomer watches, and may `sit` later. */
export const joinRoomSchema = z.strictObject({ name: z.string(), faction: factionId.optional() });
export type JoinRoom = z.input<typeof joinRoomSchema>;

/** POST /api/rooms/:room/recover. `revoke` signs every other device out. */
export const recoverSchema = z.strictObject({
  recovery: z.string().max(128),
  revoke: z.boolean().default(false),
  nonce: z
    .string()
    .min(32)
    .max(128)
    .optional()
    .describe('Random and secret. Sent again with the same one, the request gives the same keys'),
});
export type Recover = z.input<typeof recoverSchema>;

/** The answer to all three. The server keeps only hashes, so this is the one time it tells these. */
export const credentialsSchema = z.object({
  room: z.string(),
  member: memberId,
  secret: z.string(),
  recovery: z.string(),
  account: z.string().optional().describe('If the place is an account’s, which opens it without these'),
});
export type Credentials = z.infer<typeof credentialsSchema>;

/** GET /api/info. */
export const infoSchema = z.object({
  protocol: z.int(),
  rulesVersion: z.int(),
  bots: z.array(botName),
  limits: z.object({ messageBytes: z.int(), nameLength: z.int(), chatLength: z.int() }),
});

/** The body of every response that is not a success. */
export const failureSchema = z.object({ ok: z.literal(false), error: problemSchema });
export type Failure = z.infer<typeof failureSchema>;

export const paths = {
  info: '/api/info',
  rooms: '/api/rooms',
  /** GET: the `Room`, for anyone with the invitation. */
  room: (room: string): string => `/api/rooms/${room}`,
  members: (room: string): string => `/api/rooms/${room}/members`,
  recover: (room: string): string => `/api/rooms/${room}/recover`,
  /** GET, with `Authorization: Bearer <secret>` or as a spectator: a whole `Update`. */
  state: (room: string): string => `/api/rooms/${room}/state`,
  /** POST a `Request`, with the bearer secret: the same as sending it on the socket. */
  commands: (room: string): string => `/api/rooms/${room}/commands`,
  /** GET, once the game is over. */
  replay: (room: string): string => `/api/rooms/${room}/replay`,
  socket: (room: string): string => `/api/rooms/${room}/socket`,
};
