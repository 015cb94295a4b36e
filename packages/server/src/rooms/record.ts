// A room as it is stored: everything but the game itself, which is the engine's save.
import type { FactionId } from '@arrakis/engine';
import { matchSchema, type Company } from '@arrakis/table';
import {
  botName,
  countdownFor,
  factionId,
  memberId,
  roomSchema,
  seatOfferSchema,
  settingsSchema,
  storedOrdersSchema,
  undoVoteSchema,
  type ChatMessage,
} from '@arrakis/table/protocol';
import { z } from 'zod';

export const RECORD_FORMAT = 1;

const count = z.int().min(0);

const personSchema = z.object({
  id: memberId,
  name: z.string(),
  seat: factionId.nullable(),
  ready: z.boolean(),
  orders: storedOrdersSchema,
  /** Hashes: one for each device, and of the recovery code. */
  secrets: z.array(z.string()),
  recovery: z.string(),
  /** The account whose place this is. A guest has none. */
  account: z.string().optional(),
  /** Whether the member has ever asked for alerts in this room. */
  hasChannels: z.boolean().optional(),
  /** Members whose messages this one does not want to see. */
  muted: z.array(memberId).optional(),
});
export type Person = z.infer<typeof personSchema>;

const chairSchema = z.object({
  faction: factionId,
  bot: botName,
  handedOver: z.boolean(),
  offer: seatOfferSchema.optional(),
});
export type Chair = z.infer<typeof chairSchema>;

/** An offer to swap one's dealt faction for another, with those who have consented so far. */
const swapSchema = z.object({ by: memberId, faction: factionId, agreed: z.array(memberId) });
export type Swap = z.infer<typeof swapSchema>;

const storedSettingsSchema = settingsSchema
  .partial({ countdownSeconds: true, pace: true, bankSeconds: true })
  .transform((stored) => ({
    ...stored,
    pace: stored.pace ?? 'live',
    bankSeconds: stored.bankSeconds ?? 0,
    countdownSeconds: stored.countdownSeconds ?? countdownFor(stored.windowSeconds),
  }));

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT, {
    error: ({ input }) =>
      `the room was stored by another release, in format ${Number(input)}; this one reads format ${RECORD_FORMAT}`,
  }),
  id: z.string(),
  status: roomSchema.shape.status,
  host: memberId,
  hostClaim: roomSchema.shape.hostClaim,
  absentHost: roomSchema.shape.absentHost,
  settings: storedSettingsSchema,
  /** The level for seats that the host adds. */
  defaultBot: botName,
  people: z.array(personSchema),
  chairs: z.array(chairSchema),
  listed: z.boolean().optional(),
  /** Those who have lost or given up a seat in this game, the earliest first. */
  formerHolders: z.array(z.object({ member: memberId, account: z.string().optional(), seat: factionId })).optional(),
  /** Whether the game was slow before its pace was changed. */
  wasSlow: z.boolean().optional(),
  /** Present once the factions have been dealt, under the house rule `faction-draw`. */
  draw: z.object({ swaps: z.array(swapSchema) }).optional(),
  chatLength: count,
  match: matchSchema.nullable(),
  undoVote: undoVoteSchema.extend({ move: count, what: z.string().nullable().default(null) }).nullable(),
  pauseWishes: z.array(factionId).optional(),
  pausedByOperator: z.boolean().optional(),
  /** By the operator: nobody can open the room until it is restored. */
  closed: z.boolean().optional(),
  /** Who began a rated game, and how many of each seat's open decisions were their own, and how many not. */
  entrants: z.array(z.object({ account: z.string(), seat: factionId, own: count, byOthers: count })).optional(),
  rematch: z.string().nullable(),
  /** The room whose rematch this is. */
  previous: z.string().nullable().optional(),
});
export type RoomRecord = z.infer<typeof recordSchema>;

export interface ChatEntry {
  message: ChatMessage;
  /** Member ids, or null for everyone. */
  audience: string[] | null;
}

/** As the tables that index rooms know it. */
export const stateOf = ({ closed, status }: RoomRecord): RoomRecord['status'] | 'closed' =>
  closed ? 'closed' : status;

/** The turn that everyone was last shown, without loading the game. */
export const turnOf = ({ match }: RoomRecord): number | null => match && parseInt(match.open.stage);

export const holderOf = (record: RoomRecord, seat: FactionId): Person | undefined =>
  record.people.find((person) => person.seat === seat);

/** Stands wherever the hash of a secret does, for a caller who has proved to be this account. No hash has a colon. */
export const accountKey = (account: string): string => `account:${account}`;

export const isAccountKey = (key: string): boolean => key.startsWith(accountKey(''));

export const personWith = (record: RoomRecord, secretHash: string): Person | undefined =>
  record.people.find(
    ({ secrets, account }) => secrets.includes(secretHash) || (account && accountKey(account) === secretHash),
  );

/** The level of the bot that plays a seat now, or null if a person does. */
export function botAt(record: RoomRecord, seat: FactionId): string | null {
  const chair = record.chairs.find(({ faction }) => faction === seat);
  return chair && (chair.handedOver || !holderOf(record, seat)) ? chair.bot : null;
}

/** The seats that people are playing themselves. */
export const seatsOfPeople = (record: RoomRecord): FactionId[] =>
  record.chairs.map(({ faction }) => faction).filter((seat) => botAt(record, seat) === null);

/** The people's orders are the record's own, so that a sitting can end a bid ceiling. */
export function companyOf(record: RoomRecord): Company {
  const chairs: Company['chairs'] = {};
  for (const { faction, bot } of record.chairs) {
    const orders = holderOf(record, faction)?.orders ?? null;
    chairs[faction] = { bot, botPlaying: botAt(record, faction) !== null, orders };
  }
  const hasSeatlessHost = record.people.some(({ id, seat }) => id === record.host && seat === null);
  return { chairs, limits: record.settings, hasSeatlessHost };
}
