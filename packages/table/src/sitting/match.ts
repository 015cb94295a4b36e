/** A game among people, as it is stored: everything but the engine's own save. */
import type { Action, FactionId, Game, GameEvent, Prompt, View } from '@arrakis/engine';
import { z } from 'zod';
import { actionSchema, conditionalOrderSchema, factionId } from '../protocol/index.js';
import type { Scene } from '../recording/recorder.js';
import { newSchedule, scheduleSchema } from '../schedule.js';

const count = z.int().min(0);
const bySeat = <T extends z.ZodType>(value: T): z.ZodType<Partial<Record<FactionId, z.infer<T>>>> =>
  z.record(z.string(), value);

const actor = z.enum(['person', 'bot', 'orders', 'time-limit']);
export type Actor = z.infer<typeof actor>;

/** The last prompt that a seat was shown. `key` tells one decision from the next, and is null once it is answered. */
const askingSchema = z.object({ id: count, key: z.string().nullable(), since: z.number() });

/** From `bankAt` until `idleAt` the seat spends its bank. 0.1.0 stored neither. */
const awaitedSchema = z.object({
  faction: factionId,
  since: z.number(),
  idleAt: z.number().optional(),
  bankAt: z.number().optional(),
});
export type Awaited = z.infer<typeof awaitedSchema>;

const keyMomentSchema = z.object({
  closesAt: z.number(),
  /** `prompt` is null once the seat has answered. `waiting` says that it has asked for more time. */
  asked: bySeat(z.object({ prompt: z.custom<Prompt>().nullable(), until: z.number(), waiting: z.boolean() })),
});
export type KeyMoment = z.infer<typeof keyMomentSchema>;

/** How many events a seat has been told, and how many it had been when another seat last acted, or made it an offer. */
const newsSchema = z.object({ told: count, ofOthers: count, ofOffers: bySeat(count) });

/** `basis` is how its conditions stood when it was left, and `stopped` why it no longer holds. */
const keptOrderSchema = z.object({
  order: conditionalOrderSchema,
  basis: z.record(z.string(), z.string().nullable()),
  stopped: z.string().nullable(),
});
export type KeptOrder = z.infer<typeof keptOrderSchema>;

export const matchSchema = z.object({
  seed: z.string(),
  /** The rules that the game began under. */
  rulesVersion: count,
  /** A save of the position the game began from, if not from its seed. */
  start: z.string().optional(),
  /** Where the game stood when later rules took it over. The moves before it may no longer replay. */
  checkpoint: z.object({ rulesVersion: count, moves: count, save: z.string() }).optional(),
  epoch: count,
  /** How many moves there are. The first holds only the events of setting up. */
  moves: count,
  prompts: bySeat(askingSchema),
  /** The last moment that was shown to everyone. */
  open: z.object({
    moves: count,
    /** The turn and phase. */
    stage: z.string(),
    waitingFor: z.array(awaitedSchema),
    /** The move that its seat may take back without asking. */
    undoable: z.object({ seat: factionId, move: count }).nullable(),
    keyMoment: keyMomentSchema.nullable().default(null),
    told: bySeat(count).default(() => ({})),
  }),
  /** Whether an open decision has ended since that moment, so that the idle clocks start again. */
  answered: z.boolean(),
  /** What each seat that has been asked in private since then was last shown. */
  asides: bySeat(
    z.object({ moves: count, view: z.custom<View>(), passesAt: z.number().nullable(), told: count.optional() }),
  ),
  /** What people chose at the private question in hand, until its turn comes. Null if it has not been put to them. */
  answers: bySeat(z.object({ action: actionSchema, by: actor }))
    .nullable()
    .default(null),
  news: bySeat(newsSchema).default(() => ({})),
  orders: bySeat(z.array(keptOrderSchema)).default(() => ({})),
  /** How many of those events each seat's person has caught up on. Kept only in a slow game. */
  read: bySeat(count).default(() => ({})),
  /** The milliseconds that each seat has taken from its bank. */
  overtime: bySeat(z.number()).default(() => ({})),
  /** The awaited seats that have answered since the last moment that everyone was shown. */
  stoppedClocks: z.array(factionId).default(() => []),
  pausedAt: z.number().nullable().default(null),
  /** The bots' failures that the table has heard of in this phase, and by seat one that it has yet to hear of. */
  failures: z
    .object({
      told: z.array(z.string()),
      untold: bySeat(z.object({ seat: factionId, bot: z.string(), standIn: z.string().nullable() })),
    })
    .default(() => ({ told: [], untold: {} })),
  /** The recorder's mark of the last move's scene. */
  lastScene: z.string().optional(),
  schedule: scheduleSchema.default(newSchedule),
});
export type Match = z.infer<typeof matchSchema>;

export interface Move {
  /** Null if play went on with no action: the game being set up, or a key moment that nobody could use. */
  act: { seat: FactionId; action: Action; by: Actor; inPrivate: boolean; turn: number; phase: string } | null;
  events: GameEvent[];
  /** What every seat then saw, for the replay. 0.1.0 stored none. */
  scene?: Scene;
}

/** The games are replaced, never changed in place, so any number of readers may share them. */
export interface Position {
  readonly match: Match;
  readonly game: Game;
  /** The game as everyone last saw it, which is `game` itself unless somebody is being asked unseen. */
  readonly shown: Game;
}

export const stageOf = ({ state: { table } }: Game): string => `${table.turn} ${table.phase}`;

export const isFor = (seat: FactionId | null, { audience }: GameEvent): boolean =>
  audience === 'all' || (seat !== null && audience.includes(seat));

/** What a seat, or with null a spectator, is told of these moves. */
export const eventsFor = (seat: FactionId | null, moves: readonly Pick<Move, 'events'>[]): GameEvent[] =>
  moves.flatMap(({ events }) => events.filter((event) => isFor(seat, event)));
