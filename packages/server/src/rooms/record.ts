// A room as it is stored: everything but the game itself, which is the engine's save.
import type { Action, FactionId, GameEvent, View } from '@arrakis/engine';
import { z } from 'zod';
import {
  botName,
  factionId,
  memberId,
  ordersSchema,
  roomSchema,
  settingsSchema,
  undoVoteSchema,
  type ChatMessage,
} from '@arrakis/table/protocol';

export const RECORD_FORMAT = 1;

const count = z.int().min(0);
const bySeat = <T extends z.ZodType>(value: T): z.ZodType<Partial<Record<FactionId, z.infer<T>>>> =>
  z.record(z.string(), value);

const personSchema = z.object({
  id: memberId,
  name: z.string(),
  seat: factionId.nullable(),
  ready: z.boolean(),
  orders: ordersSchema,
  /** Hashes: one for each device, and of the recovery code. */
  secrets: z.array(z.string()),
  recovery: z.string(),
});
export type Person = z.infer<typeof personSchema>;

const chairSchema = z.object({ faction: factionId, bot: botName, handedOver: z.boolean() });
export type Chair = z.infer<typeof chairSchema>;

/** The last prompt that a seat was shown. `key` tells one decision from the next, and is null once it is answered. */
const askingSchema = z.object({ id: count, key: z.string().nullable(), since: z.number() });

const matchSchema = z.object({
  seed: z.string(),
  rulesVersion: count,
  /** A save of the position the game began from, if not from its seed. */
  start: z.string().optional(),
  epoch: count,
  /** How many moves there are. The first holds only the events of setting up. */
  moves: count,
  prompts: bySeat(askingSchema),
  /** The last moment at which no private decision was pending. Everyone has seen this much. */
  open: z.object({
    moves: count,
    /** The turn and phase. */
    stage: z.string(),
    waitingFor: z.array(z.object({ faction: factionId, since: z.number() })),
    /** The move that its seat may take back without asking. */
    undoable: z.object({ seat: factionId, move: count }).nullable(),
  }),
  /** Whether an open decision has been answered since that moment, so that the idle clocks start again. */
  answered: z.boolean(),
  /** What each seat that has been asked in private since then was last shown. */
  asides: bySeat(z.object({ moves: count, view: z.custom<View>(), passesAt: z.number().nullable() })),
  /** The optional actions of this phase: how many in all, and how many by each bot. */
  offers: z.object({ all: count, byBot: bySeat(count) }),
});
export type Match = z.infer<typeof matchSchema>;

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT, {
    error: ({ input }) =>
      `the room was stored by another release, in format ${Number(input)}; this one reads format ${RECORD_FORMAT}`,
  }),
  id: z.string(),
  status: roomSchema.shape.status,
  host: memberId,
  settings: settingsSchema,
  /** The level for seats that the host adds. */
  defaultBot: botName,
  people: z.array(personSchema),
  chairs: z.array(chairSchema),
  chatLength: count,
  match: matchSchema.nullable(),
  undoVote: undoVoteSchema.extend({ move: count }).nullable(),
  rematch: z.string().nullable(),
  /** The room whose rematch this is. */
  previous: z.string().nullable().optional(),
});
export type RoomRecord = z.infer<typeof recordSchema>;

export type Actor = 'person' | 'bot' | 'orders' | 'time-limit';

export interface Move {
  /** Null for the first move, which is the game being set up. */
  act: { seat: FactionId; action: Action; by: Actor; inPrivate: boolean; turn: number; phase: string } | null;
  events: GameEvent[];
}

export interface ChatEntry {
  message: ChatMessage;
  /** Member ids, or null for everyone. */
  audience: string[] | null;
}

export const holderOf = (record: RoomRecord, seat: FactionId): Person | undefined =>
  record.people.find((person) => person.seat === seat);

export const personWith = (record: RoomRecord, secretHash: string): Person | undefined =>
  record.people.find(({ secrets }) => secrets.includes(secretHash));

/** The level of the bot that plays a seat now, or null if a person does. */
export function botAt(record: RoomRecord, seat: FactionId): string | null {
  const chair = record.chairs.find(({ faction }) => faction === seat);
  return chair && (chair.handedOver || !holderOf(record, seat)) ? chair.bot : null;
}

/** The seats that people are playing themselves. */
export const seatsOfPeople = (record: RoomRecord): FactionId[] =>
  record.chairs.map(({ faction }) => faction).filter((seat) => botAt(record, seat) === null);
