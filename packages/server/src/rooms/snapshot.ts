import { Game } from '@arrakis/engine';
import { loadStepwise } from '@arrakis/engine/host';
import type { Position } from '@arrakis/table';
import type { RoomRow } from '../store/schema.js';
import { recordSchema, type ChatEntry, type RoomRecord } from './record.js';

/** A room at one version. Nothing in it is ever changed: a `Draft` works on copies. */
export interface Snapshot {
  readonly version: number;
  readonly creator: string;
  readonly record: RoomRecord;
  readonly game: Game | null;
  /** The game as everyone last saw it, which is `game` itself unless a private decision is pending. */
  readonly openGame: Game | null;
}

export type Contents = Pick<Snapshot, 'record' | 'game' | 'openGame'>;

/** One write of a room. `before` is null for a new room. */
export interface Change {
  before: Contents | null;
  after: Contents;
  /** What it adds to the chat. */
  said?: readonly ChatEntry[];
  now: number;
}

export function positionOf({ record: { match }, game, openGame }: Contents): Position | null {
  return match && game && { match, game, shown: openGame ?? game };
}

type Loaded = { ok: true; snapshot: Snapshot } | { ok: false; reason: string };

export function loadSnapshot(row: RoomRow): Loaded {
  try {
    const record = parseRecord(row.record);
    const game = parseGame(row.state);
    if ((record.match === null) !== (game === null)) throw new Error('the room and its game disagree on its start');
    const openGame = parseGame(row.open_state) ?? game;
    return { ok: true, snapshot: { version: row.version, creator: row.creator, record, game, openGame } };
  } catch (error) {
    return { ok: false, reason: error instanceof Error ? error.message : String(error) };
  }
}

/** For a list of rooms, which needs no game. Null for a room that is set aside. */
export function readRecord(json: string): RoomRecord | null {
  try {
    return parseRecord(json);
  } catch {
    return null;
  }
}

function parseRecord(json: string): RoomRecord {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    // The parser's own message quotes the text, which has no place in a log.
    throw new Error('the record is not JSON');
  }
  const parsed = recordSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map(({ path, message }) => `record.${path.join('.')}: ${message}`).join('; '));
}

function parseGame(json?: string | null): Game | null {
  if (json === null || json === undefined) return null;
  const loaded = loadStepwise(json);
  if (!loaded.ok) throw new Error(`the game does not load: ${loaded.error.message}`);
  return new Game(loaded.state);
}

export function newRow(record: RoomRecord, creator: string, now: number): RoomRow {
  return {
    id: record.id,
    version: 0,
    epoch: 0,
    status: record.status,
    creator,
    updated_at: now,
    wake_at: null,
    record: JSON.stringify(record),
    state: null,
    open_state: null,
  };
}
