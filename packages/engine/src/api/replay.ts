/** A replay is a game's start and every action since: the one format of the farm, the server and the web table. */
import { z } from 'zod';
import type { FactionId } from '../data/factions.js';
import type { Action } from '../kernel/context.js';
import { factionId } from '../state/atoms.js';
import { configSchema, type GameConfig } from '../state/config.js';
import type { GameState } from '../state/state.js';
import { firstIssue, parseStored, type Parsed } from './errors.js';
import { checkState } from './save.js';

/** A whole game: how it began, and every action. */
export interface Replay {
  format: 1;
  /** The `RULES_VERSION` it was played under. */
  rulesVersion: number;
  config: GameConfig;
  seed: string;
  /** The position it starts from, if not a new game of `config` and `seed`. */
  start?: GameState;
  actions: { seat: FactionId; action: Action }[];
  /** Which bot played each seat that a bot played. */
  bots?: Partial<Record<FactionId, string>>;
  note?: string;
  /** What every seat saw, packed, which keeps the game watchable under later rules. */
  recording?: { format: number; data: string };
}

const MOST_CHARACTERS = 20_000_000;

const replaySchema = z.object({
  format: z.literal(1),
  rulesVersion: z.int().min(1),
  config: configSchema,
  seed: z.string(),
  start: z.unknown().optional(),
  actions: z.array(z.object({ seat: factionId, action: z.looseObject({ type: z.string() }) })),
  bots: z.record(z.string(), z.string()).optional(),
  note: z.string().optional(),
  // Whoever unpacks it judges its format, so that the actions can be played whatever that is.
  recording: z.object({ format: z.int(), data: z.string() }).optional(),
});

/** Checks the replay's form. Whether its actions are legal shows only when they are played. */
export function parseReplay(text: string): Parsed<{ replay: Replay }> {
  const stored = parseStored(text, 'replay', 1, MOST_CHARACTERS);
  if (!stored.ok) return stored;
  const parsed = replaySchema.safeParse(stored.value);
  if (!parsed.success) return { ok: false, error: firstIssue(parsed.error) };
  const start = parsed.data.start === undefined ? null : checkState(parsed.data.start);
  if (start && !start.ok)
    return {
      ok: false,
      error: { ...start.error, message: `start.${start.error.message}`, path: `start.${start.error.path}` },
    };
  return { ok: true, replay: parsed.data as Replay };
}
