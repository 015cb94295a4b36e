// The operator's commands. They are safe to run beside a live server.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { pino } from 'pino';
import type { Account } from '@arrakis/table/protocol';
import { handleOf } from '../accounts/names.js';
import { accountWhere, endPasswordLinks } from '../accounts/store.js';
import { Refusal, SetupError } from '../refusal.js';
import { loadSnapshot } from '../rooms/snapshot.js';
import { newPassword } from '../secrets.js';
import { backUpSqlite } from '../store/backup.js';
import type { RoomRow } from '../store/schema.js';
import { writeIfCurrent } from '../store/sqlite.js';
import { isPostgres, Store } from '../store/store.js';
import { BACKUP, COMMAND_LINE, labelOf, logAct } from './log.js';

interface RoomSummary {
  id: string;
  status: string;
  changed: string;
  turn: number | null;
  people: string[];
  /** Why the room is set aside. */
  problem: string | null;
}

function requireFile(file: string): void {
  if (!existsSync(file)) throw new SetupError(`There is no database at ${file}. Name it with --database.`);
}

async function withStore<T>(database: string, use: (store: Store) => Promise<T>): Promise<T> {
  if (!isPostgres(database)) requireFile(database);
  const store = await Store.open(database, pino({ level: 'silent' }));
  try {
    return await use(store);
  } catch (error) {
    if (!(error instanceof Refusal) || !(error.cause instanceof Error)) throw error;
    throw new SetupError(`Cannot use the database: ${error.cause.message}`);
  } finally {
    await store.close();
  }
}

function summarise(row: RoomRow): RoomSummary {
  const loaded = loadSnapshot(row);
  const common = { id: row.id, changed: new Date(row.updated_at).toISOString() };
  if (!loaded.ok) return { ...common, status: 'set-aside', turn: null, people: [], problem: loaded.reason };
  const { record, openGame } = loaded.snapshot;
  const people = record.people.map(({ name }) => name);
  return { ...common, status: record.status, turn: openGame?.state.table.turn ?? null, people, problem: null };
}

export function listRooms(database: string): Promise<RoomSummary[]> {
  return withStore(database, async (store) => {
    const summaries: RoomSummary[] = [];
    for (const id of await store.ids()) {
      const row = await store.read(id);
      if (row) summaries.push(summarise(row));
    }
    return summaries;
  });
}

export function formatRooms(rooms: readonly RoomSummary[]): string {
  if (rooms.length === 0) return 'There are no rooms.';
  const line = (id: string, status: string, turn: string, changed: string, rest: string): string =>
    [id.padEnd(24), status.padEnd(9), turn.padStart(4), changed.padEnd(16), rest].join('  ');
  const lines = rooms.map(({ id, status, turn, changed, people, problem }) =>
    line(id, status, String(turn ?? '-'), changed.slice(0, 16).replace('T', ' '), problem ?? people.join(', ')),
  );
  return [line('ROOM', 'STATUS', 'TURN', 'CHANGED (UTC)', 'PEOPLE'), ...lines].join('\n');
}

/** Removes all the rooms named, or, if one of them does not exist, none. */
export function removeRooms(database: string, ids: readonly string[]): Promise<void> {
  return withStore(database, async (store) => {
    const known = await store.versions(ids);
    const missing = ids.filter((id) => !known.has(id));
    if (missing.length > 0) throw new SetupError(`There is no room ${missing.join(', ')}. Nothing was removed.`);
    for (const id of ids) {
      await store.remove(id);
      await store.durably((db) => logAct(db, COMMAND_LINE, 'remove', `room ${id}`));
    }
  });
}

export async function backUp(database: string, target: string): Promise<void> {
  if (isPostgres(database))
    throw new SetupError('This command copies SQLite stores. For PostgreSQL, use pg_dump, and then backup-made.');
  requireFile(database);
  try {
    backUpSqlite(database, target);
  } catch (error) {
    if (error instanceof SetupError || !(error instanceof Error)) throw error;
    throw new SetupError(`Cannot copy ${database} to ${target}: ${error.message}`);
  }
  await writeIfCurrent(database, (db) => logAct(db, COMMAND_LINE, BACKUP, basename(target))).catch((error: Error) =>
    console.error(`warning: The copy is whole, but the desk will not show it: ${error.message}`),
  );
}

/** For a backup that another program has made. */
export function noteBackup(database: string): Promise<void> {
  return withStore(database, (store) => store.durably((db) => logAct(db, COMMAND_LINE, BACKUP, 'by another program')));
}

async function personCalled(store: Store, name: string): Promise<Account> {
  const account = await store.query((db) => accountWhere(db, 'username', handleOf(name)));
  if (!account) throw new SetupError(`There is no account called ${name}. Sign up on the server’s page first.`);
  if (account.role === 'bot') throw new SetupError(`${account.name} is a bot’s account.`);
  return account;
}

export function listAdmins(database: string): Promise<string[]> {
  return withStore(database, async (store) => {
    const admins = await store.query((db) =>
      db.selectFrom('accounts').select('name').where('role', '=', 'admin').orderBy('username').execute(),
    );
    return admins.map(({ name }) => name);
  });
}

/** The only way to make or unmake an admin. One who is made is no longer muted or banned. */
export function setRole(database: string, name: string, role: 'admin' | 'player'): Promise<void> {
  return withStore(database, async (store) => {
    const account = await personCalled(store, name);
    await store.transaction(async (db) => {
      await db.updateTable('accounts').set({ role }).where('id', '=', account.id).execute();
      if (role === 'admin') await db.deleteFrom('sanctions').where('account', '=', account.id).execute();
      await logAct(db, COMMAND_LINE, `make ${role}`, labelOf(account));
    });
  });
}

/** Gives a new, random password, which is then the only way into the account but for its mail address. */
export function resetPassword(database: string, name: string): Promise<string> {
  return withStore(database, async (store) => {
    const account = await personCalled(store, name);
    const { hashPassword } = await import('better-auth/crypto');
    const password = newPassword();
    const hash = await hashPassword(password);
    await store.transaction(async (db) => {
      await db.updateTable('credentials').set({ password: hash }).where('userId', '=', account.id).execute();
      for (const table of ['sessions', 'passkeys'] as const)
        await db.deleteFrom(table).where('userId', '=', account.id).execute();
      await endPasswordLinks(db, account.id);
      await logAct(db, COMMAND_LINE, 'reset password', labelOf(account));
    });
    return password;
  });
}
