import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { SetupError } from '../refusal.js';
import type { Peers } from './peers.js';
import { checkFormat, migrate, type Db } from './schema.js';

const POLL_MS = 100;
/** The file holds every hand and deck. */
const OWNER_ONLY = 0o600;

const wrap = (database: Database.Database): Db => new Kysely({ dialect: new SqliteDialect({ database }) });

async function inspect(file: string): Promise<void> {
  const database = new Database(file, { readonly: true });
  try {
    const query = "select name from sqlite_master where type = 'table' and name not like 'sqlite_%'";
    await checkFormat(wrap(database), database.prepare<[], string>(query).pluck().all());
  } finally {
    database.close();
  }
}

export async function openSqlite(file: string): Promise<{ db: Db; peers: Peers }> {
  if (file !== ':memory:') {
    mkdirSync(dirname(file), { recursive: true });
    if (existsSync(file)) await inspect(file);
    else closeSync(openSync(file, 'a', OWNER_ONLY));
  }
  const database = new Database(file);
  database.pragma('journal_mode = WAL');
  // An acknowledged action must outlive a power cut as well as a crash.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  const db = wrap(database);
  await migrate(db);
  return { db, peers: pollingPeers(database) };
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
