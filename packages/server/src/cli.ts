#!/usr/bin/env node
import { isIP } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { ownBots } from './bots/flag.js';
import { defaultBotThreads } from './bots/pool.js';
import { addOperatorCommands } from './desk/commands.js';
import { isLoopback } from './http/monitoring.js';
import { DEFAULT_WEB_ROOT, isBuilt, NOT_BUILT } from './http/web-client.js';
import { LIMITS, type Limits } from './limits.js';
import { openLog } from './log.js';
import { mailOptions } from './mail/options.js';
import { SetupError } from './refusal.js';
import { DEFAULTS, startServer } from './server.js';

interface Flags extends Limits {
  port: number;
  host: string;
  database: string;
  origin?: string[];
  trustProxy?: string[];
  web: string;
  bot?: Record<string, string>;
  botThreads: number;
  logLevel: string;
  metricsToken?: string;
  seed?: string;
  publicUrl?: string;
  allowAlertsTo?: string[];
  smtp?: string;
  mailFrom?: string;
}

const BAD_USAGE = 2;
/** Time for a silent database to be given up, and for the last answers to be taken. */
const STOP_SECONDS = 15;

const wholeNumber =
  (min: number, max = 2 ** 31 - 1) =>
  (text: string): number => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

/** A flag that may be repeated, or given a list with commas. */
const listOf =
  (parse: (item: string) => string) =>
  (text: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(parse),
  ];

function origin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Give an address such as https://dune.example.');
}

function isRange(text: string): boolean {
  const [address = '', bits = '0', ...rest] = text.split('/');
  return isIP(address) > 0 && /^\d+$/.test(bits) && Number(bits) <= (isIP(address) === 4 ? 32 : 128) && !rest.length;
}

function range(text: string): string {
  if (isRange(text)) return text;
  throw new InvalidArgumentError('Give an IP address or range, such as 192.168.1.0/24.');
}

function proxy(text: string): string {
  if (isRange(text) || ['loopback', 'linklocal', 'uniquelocal'].includes(text)) return text;
  throw new InvalidArgumentError('Give the proxy’s IP address or range, or loopback, linklocal or uniquelocal.');
}

function token(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Give a token that is not empty, or none at all.');
}

/** An empty address would listen on every interface. */
function listenAddress(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Give an address such as 127.0.0.1 or 0.0.0.0.');
}

/** Unlike `console.log`, it fails if the text cannot be written. A reader that has had enough is no failure. */
function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== 'EPIPE') reject(new SetupError(`Cannot write the output: ${error.message}`));
      else resolve();
    });
  });
}

/** Every flag can also be set in the environment: --bot-threads is ARRAKIS_BOT_THREADS. */
function flag(name: string, argument: string, about: string): Option {
  const words = name.split(/(?=[A-Z])/);
  return new Option(`--${words.join('-').toLowerCase()} <${argument}>`, about).env(
    `ARRAKIS_${words.join('_').toUpperCase()}`,
  );
}

async function serve(flags: Flags): Promise<void> {
  const { port, host, database, origin: origins, trustProxy, web, botThreads, logLevel, bot, ...rest } = flags;
  const { metricsToken, seed, publicUrl, smtp, mailFrom, allowAlertsTo, ...limits } = rest;
  const mail = mailOptions(smtp, mailFrom);
  if (mail && !publicUrl && (trustProxy || !isLoopback(host))) {
    throw new SetupError('Mail needs --public-url, or its links would lead to the reader’s own machine.');
  }
  // The first copies of games all live long, from which V8 would conclude that every later one belongs in the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Left to itself, it would let the old heap grow to four times what is live.
  setFlagsFromString('--heap-growing-percent=200');
  const { log, logWorks } = openLog(logLevel);
  const options = { port, host, database, origins, trustProxy, webRoot: web, botThreads, seed, limits, log };
  const server = await startServer({
    ...options,
    ownBots: bot,
    publicUrl,
    mail,
    allowAlertsTo,
    logWorks,
    metricsToken,
    processMetrics: true,
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // Not `once`: a package manager passes on the Ctrl-C that the terminal has already delivered.
    process.on(signal, () => {
      log.info({ signal }, 'Stopping');
      void server.close();
      // Whatever was acknowledged is stored, so nothing is lost by not waiting.
      setTimeout(() => {
        log.error(`Gave up on a clean stop after ${STOP_SECONDS} s`);
        process.exit(1);
      }, STOP_SECONDS * 1000).unref();
    });
  }
  if (seed !== undefined) log.warn('Every game is dealt from --seed, so whoever knows it knows every card.');
  if (!isBuilt(web)) log.warn(NOT_BUILT);
  console.log(`Arrakis is open at ${server.url}`);
}

const program = new Command('arrakis-server')
  .description('Hosts games of Dune for people and bots.')
  .exitOverride()
  .configureHelp({ showGlobalOptions: false })
  .addOption(
    flag('port', 'number', 'the port; 0 takes a free one').default(DEFAULTS.port).argParser(wholeNumber(0, 65_535)),
  )
  .addOption(
    flag('host', 'address', 'the address to listen on; 0.0.0.0 lets other machines in')
      .default(DEFAULTS.host)
      .argParser(listenAddress),
  )
  .addOption(flag('database', 'file|url', 'a SQLite file or a postgres:// address').default(DEFAULTS.database))
  .addOption(flag('origin', 'urls', 'other sites whose pages may use this server').argParser(listOf(origin)))
  .addOption(flag('trustProxy', 'addresses', 'proxies whose X-Forwarded headers are believed').argParser(listOf(proxy)))
  .addOption(flag('publicUrl', 'url', 'where people reach this server, for the links that it sends').argParser(origin))
  .addOption(flag('smtp', 'url', 'the mail server, such as smtps://user:password@mail.example.org'))
  .addOption(flag('mailFrom', 'address', 'the sender of its mail'))
  .addOption(
    flag('allowAlertsTo', 'addresses', 'private addresses or ranges that alerts may go to').argParser(listOf(range)),
  )
  .addOption(flag('web', 'folder', 'the built web client').default(DEFAULT_WEB_ROOT, 'packages/web/dist'))
  .addOption(
    flag('bot', 'name=bot', 'offer one more bot: any that arrakis can seat; may be repeated').argParser(ownBots),
  )
  .addOption(
    flag('botThreads', 'number', 'threads for quick bots, and as many again for searching ones')
      .default(defaultBotThreads())
      .argParser(wholeNumber(1, 256)),
  )
  .addOption(
    flag('logLevel', 'level', 'the log is JSON lines on standard error')
      .choices(['info', 'warn', 'error', 'silent'])
      .default('info'),
  )
  .addOption(flag('metricsToken', 'text', 'the bearer token that opens /metrics to other machines').argParser(token))
  .addOption(flag('seed', 'text', 'for tests: deal every game from this seed, so whoever knows it knows every card'))
  .action(serve);

for (const [name, { value, about }] of Object.entries(LIMITS)) {
  program.addOption(flag(name, 'number', about).default(value).argParser(wholeNumber(1)).helpGroup('Limits:'));
}

addOperatorCommands(program, print);

// `print` hears of its own failure, but an error event that nobody hears would end the process.
process.stdout.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof SetupError) console.error(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_USAGE;
}
