import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Backend, Trouble } from './backend.js';
import { NotifiedPeers } from './notified-peers.js';
import { checkFormat, migrate, type Db } from './schema.js';

/** A connection that owes an answer and says nothing for this long is dead. */
const SILENCE_MS = 5_000;
/** Shorter, so that a database that is only slow says so before it seems silent. */
const STATEMENT_MS = 4_000;
/** A connection that still leads to the old primary after a failover does not last. */
const LIFETIME_SECONDS = 20;
const GOODBYE_MS = 1_000;

/** The second ends a transaction whose connection has died, which would otherwise keep its room locked. */
const DEADLINES = `set statement_timeout = ${STATEMENT_MS}; set idle_in_transaction_session_timeout = ${SILENCE_MS}`;

/** Every socket to the database. A silent one takes no polite goodbye, and where one is silent the rest are suspect. */
class Sockets {
  private readonly all = new Set<Socket>();

  open(): Socket {
    const socket = new Socket();
    this.all.add(socket);
    return socket.once('close', () => this.all.delete(socket));
  }

  hangUp(reason: string): void {
    for (const socket of this.all) socket.destroy(new Error(reason));
  }
}

const socketOf = (client: pg.ClientBase): Socket => (client as pg.Client).connection.stream as Socket;

function openPool(config: pg.ClientConfig, onSilence: () => void, log: Logger): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    maxLifetimeSeconds: LIFETIME_SECONDS,
    async onConnect(client) {
      client.on('error', () => undefined);
      socketOf(client).setTimeout(SILENCE_MS).on('timeout', onSilence);
      // Not in the handshake, where a connection pooler would refuse them.
      await client.query(DEADLINES);
    },
  });
  // The pool replaces a lost connection by itself, but an error event that nobody hears would end the process.
  pool.on('error', ({ message }) => {
    if (!pool.ending) log.warn({ reason: message }, 'Lost an idle database connection');
  });
  pool.on('acquire', (client) => socketOf(client).setTimeout(SILENCE_MS));
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0));
  return pool;
}

export async function openPostgres(url: string, log: Logger): Promise<Backend> {
  const sockets = new Sockets();
  const onSilence = (): void => sockets.hangUp(`The database was silent for ${SILENCE_MS / 1000} s`);
  const config = { connectionString: url, connectionTimeoutMillis: SILENCE_MS, stream: () => sockets.open() };
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool: openPool(config, onSilence, log) }) });
  const peers = new NotifiedPeers({ ...config, query_timeout: SILENCE_MS }, onSilence, log);
  const close = async (): Promise<void> => {
    await Promise.race([Promise.all([peers.close(), db.destroy()]), sleep(GOODBYE_MS, null, { ref: false })]);
    sockets.hangUp('The store is closed');
  };
  try {
    await prepareTables(db);
  } catch (error) {
    await close();
    throw error;
  }
  // PostgreSQL shows nobody a commit before it is flushed.
  return { dialect: 'postgres', db, peers, flush: async () => undefined, troubleOf, close };
}

async function prepareTables(db: Db): Promise<void> {
  const tables = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = current_schema()`.execute(db);
  await checkFormat(
    db,
    tables.rows.map(({ name }) => name),
  );
  const schema = await sql<{ name: string }>`select current_schema() as name`.execute(db);
  await migrate(db, schema.rows[0]?.name);
}

/** SQLSTATEs: a broken connection, a refused login, too many clients, an ended transaction, a shutdown. */
const UNREACHABLE = /^(08|28|3D|53300|25P03|57P)/;
/** A read-only standby, a lack of disk or memory, a deadlock, a lock or statement that timed out, an I/O error. */
const UNWRITABLE = /^(25006|53|40|55P03|57014|58)/;

function troubleOf(error: Error): Trouble | null {
  // What PostgreSQL did not say itself comes from the connection to it.
  if (!(error instanceof pg.DatabaseError) || UNREACHABLE.test(error.code ?? '')) return 'unreachable';
  return UNWRITABLE.test(error.code ?? '') ? 'unwritable' : null;
}
