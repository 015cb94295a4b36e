import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { SetupError } from '../refusal.js';
import type { Backend } from './backend.js';
import { Health } from './health.js';
import type { Peers } from './peers.js';
import { openPostgres } from './postgres.js';
import type { Db, Effect, LogRow, RoomRow } from './schema.js';
import { openSqlite } from './sqlite.js';
import { apply, batchesOf, insertRoom, type Write } from './write.js';

/** More than a move writes: a full disk often has room for a few bytes yet. */
const PROBE_BYTES = 256 * 1024;

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

/**
 * Rooms as rows, the same on SQLite and PostgreSQL. It knows nothing of what the JSON in them means.
 * During an outage its methods throw a `Refusal` with status 503. A write refused in that way may have been made.
 */
export class Store {
  readonly peers: Peers;
  private readonly health: Health;

  private constructor(
    private readonly backend: Backend,
    log: Logger,
  ) {
    this.peers = backend.peers;
    this.health = new Health(backend, () => this.probe(), log);
  }

  /** Opens a SQLite file or a `postgres://` address, and brings its tables up to date. */
  static async open(database: string, log: Logger): Promise<Store> {
    if (!isPostgres(database) && /^([a-z]{2,}:\/\/|\s*$)/i.test(database)) {
      throw new SetupError('The database must be a SQLite file or a postgres:// address.');
    }
    try {
      return new Store(await (isPostgres(database) ? openPostgres : openSqlite)(database, log), log);
    } catch (error) {
      if (error instanceof SetupError || !(error instanceof Error)) throw error;
      // An address may hold a password.
      const name = isPostgres(database) ? 'the PostgreSQL database' : database;
      throw new SetupError(`Cannot open ${name}: ${error.message || String((error as NodeJS.ErrnoException).code)}`);
    }
  }

  get dialect(): Backend['dialect'] {
    return this.backend.dialect;
  }

  async insert(row: RoomRow, effects: Effect[] = []): Promise<void> {
    await this.transaction((db) => insertRoom(row, effects, db));
  }

  /** One transaction, on disk when this resolves. False, with nothing written, if another write came first. */
  commit(write: Write): Promise<boolean> {
    const writing = this.query((db) => db.transaction().execute((within) => apply(write, within, this.dialect)));
    return this.conclude(write.room, writing);
  }

  read(room: string): Promise<RoomRow | undefined> {
    return this.durably((db) => db.selectFrom('rooms').selectAll().where('id', '=', room).executeTakeFirst());
  }

  /** Rooms that do not exist are left out. */
  async versions(rooms: readonly string[]): Promise<Map<string, number>> {
    const versions = new Map<string, number>();
    for (const batch of batchesOf(rooms)) {
      const rows = await this.query((db) =>
        db.selectFrom('rooms').select(['id', 'version']).where('id', 'in', batch).execute(),
      );
      for (const { id, version } of rows) versions.set(id, version);
    }
    return versions;
  }

  async hasAccepted(room: string, key: string): Promise<boolean> {
    return this.query(async (db) => {
      const query = db.selectFrom('requests').select('key').where('room', '=', room).where('key', '=', key);
      if (!(await query.executeTakeFirst())) return false;
      await this.backend.flush();
      return true;
    });
  }

  /** Moves `from` to just before `to`; none at all if an undo has ended `epoch`. */
  async moves(room: string, epoch: number, from: number, to: number): Promise<string[]> {
    const rows = await this.query((db) =>
      db
        .selectFrom('moves')
        .innerJoin('rooms', 'rooms.id', 'moves.room')
        .select('body')
        .where('room', '=', room)
        .where('epoch', '=', epoch)
        .where('seq', '>=', from)
        .where('seq', '<', to)
        .orderBy('seq')
        .execute(),
    );
    return rows.map(({ body }) => body);
  }

  /** Rewrites stored moves. False, with nothing written, if an undo has ended `epoch`. */
  replaceMoves(room: string, epoch: number, moves: readonly LogRow[]): Promise<boolean> {
    return this.durably((db) =>
      db.transaction().execute(async (within) => {
        // Writing the room's row keeps an undo out until this is done.
        const held = within.updateTable('rooms').set({ epoch }).where('id', '=', room).where('epoch', '=', epoch);
        if ((await held.executeTakeFirst()).numUpdatedRows === 0n) return false;
        for (const batch of batchesOf(moves)) {
          await within
            .insertInto('moves')
            .values(batch)
            .onConflict((on) => on.columns(['room', 'seq']).doUpdateSet(({ ref }) => ({ body: ref('excluded.body') })))
            .execute();
        }
        return true;
      }),
    );
  }

