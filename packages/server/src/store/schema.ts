import { Migrator, sql, type Kysely } from 'kysely';
import { SetupError } from '../refusal.js';
import { MIGRATIONS } from './migrations/index.js';

export interface RoomRow {
  id: string;
  /** Counts every write. It never leaves the server, since it would count hidden passes too. */
  version: number;
  /** Counts the undos, each of which deletes moves. */
  epoch: number;
  status: string;
  /** A hash of the client that made the room. */
  creator: string;
  updated_at: number;
  /** When a bot, a standing order or a time limit is next due. */
  wake_at: number | null;
  record: string;
  state: string | null;
  /** While a private decision is pending, the game as everyone last saw it. */
  open_state: string | null;
}

/** One item of a room's moves or chat, as JSON. */
export interface LogRow {
  room: string;
  seq: number;
  body: string;
}

/** Each feature adds its own tables to these, with `declare module`. */
export interface Tables {
  rooms: RoomRow;
  moves: LogRow;
  chat: LogRow;
  requests: { room: string; key: string };
  settings: { name: string; value: string };
}

export type Db = Kysely<Tables>;

/** One part of a larger write, made inside its transaction. */
export type Effect = (db: Db) => Promise<unknown>;

const MIGRATION_TABLE = 'arrakis_migrations';

/** Refuses a database that a newer release has migrated, or that is another program's. Only reads. */
export async function checkFormat(db: Db, tables: readonly string[]): Promise<void> {
  if (!tables.includes(MIGRATION_TABLE)) {
    if (tables.length === 0) return;
    throw new SetupError(
      `The database is not an Arrakis store: it has other tables (${tables.slice(0, 3).join(', ')}).`,
    );
  }
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new SetupError(
      `The database was written by a newer release of Arrakis (format ${unknown.name}) and has been left untouched. ` +
        'Upgrade the server, or restore a backup.',
    );
  }
}

export async function isCurrent(db: Db): Promise<boolean> {
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)} order by name`.execute(
    db,
  );
  return rows.map(({ name }) => name).join() === Object.keys(MIGRATIONS).sort().join();
}

export async function migrate(db: Db, inSchema?: string): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: `${MIGRATION_TABLE}_lock`,
    migrationTableSchema: inSchema,
  }).migrateToLatest();
  if (error) throw error;
}
