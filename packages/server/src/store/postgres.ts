import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { newsSchema, type Backend, type News, type Peers } from './peers.js';
import { checkFormat, migrate, type Db } from './schema.js';

const CHANNEL = 'arrakis';
const RELISTEN_MS = 500;

export async function openPostgres(url: string, log: Logger): Promise<Backend> {
  const config = { connectionString: url, connectionTimeoutMillis: 5_000, keepAlive: true };
  const pool = new pg.Pool(config);
  // The pool replaces a lost connection by itself, but an error event that nobody hears would end the process.
  pool.on('error', ({ message }) => log.warn({ reason: message }, 'Lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  try {
    const tables = await sql<{ name: string }>`
      select tablename as name from pg_tables where schemaname = current_schema()`.execute(db);
    await checkFormat(
      db,
      tables.rows.map(({ name }) => name),
    );
    const schema = await sql<{ name: string }>`select current_schema() as name`.execute(db);
    await migrate(db, schema.rows[0]?.name);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return { db, peers: new NotifiedPeers(config, log) };
}

/** LISTEN and NOTIFY on one connection, which is opened again if it is lost. */
class NotifiedPeers implements Peers {
  private client: pg.Client | null = null;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;
  private telling: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly log: Logger,
  ) {}

  async listen(listener: (news: News) => void): Promise<void> {
    const client = new pg.Client(this.config);
    client.on('error', ({ message }) => this.log.warn({ reason: message }, 'Lost the database’s notifications'));
    try {
      await client.connect();
      const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
      client.on('notification', ({ processId, payload }) => {
        if (processId !== rows[0]?.pid) listener(parseNews(payload));
      });
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    if (this.closed) return client.end();
    client.once('end', () => this.listenAgain(listener));
    this.client = client;
    listener({ type: 'check-all' });
  }

  tell(news: News): void {
    this.telling = this.telling
      .then(() => this.client?.query('select pg_notify($1, $2)', [CHANNEL, JSON.stringify(news)]))
      .catch(({ message }: Error) => this.log.warn({ reason: message }, 'Could not notify the other servers'));
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    await this.telling;
    await this.client?.end();
  }

  private listenAgain(listener: (news: News) => void): void {
    this.client = null;
    if (this.closed) return;
    this.retry = setTimeout(() => this.listen(listener).catch(() => this.listenAgain(listener)), RELISTEN_MS);
  }
}

/** News that this release cannot read still means that something happened. */
function parseNews(payload = ''): News {
  try {
    return newsSchema.parse(JSON.parse(payload));
  } catch {
    return { type: 'check-all' };
  }
}
