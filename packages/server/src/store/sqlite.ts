// The library is `node:sqlite` for Node 20, with its binary in the package. Any other must have SQLite 3.51.3 or later:
// before that, two processes on one write-ahead log could corrupt it.
import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import type { Logger } from 'pino';
import type { Backend, Trouble } from './backend.js';
import { Flusher } from './flusher.js';
import { pollingPeers } from './polling-peers.js';
import { checkFormat, isCurrent, migrate, type Db, type Effect } from './schema.js';

const IN_MEMORY = ':memory:';
/** How long to wait for another process's lock. */
export const LOCKED_MS = 5_000;
const LOCKED_RETRY_MS = 20;
/** The file holds every hand and deck. SQLite gives its log the same mode. */
export const OWNER_ONLY = 0o600;

/** Far more than the kinds of statement, but a list of rooms or rows makes a new one for each length. */
const STATEMENTS_KEPT = 200;

/** Room for the rows of some thousands of games in play. A move reads its room's row in order to rewrite it. */
const CACHE_KIB = 65_536;

const logOf = (file: string): string => `${realpathSync(file)}-wal`;

function statementOf(database: DatabaseSyncInstance, sql: string): SqliteStatement {
  const statement = database.prepare(sql);
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...parameters),
    run: (parameters) => statement.run(...parameters),
    iterate: (parameters) => statement.iterate(...parameters),
  };
}

/** Kysely prepares a statement for every query, which costs more than running it. */
function wrap(database: DatabaseSyncInstance): Db {
  const statements = new Map<string, SqliteStatement>();
  const adapted: SqliteDatabase = {
    prepare(sql) {
      if (statements.size > STATEMENTS_KEPT) statements.clear();
      const statement = statements.get(sql) ?? statementOf(database, sql);
      statements.set(sql, statement);
      return statement;
    },
    get inTransaction() {
      return database.isTransaction;
    },
    close: () => database.close(),
  };
  return new Kysely({ dialect: new SqliteDialect({ database: adapted }) });
}

async function inspect(file: string): Promise<void> {
  // A connection that may write would fold a log that it finds into the file. One that may not leaves its own behind.
  const database = new DatabaseSync(file, { readOnly: existsSync(logOf(file)) });
  try {
    const tables = database.prepare("select name from sqlite_master where type = 'table' and name not like 'sqlite_%'");
    await checkFormat(
      wrap(database),
      tables.all().map(({ name }: { name: string }) => name),
    );
  } finally {
    database.close();
  }
}

/** Servers that start together take turns. SQLite itself would not wait at every step, such as the change to WAL. */
async function whenUnlocked<T>(work: () => Promise<T>): Promise<T> {
  for (const giveUp = Date.now() + LOCKED_MS; ; await sleep(Math.random() * LOCKED_RETRY_MS)) {
    try {
      return await work();
    } catch (error) {
      if ((error as Error).message !== 'database is locked' || Date.now() > giveUp) throw error;
    }
  }
}

async function openMigrated(file: string): Promise<DatabaseSyncInstance> {
  if (file !== IN_MEMORY) await inspect(file);
  const database = new DatabaseSync(file);
  try {
    database.exec('pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON; begin immediate');
    await migrate(wrap(database));
    database.exec(`commit; pragma busy_timeout = ${LOCKED_MS}; pragma cache_size = -${CACHE_KIB}`);
    return database;
  } catch (error) {
    if (database.isTransaction) database.exec('rollback');
    database.close();
    throw error;
  }
}

export async function openSqlite(name: string, log: Logger): Promise<Backend> {
  // A relative name that begins with `file:` would be read as a URI.
  const file = name === IN_MEMORY ? name : resolve(name);
  if (file !== IN_MEMORY && !existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    closeSync(openSync(file, 'a', OWNER_ONLY));
  }
  const database = await whenUnlocked(() => openMigrated(file));
  let writeAheadLog: Flusher | undefined;
  if (database.prepare('pragma journal_mode').get().journal_mode === 'wal') {
    // An acknowledged action must outlive a power cut. All that FULL adds to NORMAL is a flush of the log after each
    // commit, but on this thread, where every room would wait for it. So the store makes that flush in the background.
    database.exec('pragma synchronous = NORMAL');
    writeAheadLog = new Flusher(await open(logOf(file), 'r+'));
  }
  const dataVersion = database.prepare('pragma data_version');
  const peers = pollingPeers(() => dataVersion.get().data_version, log);
  return {
    dialect: 'sqlite',
    db: wrap(database),
    peers,
    flush: async () => writeAheadLog?.flush(),
    troubleOf,
    async close() {
      await peers.close();
      await writeAheadLog?.close();
      foldLogAndClose(database, log);
    },
  };
}

/** Writes to a store of this very release, and leaves any other as it is: a backup is what one makes before upgrading. */
export async function writeIfCurrent(file: string, write: Effect): Promise<void> {
  const database = new DatabaseSync(resolve(file), { timeout: LOCKED_MS });
  try {
    const db = wrap(database);
    if (!(await isCurrent(db))) return;
    await write(db);
    database.exec('pragma wal_checkpoint(passive)');
  } finally {
    database.close();
  }
}

/** The library lets go of the file only when its statements are collected, so the file is made whole here. */
function foldLogAndClose(database: DatabaseSyncInstance, log: Logger): void {
  try {
    database.exec('pragma wal_checkpoint(passive)');
  } catch (error) {
    log.warn({ reason: (error as Error).message }, 'The last changes stay in the database’s -wal file');
  }
  database.close();
}

/** SQLite's own words, since the library gives no result code when a query that reads fails. */
const DISK_TROUBLE = /database is locked|disk is full|disk I\/O error|readonly database|unable to open database/;

function troubleOf({ message, syscall }: NodeJS.ErrnoException): Trouble | null {
  return syscall === 'fdatasync' || DISK_TROUBLE.test(message) ? 'unwritable' : null;
}
