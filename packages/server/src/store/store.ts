import { sql } from 'kysely';
import type { Logger } from 'pino';
import { SetupError } from '../refusal.js';
import type { Flusher } from './flusher.js';
import type { Peers } from './peers.js';
import { openPostgres } from './postgres.js';
import type { Db, LogRow, RoomRow } from './schema.js';
import { openSqlite } from './sqlite.js';

/** All that one accepted request changes. */
export interface Write {
  room: string;
  /** The version the change was made to. */
  version: number;
  columns: Omit<Partial<RoomRow>, 'id' | 'version' | 'creator'>;
  /** An undo: the moves from this one on are deleted first. */
  dropMovesFrom?: number;
  moves: LogRow[];
  chat: LogRow[];
  /** The request's idempotency key. */
  key?: string;
  /** A rematch's room, unless it is there already. */
  newRoom?: RoomRow;
}

/** Keeps a statement well under each database's limit on parameters. */
const ROWS_PER_STATEMENT = 500;

function* batchesOf<T>(items: readonly T[]): Generator<T[]> {
  for (let at = 0; at < items.length; at += ROWS_PER_STATEMENT) yield items.slice(at, at + ROWS_PER_STATEMENT);
}

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

/** Rooms as rows, the same on SQLite and PostgreSQL. It knows nothing of what the JSON in them means. */
export class Store {
  private constructor(
    private readonly db: Db,
    readonly peers: Peers,
    private readonly writeAheadLog?: Flusher,
  ) {}

  /** Opens a SQLite file or a `postgres://` address, and brings its tables up to date. */
  static async open(database: string, log: Logger): Promise<Store> {
    if (!isPostgres(database) && /^[a-z]{2,}:\/\//i.test(database)) {
      throw new SetupError('The database must be a SQLite file or a postgres:// address.');
    }
    try {
      const { db, peers, writeAheadLog } = await (isPostgres(database)
        ? openPostgres(database, log)
        : openSqlite(database));
      return new Store(db, peers, writeAheadLog);
    } catch (error) {
      if (error instanceof SetupError || !(error instanceof Error)) throw error;
      // An address may hold a password.
      const name = isPostgres(database) ? 'the PostgreSQL database' : database;
      throw new SetupError(`Cannot open ${name}: ${error.message || String((error as NodeJS.ErrnoException).code)}`);
    }
  }

  async insert(row: RoomRow): Promise<void> {
    await this.db.insertInto('rooms').values(row).execute();
    await this.writeAheadLog?.flush();
  }

  /** One transaction, on disk when this resolves. False, with nothing written, if the room is no longer at `version`. */
  async commit({ room, version, columns, dropMovesFrom, moves, chat, key, newRoom }: Write): Promise<boolean> {
    const written = await this.db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('rooms')
        .set({ ...columns, version: version + 1 })
        .where('id', '=', room)
        .where('version', '=', version)
        .executeTakeFirst();
      if (numUpdatedRows === 0n) return false;
      if (dropMovesFrom !== undefined) {
        await db.deleteFrom('moves').where('room', '=', room).where('seq', '>=', dropMovesFrom).execute();
      }
      for (const batch of batchesOf(moves)) await db.insertInto('moves').values(batch).execute();
      if (chat.length > 0) await db.insertInto('chat').values(chat).execute();
      if (key !== undefined) await db.insertInto('requests').values({ room, key }).execute();
      if (newRoom)
        await db
          .insertInto('rooms')
          .values(newRoom)
          .onConflict((taken) => taken.doNothing())
          .execute();
      return true;
    });
    if (!written) return false;
    await this.writeAheadLog?.flush();
    this.peers.tell({ type: 'changed', room });
    return true;
  }

  read(room: string): Promise<RoomRow | undefined> {
    return this.db.selectFrom('rooms').selectAll().where('id', '=', room).executeTakeFirst();
  }

  /** Rooms that do not exist are left out. */
  async versions(rooms: readonly string[]): Promise<Map<string, number>> {
    const versions = new Map<string, number>();
    for (const batch of batchesOf(rooms)) {
      const rows = await this.db.selectFrom('rooms').select(['id', 'version']).where('id', 'in', batch).execute();
      for (const { id, version } of rows) versions.set(id, version);
    }
    return versions;
  }

  async hasAccepted(room: string, key: string): Promise<boolean> {
    const query = this.db.selectFrom('requests').select('key').where('room', '=', room).where('key', '=', key);
    return (await query.executeTakeFirst()) !== undefined;
  }

  /** Moves `from` to just before `to`; none at all if an undo has ended `epoch`. */
  async moves(room: string, epoch: number, from: number, to: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('moves')
      .innerJoin('rooms', 'rooms.id', 'moves.room')
      .select('body')
      .where('room', '=', room)
      .where('epoch', '=', epoch)
      .where('seq', '>=', from)
      .where('seq', '<', to)
      .orderBy('seq')
      .execute();
    return rows.map(({ body }) => body);
  }

  async chat(room: string, from: number, to: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('chat')
      .select('body')
      .where('room', '=', room)
      .where('seq', '>=', from)
      .where('seq', '<', to)
      .orderBy('seq')
      .execute();
    return rows.map(({ body }) => body);
  }

  /** A finished room whose record holds this text. It reads every one, so it is for rare questions. */
  async finishedRoomWith(text: string): Promise<string | null> {
    const query = this.db.selectFrom('rooms').select('id').where('status', '=', 'finished');
    return (await query.where('record', 'like', `%${text}%`).executeTakeFirst())?.id ?? null;
  }

  async dueBy(time: number): Promise<string[]> {
    const rows = await this.db.selectFrom('rooms').select('id').where('wake_at', '<=', time).execute();
    return rows.map(({ id }) => id);
  }

  lobbiesUnchangedSince(time: number): Promise<RoomRow[]> {
    return this.db
      .selectFrom('rooms')
      .selectAll()
      .where('status', '=', 'lobby')
      .where('updated_at', '<', time)
      .execute();
  }

  async countUnfinished(creator: string, usedSince: number): Promise<number> {
    const { count } = await this.db
      .selectFrom('rooms')
      .select(({ fn }) => fn.countAll().as('count'))
      .where('creator', '=', creator)
      .where('status', '!=', 'finished')
      .where('updated_at', '>=', usedSince)
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  /** Every room, the last changed first. */
  async ids(): Promise<string[]> {
    const rows = await this.db.selectFrom('rooms').select('id').orderBy('updated_at', 'desc').execute();
    return rows.map(({ id }) => id);
  }

  /** Deletes a room with its moves and chat; given a `version`, only if it is still at it. */
  async remove(room: string, version?: number): Promise<boolean> {
    const query = this.db.deleteFrom('rooms').where('id', '=', room);
    const { numDeletedRows } = await (
      version === undefined ? query : query.where('version', '=', version)
    ).executeTakeFirst();
    await this.writeAheadLog?.flush();
    this.peers.tell({ type: 'changed', room });
    return numDeletedRows > 0n;
  }

  async ping(): Promise<void> {
    await sql`select 1`.execute(this.db);
  }

  async close(): Promise<void> {
    await this.peers.close();
    await this.writeAheadLog?.close();
    await this.db.destroy();
  }
}
