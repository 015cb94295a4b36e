import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { keepLineups } from '@arrakis/engine/host';
import type { FastifyInstance } from 'fastify';
import { pino, type Logger } from 'pino';
import { Courier } from './alerts/courier.js';
import { Dispatcher } from './alerts/dispatcher.js';
import { BotPool, defaultBotThreads } from './bots/pool.js';
import { Sanctions } from './desk/sanctions.js';
import { buildApp } from './http/app.js';
import { isLoopback } from './http/monitoring.js';
import { DEFAULT_WEB_ROOT } from './http/web-client.js';
import { DEFAULT_LIMITS, type Limits } from './limits.js';
import { Mailer, type MailOptions } from './mail/mailer.js';
import { MailStops } from './mail/stops.js';
import { Metrics } from './metrics.js';
import { SetupError } from './refusal.js';
import { Rooms } from './rooms/rooms.js';
import { newSeed } from './secrets.js';
import { Store } from './store/store.js';

export const DEFAULTS = { host: '127.0.0.1', port: 8080, database: 'arrakis.sqlite' };

/** How long a client has to take its last answer before a stopping server hangs up. */
const LAST_WORDS_MS = 2_000;

/** More than there are ways to seat six of the twelve factions, under either rules. */
const LINEUPS_KEPT = 2_048;

export interface ServerOptions {
  host?: string;
  /** 0 takes any free port. */
  port?: number;
  /** A SQLite file or a `postgres://` address. */
  database?: string;
  /** Other sites whose pages may use this server. */
  origins?: string[];
  /** The addresses or ranges of the proxies whose X-Forwarded headers are believed. */
  trustProxy?: string[];
  /** Where people reach the server, for the links that it sends. By default, where it listens. */
  publicUrl?: string;
  mail?: MailOptions;
  /** Private or loopback addresses and ranges that alerts may go to all the same. */
  allowAlertsTo?: string[];
  webRoot?: string;
  /** More bots for the lobby, by name: anything that the farm can seat. */
  ownBots?: Record<string, string>;
  botThreads?: number;
  /** How long a bot may think before another stands in. */
  botPatienceMs?: number;
  limits?: Partial<Limits>;
  /** Deals every game from this seed. For tests only: whoever knows it knows every card. */
  seed?: string;
  /** Silent by default. */
  log?: Logger;
  /** For /healthz. */
  logWorks?: () => boolean;
  /** The bearer token that /metrics asks for. Without one, only a server that nobody else can reach shows them. */
  metricsToken?: string;
  /** Whether /metrics also reports the whole process's memory, CPU and event loop. */
  processMetrics?: boolean;
}

interface Server {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  /** Finishes the writes in hand, tells every socket to come back, and closes the database. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { host = DEFAULTS.host, port = DEFAULTS.port, database = DEFAULTS.database } = options;
  const { origins = [], trustProxy = [], webRoot = DEFAULT_WEB_ROOT, log = pino({ level: 'silent' }) } = options;
  keepLineups(LINEUPS_KEPT);
  const store = await Store.open(database, log);
  const bots = new BotPool(options.botThreads ?? defaultBotThreads(), log, options.botPatienceMs);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const shown = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  let url = `http://${shown}:${port}`;
  const mailer = options.mail ? new Mailer(options.mail) : null;
  const mailStops = new MailStops(store);
  const publicUrl = (): string => options.publicUrl ?? url;
  const services = {
    store,
    bots,
    log,
    limits,
    sanctions: new Sanctions(store),
    metrics: new Metrics(),
    mailer,
    mailStops,
    publicUrl,
    courier: new Courier({ store, mailer, mailStops, publicUrl }, options.allowAlertsTo ?? []),
    deal: () => options.seed ?? newSeed(),
  };
  if (options.processMetrics) services.metrics.watchProcess();
  const rooms = new Rooms(services);
  const alerts = new Dispatcher(services, rooms);
  let app: FastifyInstance | undefined;

  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await Promise.all([alerts.close(), rooms.close()]);
    const hangUp = setTimeout(() => {
      app?.server.closeAllConnections();
      for (const socket of app?.websocketServer.clients ?? []) socket.terminate();
    }, LAST_WORDS_MS);
    await app?.close();
    clearTimeout(hangUp);
    mailer?.close();
    await bots.close();
    await store.close();
  };

  try {
    for (const [name, source] of Object.entries(options.ownBots ?? {}))
      await bots.offer({ name, source, timeoutSeconds: limits.botTimeout });
    const { metricsToken, logWorks = () => true } = options;
    const monitoring = { local: isLoopback(host) && trustProxy.length === 0, metricsToken, logWorks };
    await services.sanctions.refresh();
    app = await buildApp(rooms, services, { origins, trustProxy, webRoot: resolve(webRoot), ...monitoring });
    await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
      const reason = error.code === 'EADDRINUSE' ? 'the port is in use. Choose another with --port' : error.message;
      throw new SetupError(`Cannot listen on ${host}:${port}: ${reason}.`);
    });
    url = `http://${shown}:${(app.server.address() as AddressInfo).port}`;
    await rooms.start();
    alerts.start();
  } catch (error) {
    await close();
    throw error;
  }
  return { url, close: () => (closing ??= close()) };
}
