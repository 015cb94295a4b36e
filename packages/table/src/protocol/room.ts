import { FACTION_IDS, HOUSE_RULE_IDS, MODULE_IDS } from '@arrakis/engine';
import { z } from 'zod';
import { PACES } from './pace.js';

export const PROTOCOL_VERSION = 1;

export const factionId = z.enum(FACTION_IDS);
const moduleId = z.enum(MODULE_IDS);
export const botName = z.string().min(1).max(32);
export const memberId = z.string().min(1).max(32);

/** What the host chooses. Only the pace and the time limits can change once the game has begun. */
export const settingsSchema = z.strictObject({
  rules: z.enum(['basic', 'advanced']),
  factions: z.array(factionId).min(2).max(6),
  modules: z.array(moduleId).max(32),
  houseRules: z.array(z.enum(HOUSE_RULE_IDS)).max(64).optional(),
  pool: z
    .array(factionId)
    .min(2)
    .max(FACTION_IDS.length)
    .optional()
    .describe('What `faction-draw` deals from: by default, every faction'),
  turns: z.int().min(1).max(15),
  rated: z.boolean().optional().describe('A rated game is for accounts, and has no hints or undo'),
  pace: z.enum(PACES).describe('Choosing one sets the four time limits, but for those that are given with it'),
  paceMs: z.int().min(0).max(10_000).describe('The least time between one visible step and a bot’s next'),
  idleSeconds: z.int().min(1).max(604_800).describe('How long a seat is awaited before the table may give it a bot'),
  windowSeconds: z.int().min(1).max(604_800).describe('How long a window waits for a person who asks for time'),
  countdownSeconds: z.int().min(1).max(604_800).describe('How long a key moment waits before it passes by itself'),
  bankSeconds: z
    .int()
    .min(0)
    .max(604_800)
    .describe('What each seat may spend, in the whole game, beyond `idleSeconds`'),
});
export type Settings = z.infer<typeof settingsSchema>;

const COUNTDOWN_SECONDS = 4;
const LIVE_WINDOW_SECONDS = 60;

/** The countdown of a table that names none. One whose windows last over a minute is not being played live. */
export function countdownFor(windowSeconds: number): number {
  return windowSeconds > LIVE_WINDOW_SECONDS ? windowSeconds : Math.min(windowSeconds, COUNTDOWN_SECONDS);
}

/** A person in the room. One who holds no seat is a spectator. */
export const memberSchema = z.object({
  id: memberId,
  name: z.string(),
  seat: factionId.nullable(),
  ready: z.boolean(),
  online: z.boolean(),
  account: z.string().optional().describe('The id of the member’s account. A guest has none'),
  bot: z.literal(true).optional().describe('A program, by way of a bot account'),
});
export type Member = z.infer<typeof memberSchema>;

/** A seat that can change hands in mid-game. */
export const seatOfferSchema = z.object({
  by: memberId,
  to: memberId.nullable().describe('Null for anyone'),
  opensAt: z.number().describe('When it can be taken'),
});

export const seatSchema = z.object({
  faction: factionId,
  member: memberId.nullable(),
  bot: botName.describe('The level that plays this seat when nobody holds it, or when it is handed over'),
  botPlaying: z.boolean(),
  offer: seatOfferSchema.optional(),
});
export type Seat = z.infer<typeof seatSchema>;

/** A request to go back to just before a decision of `by`. Bots wait while it is open. */
export const undoVoteSchema = z.object({
  by: factionId,
  turn: z.int(),
  phase: z.string(),
  what: z.string().nullable().describe('What everyone saw of that decision, if anything'),
  waitingFor: z.array(factionId),
  lapsesAt: z.number(),
});

const pauseSchema = z.object({
  since: z.number().nullable().describe('Null unless the game is paused'),
  byOperator: z.boolean(),
  wantedBy: z.array(factionId).describe('The game is paused while these are more than half of its people'),
});

/** Under `faction-draw`, once the factions have been dealt. */
const drawSchema = z.object({
  swaps: z.array(z.object({ by: memberId, faction: factionId, waitingFor: z.array(memberId) })),
});

/** What anyone with the invitation may know. */
export const roomSchema = z.object({
  id: z.string(),
  status: z.enum(['lobby', 'playing', 'finished']),
  host: memberId,
  hostClaim: z.object({ opensAt: z.number() }).nullish().describe('From when a player may take the host’s place'),
  absentHost: memberId.nullish().describe('The host whose place was taken, and who may have it back'),
  settings: settingsSchema,
  listed: z.boolean().optional().describe('Whether strangers can find it'),
  members: z.array(memberSchema),
  seats: z.array(seatSchema),
  draw: drawSchema.optional(),
  undoVote: undoVoteSchema.nullable(),
  pause: pauseSchema.optional(),
  rematch: z.string().nullable().describe('The room of the next game; each member’s secret opens it too'),
  isRematch: z.boolean().optional().describe('If so, any seated player may start it'),
});
export type Room = z.infer<typeof roomSchema>;

export const chatMessageSchema = z.object({
  from: memberId,
  name: z.string(),
  seat: factionId.nullable(),
  channel: z.enum(['table', 'ally', 'private', 'notice']).describe('A notice is the room telling what `from` did'),
  to: memberId.nullable(),
  text: z.string(),
  at: z.number(),
});
export type ChatMessage = z.infer<typeof chatMessageSchema>;
