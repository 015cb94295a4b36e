// Storing one change of a room. Every move passes through here, so its statements are plain SQL: building them with
// the query builder costs more than running them.
import { CompiledQuery } from 'kysely';
import type { Backend } from './backend.js';
import type { Db, Effect, LogRow, RoomRow } from './schema.js';

/** All that one change of a room writes. */
export interface Write {
  room: string;
  /** The version the change was made to. */
  version: number;
  columns: Omit<Partial<RoomRow>, 'id' | 'version' | 'creator'>;
  /** An undo: the moves from this one on are deleted first. */
  dropMovesFrom?: number;
  moves: LogRow[];
  chat: LogRow[];
  /** The idempotency keys of the requests that it carries out. */
  keys?: string[];
  /** A rematch's room, unless it is there already. */
  newRoom?: { row: RoomRow; effects: Effect[] };
  /** What the change means for other tables. */
  effects?: Effect[];
}

/** Keeps a statement well under each database's limit on parameters. */
const ROWS_PER_STATEMENT = 500;

export function* batchesOf<T>(items: readonly T[]): Generator<T[]> {
  for (let at = 0; at < items.length; at += ROWS_PER_STATEMENT) yield items.slice(at, at + ROWS_PER_STATEMENT);
}

function numbered(statement: string): string {
  let count = 0;
  return statement.replaceAll('?', () => `$${++count}`);
}

/** False, with nothing written, if the room is no longer at its version or has accepted one of the keys before. */
export async function apply(write: Write, db: Db, dialect: Backend['dialect']): Promise<boolean> {
  const { room, version, columns, dropMovesFrom, keys = [], newRoom } = write;
  const run = (statement: string, values: unknown[]): ReturnType<Db['executeQuery']> =>
    db.executeQuery(CompiledQuery.raw(dialect === 'postgres' ? numbered(statement) : statement, values));

  const changes = Object.keys(columns).map((name) => `${name} = ?, `);
  const isNew = ' and not exists (select 1 from requests where room = ? and key = ?)';
  const requests = keys.flatMap((key) => [room, key]);
  const { numAffectedRows } = await run(
    `update rooms set ${changes.join('')}version = ? where id = ? and version = ?${isNew.repeat(keys.length)}`,
    [...Object.values(columns), version + 1, room, version, ...requests],
  );
  if (!numAffectedRows) return false;
  if (dropMovesFrom !== undefined) await run('delete from moves where room = ? and seq >= ?', [room, dropMovesFrom]);
  for (const log of ['moves', 'chat'] as const) {
    for (const batch of batchesOf(write[log])) {
      const values = batch.flatMap(({ seq, body }) => [room, seq, body]);
      await run(`insert into ${log} (room, seq, body) values ${batch.map(() => '(?, ?, ?)').join()}`, values);
    }
  }
  if (keys.length > 0)
    await run(`insert into requests (room, key) values ${keys.map(() => '(?, ?)').join()}`, requests);
  if (newRoom) await insertRoom(newRoom.row, newRoom.effects, db);
  for (const effect of write.effects ?? []) await effect(db);
  return true;
}

/** A room that is there already is left as it is. */
export async function insertRoom(row: RoomRow, effects: Effect[], db: Db): Promise<void> {
  const insert = db.insertInto('rooms').values(row);
  const { numInsertedOrUpdatedRows } = await insert.onConflict((taken) => taken.doNothing()).executeTakeFirst();
  if (numInsertedOrUpdatedRows) for (const effect of effects) await effect(db);
}
