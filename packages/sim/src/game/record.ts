import { FACTION_IDS, HOUSE_RULE_IDS, MODULE_IDS, type FactionId, type GameConfig } from '@arrakis/engine';
import { z } from 'zod';

const faction = z.enum(FACTION_IDS);
const count = z.int().nonnegative();

export const configSchema = z.object({
  rules: z.enum(['basic', 'advanced']),
  factions: z.array(faction).readonly(),
  modules: z.array(z.enum(MODULE_IDS)).readonly(),
  houseRules: z.array(z.enum(HOUSE_RULE_IDS)).readonly().optional(),
  turns: z.int().optional(),
  circles: z.partialRecord(faction, z.int()).optional(),
}) satisfies z.ZodType<GameConfig>;

/** One game to play. With the bots that `seats` refers to, it decides everything that happens. */
export const fixtureSchema = z.object({
  index: count,
  seed: z.string(),
  config: configSchema,
  /** For each of `config.factions`: its bot's place in the batch's list, and the name of its random stream. */
  seats: z.array(z.object({ bot: count, stream: z.string() })),
});
export type Fixture = z.infer<typeof fixtureSchema>;

export const FAULT_KINDS = ['rejected', 'drift', 'invariant', 'crash', 'stall'] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

const faultSchema = z.object({
  kind: z.enum(FAULT_KINDS),
  /** How many actions had been played. */
  step: count,
  message: z.string(),
  /** The turn and phase. */
  when: z.string().optional(),
  /** Set when a bot is to blame rather than the engine. */
  bot: z.string().optional(),
  seat: faction.optional(),
  /** The first place in the state or the events that differs. */
  path: z.string().optional(),
  stack: z.array(z.string()).optional(),
  /** The arguments of the `arrakis` command that plays this game alone. */
  repeat: z.array(z.string()).optional(),
});
export type Fault = z.infer<typeof faultSchema>;

/** One line of `games.jsonl`. It holds no time or machine, so it is the same wherever the game is played. */
export const recordSchema = z.object({
  index: count,
  seed: z.string(),
  config: configSchema,
  /** The bot of each of `config.factions`. */
  bots: z.array(z.string()),
  /** Null when the game failed. */
  result: z.object({ winners: z.array(faction), turn: count, kind: z.string() }).nullable(),
  actions: count,
  battles: count,
  digest: z.string(),
  /** The steps and actions that no earlier game of the run had reached. */
  firstReached: z.array(z.string()),
  /** By decision: how often a pass or a random move stood in for a built-in bot's policy. Absent if never. */
  fallbacks: z.record(z.string(), count).optional(),
  /** At the end of each turn, for each of `config.factions`. Kept only in run folders. */
  byTurn: z.array(z.object({ turn: count, spice: z.array(count), strongholds: z.array(count) })).optional(),
  fault: faultSchema.optional(),
});
export type GameRecord = z.infer<typeof recordSchema>;

/** A faction's part of the win: a shared win is split. */
export function winShare(result: NonNullable<GameRecord['result']>, seat: FactionId): number {
  return result.winners.includes(seat) ? 1 / result.winners.length : 0;
}
