import pg from 'pg';
import type { Logger } from 'pino';
import { newsSchema, type News, type Peers } from './peers.js';

const CHANNEL = 'arrakis';
const RELISTEN_MS = 500;
/** A connection that only listens would never find out that it is dead. */
const HEARTBEAT_MS = 5_000;
/** A notification holds under 8,000 bytes, and a character takes at most three. */
const PIECE_LENGTH = 2_500;

/** LISTEN and NOTIFY on one connection, which is opened again if it is lost. */
export class NotifiedPeers implements Peers {
  private client: pg.Client | null = null;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;
  private sending: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly onSilence: () => void,
    private readonly log: Logger,
  ) {}

  async listen(listener: (news: News) => void): Promise<void> {
    const client = new pg.Client(this.config);
    // One loss is reported several times over, and an error event that nobody hears would end the process.
    client.on('error', () => undefined);
    client.once('error', ({ message }) => {
      if (!this.closed) this.log.warn({ reason: message }, 'Lost the database’s notifications');
    });
    try {
      await client.connect();
      const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
      const hear = joiningPieces((json) => listener(parseNews(json)));
      client.on('notification', ({ processId, payload = '' }) => {
        if (processId !== rows[0]?.pid) hear(payload);
      });
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      client.connection.stream.destroy();
      throw error;
    }
    if (this.closed) return client.end();
    client.once('end', () => this.listenAgain(listener));
    this.client = client;
    this.timer = setInterval(() => this.send(`listen ${CHANNEL}`), HEARTBEAT_MS);
    listener({ type: 'check-all' });
  }

  tell(news: News): void {
    this.send('select pg_notify($1, piece) from unnest($2::text[]) as piece', [
      CHANNEL,
      piecesOf(JSON.stringify(news)),
    ]);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.sending;
    await this.client?.end();
  }

  private send(text: string, values?: unknown[]): void {
    this.sending = this.sending
      .then(() => this.client?.query(text, values))
      .catch(({ message }: Error) => {
        if (message === 'Query read timeout') this.onSilence();
        else if (!this.closed) this.log.warn({ reason: message }, 'Could not notify the other servers');
      });
  }

  private listenAgain(listener: (news: News) => void): void {
    this.client = null;
    clearTimeout(this.timer);
    if (this.closed) return;
    this.timer = setTimeout(() => this.listen(listener).catch(() => this.listenAgain(listener)), RELISTEN_MS);
  }
}

/** Long news goes in pieces, each headed by the number still to come. One statement's arrive together, in order. */
function piecesOf(json: string): string[] {
  const count = Math.ceil(json.length / PIECE_LENGTH);
  if (count === 1) return [json];
  return Array.from(
    { length: count },
    (_, index) => `${count - 1 - index}:${json.slice(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH)}`,
  );
}

function joiningPieces(hear: (json: string) => void): (payload: string) => void {
  let json = '';
  return (payload) => {
    const [head = '', toCome = '0'] = /^(\d+):/.exec(payload) ?? [];
    json += payload.slice(head.length);
    if (toCome !== '0') return;
    const whole = json;
    json = '';
    hear(whole);
  };
}

/** News that this release cannot read still means that something happened. */
function parseNews(json: string): News {
  try {
    return newsSchema.parse(JSON.parse(json));
  } catch {
    return { type: 'check-all' };
  }
}