  async chat(room: string, from: number, to: number): Promise<string[]> {
    const rows = await this.query((db) =>
      db
        .selectFrom('chat')
        .select('body')
        .where('room', '=', room)
        .where('seq', '>=', from)
        .where('seq', '<', to)
        .orderBy('seq')
        .execute(),
    );
    return rows.map(({ body }) => body);
  }

  /** A finished room whose record holds this text. It reads every one, so it is for rare questions. */
  async finishedRoomWith(text: string): Promise<string | null> {
    const row = await this.query((db) =>
      db
        .selectFrom('rooms')
        .select('id')
        .where('status', '=', 'finished')
        .where('record', 'like', `%${text}%`)
        .executeTakeFirst(),
    );
    return row?.id ?? null;
  }

  /** The longest overdue first. */
  async dueBy(time: number): Promise<string[]> {
    const rows = await this.query((db) =>
      db.selectFrom('rooms').select('id').where('wake_at', '<=', time).orderBy('wake_at').execute(),
    );
    return rows.map(({ id }) => id);
  }

  lobbiesUnchangedSince(time: number): Promise<RoomRow[]> {
    return this.query((db) =>
      db.selectFrom('rooms').selectAll().where('status', '=', 'lobby').where('updated_at', '<', time).execute(),
    );
  }

  async countUnfinished(creator: string, usedSince: number): Promise<number> {
    const { count } = await this.query((db) =>
      db
        .selectFrom('rooms')
        .select(({ fn }) => fn.countAll().as('count'))
        .where('creator', '=', creator)
        .where('status', '!=', 'finished')
        .where('updated_at', '>=', usedSince)
        .executeTakeFirstOrThrow(),
    );
    return Number(count);
  }

  /** Every room, the last changed first. */
  async ids(): Promise<string[]> {
    const rows = await this.query((db) => db.selectFrom('rooms').select('id').orderBy('updated_at', 'desc').execute());
    return rows.map(({ id }) => id);
  }

  /** Deletes a room with its moves and chat; given a `version`, only if it is still at it. */
  async remove(room: string, version?: number): Promise<boolean> {
    const { numDeletedRows } = await this.durably((db) => {
      const query = db.deleteFrom('rooms').where('id', '=', room);
      return (version === undefined ? query : query.where('version', '=', version)).executeTakeFirst();
    });
    this.peers.tell({ type: 'changed', room });
    return numDeletedRows > 0n;
  }

  /** Refuses unless the database answers and, as far as is known, takes writes. */
  async checkHealth(): Promise<void> {
    await this.query((db) => sql`select 1`.execute(db));
    this.health.check();
  }

  /** Calls `listener` at the end of each outage. */
  onRecovery(listener: () => void): void {
    this.health.onRecovery(listener);
  }

  async close(): Promise<void> {
    // Together, since closing the backend is what ends a probe that is waiting for it.
    await Promise.all([this.health.close(), this.backend.close()]);
  }

  /** For a feature's own queries. `work` must not use the store itself: SQLite has one connection. */
  query<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.health.guard(() => work(this.backend.db));
  }

  /** For reading as well as writing: what another process has just committed may not be on disk yet. */
  durably<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.query(async (db) => {
      const result = await work(db);
      await this.backend.flush();
      return result;
    });
  }

  /** All or nothing, and on disk when this resolves. Write before reading: SQLite fails a reader that is overtaken. */
  transaction<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.durably((db) => db.transaction().execute(work));
  }

  /** A value that is made once for a database, such as a key, and is the same for all its servers. */
  setting(name: string, make: () => string): Promise<string> {
    return this.durably(async (db) => {
      const stored = db.selectFrom('settings').select('value').where('name', '=', name);
      if (!(await stored.executeTakeFirst())) {
        const insert = db.insertInto('settings').values({ name, value: make() });
        await insert.onConflict((taken) => taken.doNothing()).execute();
      }
      return (await stored.executeTakeFirstOrThrow()).value;
    });
  }

  /** Apart from `commit`, so that nothing holds a write's text while it waits: under load that would fill the old heap. */
  private async conclude(room: string, writing: Promise<boolean>): Promise<boolean> {
    const written = await writing;
    await this.health.guard(() => this.backend.flush());
    if (written) this.peers.tell({ type: 'changed', room });
    return written;
  }

  /** Writes a room that nobody ever sees. Its bytes are random so that they cannot be compressed. */
  private async probe(): Promise<void> {
    const id = `probe-${randomBytes(8).toString('hex')}`;
    const record = randomBytes(PROBE_BYTES / 2).toString('hex');
    await this.backend.db.transaction().execute(async (db) => {
      const row = { id, version: 0, epoch: 0, status: 'probe', creator: '', updated_at: 0, record };
      await db.insertInto('rooms').values(row).execute();
      await db.deleteFrom('rooms').where('id', '=', id).execute();
    });
    await this.backend.flush();
  }
}
