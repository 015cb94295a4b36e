import { closeSync, existsSync, mkdirSync, openSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { SetupError } from '../refusal.js';
import { Flusher } from './flusher.js';
import type { Backend, Peers } from './peers.js';
import { checkFormat, migrate, type Db } from './schema.js';

const POLL_MS = 100;
/** The file holds every hand and deck. */
const OWNER_ONLY = 0o600;

/** Far more than the kinds of statement, but a list of rooms or rows makes a new one for each length. */
const STATEMENTS_KEPT = 200;

/** Kysely prepares a statement for every query, which costs more than running it. */
function wrap(database: Database.Database): Db {
  const statements = new Map<string, Database.Statement>();
  const prepare = (sql: string): Database.Statement => {
    if (statements.size > STATEMENTS_KEPT) statements.clear();
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };
  return new Kysely({ dialect: new SqliteDialect({ database: { prepare, close: () => database.close() } }) });
}

async function inspect(file: string): Promise<void> {
  const database = new Database(file, { readonly: true });
  try {
    const query = "select name from sqlite_master where type = 'table' and name not like 'sqlite_%'";
    await checkFormat(wrap(database), database.prepare<[], string>(query).pluck().all());
  } finally {
    database.close();
  }
}

export async function openSqlite(file: string): Promise<Backend> {
  if (file !== ':memory:') {
    mkdirSync(dirname(file), { recursive: true });
    if (existsSync(file)) await inspect(file);
    else closeSync(openSync(file, 'a', OWNER_ONLY));
  }
  const database = new Database(file);
  const hasLog = database.pragma('journal_mode = WAL', { simple: true }) === 'wal';
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  const db = wrap(database);
  await migrate(db);
  const backend = { db, peers: pollingPeers(database) };
  if (!hasLog) return backend;

  // An acknowledged action must outlive a power cut. All that FULL adds to NORMAL is a flush of the log after each
  // commit, but on this thread, where every room would wait for it. So the store makes that flush in the background.
  database.pragma('synchronous = NORMAL');
  return { ...backend, writeAheadLog: new Flusher(await open(`${realpathSync(file)}-wal`, 'r+')) };
}

/** SQLite has no notifications, but `data_version` moves whenever another connection has written. */
function pollingPeers(database: Database.Database): Peers {
  let timer: NodeJS.Timeout | undefined;
  return {
    async listen(listener) {
      const dataVersion = database.prepare('pragma data_version').pluck();
      let seen = dataVersion.get();
      timer = setInterval(() => {
        const now = dataVersion.get();
        if (now !== seen) listener({ type: 'check-all' });
        seen = now;
      }, POLL_MS);
    },
    tell: () => undefined,
    close: async () => clearInterval(timer),
  };
}

export function requireFile(file: string): void {
  if (!existsSync(file)) throw new SetupError(`There is no database at ${file}. Name it with --database.`);
}

/** Copies a store, which may be in use, as it stood at one moment. The copy appears whole or not at all. */
export async function backUpSqlite(file: string, target: string): Promise<void> {
  requireFile(file);
  if (existsSync(target)) throw new SetupError(`${target} exists already. Name a new file for the backup.`);
  mkdirSync(dirname(target), { recursive: true });
  const partial = `${target}.${process.pid}.partial`;
  const database = new Database(file, { readonly: true });
  try {
    closeSync(openSync(partial, 'w', OWNER_ONLY));
    database.prepare('vacuum into ?').run(partial);
    renameSync(partial, target);
  } finally {
    database.close();
    rmSync(partial, { force: true });
  }
}
