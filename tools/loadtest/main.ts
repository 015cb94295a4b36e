// `pnpm loadtest`: the method is in docs/hosting.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FACTION_IDS, legalModules, randomStream } from '@arrakis/engine';
import type { Settings } from '@arrakis/table/protocol';
import { Command, InvalidArgumentError } from 'commander';
import { copyGame, OWN_GAMES, startSlowGame, startTimed } from './idle.js';
import { readMetrics, startServer } from './server.js';
import { seatBots, seatPeople, type Client } from './table.js';

const TARGETS = { p99Ms: 100, shareOfRate: 0.99, botThinkingPercent: 50 };
/** How much slower than with few games a timing may be before it has grown. */
const NOISE = { factor: 1.5, ms: 2 };
const FEW_GAMES = 100;
const IDLE_GAMES_A_ROOM = 25;
/** Counting the process's sockets for `/metrics` holds the server up, so it is asked about as often as a monitor would. */
const SECONDS_A_SCRAPE = 10;
const SEATS = 6;
/** `brutal` thinks hardest in a duel. */
const BOT_SEATS = 2;
/** Half of the actions go to this many rooms, which therefore get deep into their games. */
const BUSY_ROOMS = 10;
const WARM_UP_SECONDS = 20;
const LAST_REPLY_MS = 10_000;

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

const options = new Command('pnpm loadtest')
  .option('--rooms <n>', 'rooms of six people', count, 500)
  .option('--rate <n>', 'actions a second', count, 200)
  .option('--idle <n>', `slow games that wait in the database (default: ${IDLE_GAMES_A_ROOM} for each room)`, count)
  .option('--seconds <n>', 'how long to measure', count, 60)
  .option('--bot <name>', 'the bot that plays meanwhile', 'brutal')
  .option('--database <url>', 'an empty PostgreSQL database (default: a temporary SQLite file)')
  .option('--json', 'print one JSON object')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{
    rooms: number;
    rate: number;
    idle?: number;
    seconds: number;
    bot: string;
    database?: string;
    json?: boolean;
  }>();

const idleGames = Math.max(FEW_GAMES, options.idle ?? options.rooms * IDLE_GAMES_A_ROOM);
const mostMemoryMb = options.rooms > 500 ? 2000 : 1000;

interface Outcome {
  report: Record<string, unknown>;
  /** Whether each target was met. */
  held: Record<string, boolean>;
}

const round = (value: number): number => Math.round(value * 10) / 10;
const random = randomStream('loadtest');
const below = (limit: number): number => Math.floor(random() * limit);

function tableSettings(seats = SEATS): Pick<Settings, 'rules' | 'factions' | 'modules'> {
  const pool = [...FACTION_IDS];
  const factions = Array.from({ length: seats }).flatMap(() => pool.splice(below(pool.length), 1));
  return { rules: 'advanced', factions, modules: legalModules('advanced') };
}

class Load {
  readonly tables: Client[][] = [];
  latencies: number[] = [];
  readonly refusals: string[] = [];
  unanswered = 0;
  gamesFinished = 0;

  constructor(private readonly origin: string) {}

  async seat(index: number): Promise<void> {
    const clients = await seatPeople(this.origin, tableSettings());
    // The reply to an action waits for the private decision it leads to, so those are answered at once.
    for (const client of clients) client.onPrivateDecision = () => this.act(client, performance.now());
    for (const old of this.tables[index] ?? []) old.socket.close();
    this.tables[index] = clients;
  }

  /** Sends actions on a fixed timetable, whether or not the server keeps up, and times each from when it was due. */
  async run(seconds: number): Promise<void> {
    const start = performance.now();
    for (let tick = 0; tick < seconds * options.rate; tick++) {
      const due = start + (tick * 1000) / options.rate;
      if (due > performance.now()) await sleep(due - performance.now());
      const first = below(tick % 2 ? this.tables.length : Math.min(BUSY_ROOMS, this.tables.length));
      for (let offset = 0; offset < this.tables.length; offset++) {
        const index = (first + offset) % this.tables.length;
        const table = this.tables[index] ?? [];
        if (table[0]?.over) {
          table[0].over = false;
          this.gamesFinished++;
          void this.seat(index);
        }
        if (table.some((client) => this.act(client, Math.min(due, performance.now())))) break;
      }
    }
  }

  private act(client: Client, due: number): boolean {
    const reply = client.act(random);
    if (!reply) return false;
    this.unanswered++;
    void reply.then((answer) => {
      this.unanswered--;
      if (answer.ok) this.latencies.push(performance.now() - due);
      else this.refusals.push(answer.error.code);
    });
    return true;
  }
}

