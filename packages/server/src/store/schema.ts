import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { SetupError } from '../refusal.js';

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

export interface Tables {
  rooms: RoomRow;
  moves: LogRow;
  chat: LogRow;
  requests: { room: string; key: string };
}

export type Db = Kysely<Tables>;

// Release 0.1.0 did not migrate SQLite in a transaction, so a crash may have left some of the first tables.
const MIGRATIONS: Record<string, Migration> = {
  '0001-rooms': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('epoch', 'integer', (column) => column.notNull())
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('creator', 'text', (column) => column.notNull())
        .addColumn('updated_at', 'double precision', (column) => column.notNull())
        .addColumn('wake_at', 'double precision')
        .addColumn('record', 'text', (column) => column.notNull())
        .addColumn('state', 'text')
        .addColumn('open_state', 'text')
        .execute();
      await schema.createIndex('rooms_creator').ifNotExists().on('rooms').column('creator').execute();
      await schema
        .createIndex('rooms_wake_at')
        .ifNotExists()
        .on('rooms')
        .column('wake_at')
        .where('wake_at', 'is not', null)
        .execute();
      await schema
        .createIndex('rooms_lobbies')
        .ifNotExists()
        .on('rooms')
        .column('updated_at')
        .where(sql.ref('status'), '=', 'lobby')
        .execute();
      for (const log of ['moves', 'chat']) {
        await schema
          .createTable(log)
          .ifNotExists()
          .addColumn('room', 'text', (column) => column.notNull().references('rooms.id').onDelete('cascade'))
          .addColumn('seq', 'integer', (column) => column.notNull())
          .addColumn('body', 'text', (column) => column.notNull())
          .addPrimaryKeyConstraint(`${log}_key`, ['room', 'seq'])
          .execute();
      }
      await schema
        .createTable('requests')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull().references('rooms.id').onDelete('cascade'))
        .addColumn('key', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('requests_key', ['room', 'key'])
        .execute();
    },
  },
};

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