async function measure(origin: string): Promise<Outcome> {
  const { bot } = options;
  const load = new Load(origin);
  console.error(`Seating ${options.rooms} rooms…`);
  for (let index = 0; index < options.rooms; index++) await load.seat(index);
  const watchers = [await seatBots(origin, tableSettings(BOT_SEATS), bot)];
  const botUpdates = (): number => watchers.reduce((sum, { updates }) => sum + updates, 0);

  console.error(`Playing for ${WARM_UP_SECONDS} + ${options.seconds} s, beside a table of ${bot} bots…`);
  await load.run(WARM_UP_SECONDS);
  load.latencies = [];
  const before = { metrics: await readMetrics(origin), botUpdates: botUpdates(), at: performance.now() };
  let [memory, sockets, running] = [0, Infinity, true];
  const note = (metrics: (name: string) => number): void => {
    memory = Math.max(memory, metrics('process_resident_memory_bytes'));
    sockets = Math.min(sockets, metrics('arrakis_sockets'));
  };
  const watching = (async (): Promise<void> => {
    for (let second = 1; running; second++, await sleep(1000)) {
      if (second % SECONDS_A_SCRAPE === 0) note(await readMetrics(origin));
      if (watchers.at(-1)?.over) watchers.push(await seatBots(origin, tableSettings(BOT_SEATS), bot));
    }
  })();
  await load.run(options.seconds);
  const seconds = (performance.now() - before.at) / 1000;
  const after = await readMetrics(origin);
  note(after);
  running = false;
  for (let waited = 0; load.unanswered > 0 && waited < LAST_REPLY_MS; waited += 50) await sleep(50);
  await watching;

  const sorted = load.latencies.toSorted((one, other) => one - other);
  const percentile = (share: number): number => round(sorted[Math.ceil(share * sorted.length) - 1] ?? NaN);
  const busy = (counter: string): number => Math.round(((after(counter) - before.metrics(counter)) / seconds) * 100);
  const report = {
    machine: `${availableParallelism()} cores, ${cpus()[0]?.model}, Node ${process.version}`,
    loadAverage: round(loadavg()[0] ?? 0),
    store: options.database ? 'PostgreSQL' : 'SQLite',
    rooms: options.rooms,
    sockets,
    actions: sorted.length,
    actionsPerSecond: round(sorted.length / seconds),
    gamesFinished: load.gamesFinished,
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
    maxMs: percentile(1),
    memoryMb: Math.round(memory / 1e6),
    serverCpuPercent: busy('process_cpu_seconds_total'),
    bot,
    botThinkingPercent: busy('arrakis_bot_seconds_total'),
    botUpdates: botUpdates() - before.botUpdates,
    refused: load.refusals.length,
    unanswered: load.unanswered,
    faults: after('arrakis_faults_total'),
  };
  const held = {
    [`p99 under ${TARGETS.p99Ms} ms`]: report.p99Ms < TARGETS.p99Ms,
    [`memory under ${mostMemoryMb} MB`]: report.memoryMb < mostMemoryMb,
    [`${options.rate} actions a second`]: report.actionsPerSecond >= options.rate * TARGETS.shareOfRate,
    'every socket stays open': sockets >= options.rooms * SEATS,
    'the bots play': report.botUpdates > 0,
    [`a bot is thinking ${TARGETS.botThinkingPercent}% of the time`]:
      report.botThinkingPercent >= TARGETS.botThinkingPercent,
    [`every action is accepted (${[...new Set(load.refusals)].join(', ')})`]: report.refused + report.unanswered === 0,
    'no faults': report.faults === 0,
  };
  return { report, held };
}

/** Times a start and the two lists with a few slow games stored, and again with many. Leaves the server running. */
async function measureIdle(database: string): Promise<Outcome & { origin: string }> {
  const first = await startServer(database);
  const { room, players } = await startSlowGame(first.origin);
  const cookie = players[0]?.headers ?? {};
  await first.stop();
  await copyGame(database, room, OWN_GAMES - 1, true);
  await copyGame(database, room, FEW_GAMES - OWN_GAMES, false);
  const few = await startTimed(database, cookie);
  await few.server.stop();
  console.error(`Storing ${idleGames} slow games…`);
  await copyGame(database, room, idleGames - FEW_GAMES, false);
  const { server, timings } = await startTimed(database, cookie);

  const report: Record<string, unknown> = { idleGames, idleInMemory: timings.roomsInMemory };
  const held = { 'idle games stay out of memory': timings.roomsInMemory === 0 } as Record<string, boolean>;
  for (const name of ['startMs', 'roomListMs', 'myGamesMs'] as const) {
    report[name] = round(timings[name]);
    report[`${name}With${FEW_GAMES}`] = round(few.timings[name]);
    held[`${name} does not grow`] = timings[name] < few.timings[name] * NOISE.factor + NOISE.ms;
  }
  return { origin: server.origin, report, held };
}

const folder = mkdtempSync(join(tmpdir(), 'arrakis-load-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

const idle = await measureIdle(options.database ?? join(folder, 'rooms.sqlite'));
const busy = await measure(idle.origin);
const [report, held] = [
  { ...busy.report, ...idle.report },
  { ...busy.held, ...idle.held },
];
const missed = Object.keys(held).filter((target) => !held[target]);
if (options.json) console.log(JSON.stringify({ ...report, missed }));
else {
  for (const [name, value] of Object.entries(report)) console.log(`${name.padEnd(22)}${String(value)}`);
  console.log(missed.length > 0 ? `Missed: ${missed.join('; ')}` : 'Every target held.');
}
process.exit(missed.length > 0 ? 1 : 0);
