import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FactionId, GameState } from '@arrakis/engine';
import type { Move } from '@arrakis/table';
import { build } from 'esbuild';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { DEFAULT_LIMITS } from '../limits.js';
import {
  createRoomSchema,
  DEFAULT_ORDERS,
  paths,
  type CreateRoom,
  type Credentials,
  type Orders,
  type Settings,
} from '@arrakis/table/protocol';
import { nextChore } from '../rooms/chores.js';
import { Draft } from '../rooms/draft.js';
import { effectsOfNew } from '../rooms/effects.js';
import { newRoom } from '../rooms/lobby.js';
import { begin } from '../rooms/match.js';
import { admit } from '../rooms/people.js';
import { newRow } from '../rooms/snapshot.js';
import { startServer, type ServerOptions } from '../server.js';
import { Store } from '../store/store.js';
import { Player } from './player.js';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const UNLIMITED = 1_000_000;

export const ALWAYS_ASK: Orders = {
  ...DEFAULT_ORDERS,
  openWindows: 'ask',
  karamaWindows: 'ask',
  onlyWhenAble: true,
  claimCharity: false,
};

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'arrakis-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const scratchDatabase = (): string => join(scratchFolder(), 'rooms.sqlite');

export async function withStore<T>(database: string, use: (store: Store) => Promise<T>): Promise<T> {
  const store = await Store.open(database, pino({ level: 'silent' }));
  return use(store).finally(() => store.close());
}

export function storedMoves(database: string, room: string): Promise<Move[]> {
  return withStore(database, async (store) => {
    const { epoch } = (await store.read(room))!;
    return (await store.moves(room, epoch, 0, UNLIMITED)).map((json) => JSON.parse(json));
  });
}

/** A running server as its clients see it. Everything it opens is closed when the test ends. */
export class Site {
  /** The body of every response. */
  readonly responses: string[] = [];

  constructor(
    readonly url: string,
    readonly log: () => string,
    readonly stop: (signal?: NodeJS.Signals) => Promise<unknown>,
  ) {}

  get port(): number {
    return Number(new URL(this.url).port);
  }

  async call(
    path: string,
    {
      body,
      secret,
      headers,
      method,
    }: { method?: string; body?: unknown; secret?: string; headers?: Record<string, string> } = {},
  ) {
    const response = await fetch(this.url + path, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      body: typeof body === 'string' ? body : JSON.stringify(body),
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(secret && { authorization: `Bearer ${secret}` }),
        ...headers,
      },
    });
    const text = await response.text();
    this.responses.push(text);
    const json = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }

  create(body: CreateRoom = {}): Promise<Credentials> {
    return this.created(paths.rooms, body);
  }

  join(room: string, name: string, faction?: FactionId): Promise<Credentials> {
    return this.created(paths.members(room), { name, faction });
  }

  async connect({
    room,
    secret,
    headers,
  }: {
    room: string;
    secret?: string;
    headers?: Record<string, string>;
  }): Promise<Player> {
    const player = await Player.connect(this.url, room, secret, headers);
    onTestFinished(() => player.close());
    return player;
  }

  async seat({ room, secrets }: SeededRoom): Promise<Record<FactionId, Player>> {
    const players = {} as Record<FactionId, Player>;
    for (const [seat, secret] of Object.entries(secrets))
      players[seat as FactionId] = await this.connect({ room, secret });
    const refused = Object.values(players).find(({ state }) => state.problem);
    if (refused) throw new Error(`${refused.state.problem!.message}\n${this.log()}`);
    return players;
  }

  private async created(path: string, body: unknown): Promise<Credentials> {
    const { status, json, text } = await this.call(path, { body });
    if (status !== 201) throw new Error(text);
    return json;
  }
}

/** A server in this process. */
export async function serve(options: ServerOptions = {}): Promise<Site> {
  let log = '';
  const server = await startServer({
    port: 0,
    database: ':memory:',
    seed: 'a test seed',
    log: pino({ level: 'trace' }, { write: (line: string) => void (log += line) }),
    ...options,
    limits: { requestRate: UNLIMITED, talkRate: UNLIMITED, signUpsPerHour: UNLIMITED, ...options.limits },
  });
  onTestFinished(() => server.close());
  return new Site(server.url, () => log, server.close);
}

/** The built `arrakis-server` as one file, which starts much sooner, for a test that starts it again and again. */
export async function bundleServer(): Promise<string> {
  // As deep in the package as the modules that find the bots' worker and the web client by their own place.
  const outfile = fileURLToPath(new URL(`../../node_modules/.cache/cli-${process.pid}.mjs`, import.meta.url));
  await build({
    entryPoints: [CLI],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['@photostructure/sqlite', 'piscina', '@arrakis/sim'],
    banner: { js: `const require = (await import('node:module')).createRequire(import.meta.url);` },
  });
  onTestFinished(() => rmSync(outfile));
  return outfile;
}

/** The built `arrakis-server` as a process of its own. Stopping it gives its exit code. */
export async function spawnServer(database: string, port = 0, program = CLI, more: string[] = []): Promise<Site> {
  const flags = ['--port', port, '--database', database, '--request-rate', UNLIMITED, '--seed', 'a test seed'];
  const child = spawn(process.execPath, [program, ...flags.map(String), ...more]);
  let log = '';
  child.stderr.on('data', (data) => (log += data));
  const exited = once(child, 'close');
  const stop = async (signal: NodeJS.Signals = 'SIGKILL'): Promise<unknown> => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(async () => void (await stop()));
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(`The server did not start: ${log}`);
  return new Site(url, () => log, stop);
}

interface SeededRoom {
  room: string;
  secrets: Partial<Record<FactionId, string>>;
}

interface Seating {
  /** The seats that people hold. By default all. */
  people?: readonly FactionId[];
  /** Whether the room's host is one more member, who only watches. */
  seatlessHost?: boolean;
  /** The ids of the accounts that hold seats. */
  accounts?: Partial<Record<FactionId, string>>;
  bot?: string;
  orders?: Partial<Orders>;
  settings?: Partial<Settings>;
}

/** Stores a room whose game stands at `state`. Its people have asked to be asked everything. */
export function seedRoom(database: string, state: GameState, seating: Seating = {}): Promise<SeededRoom> {
  const { config } = state.table;
  const { people = config.factions, bot = 'random', orders } = seating;
  const { rules, factions, modules, turns } = config;
  const settings = { rules, factions, modules, turns, paceMs: 0, windowSeconds: 600, ...seating.settings };
  const request = createRoomSchema.parse({ name: people[0], faction: people[0] ?? null, bot, settings });
  const { record, credentials } = newRoom(request, DEFAULT_LIMITS, undefined, [bot]);
  const secrets = Object.fromEntries(
    people.map((seat, index) => [seat, (index === 0 ? credentials : admit(record, DEFAULT_LIMITS, seat, seat)).secret]),
  );
  if (seating.seatlessHost) record.host = admit(record, DEFAULT_LIMITS, 'Host', null).member;
  for (const person of record.people) person.account = seating.accounts?.[person.seat!];
  for (const person of record.people) person.orders = { ...ALWAYS_ASK, ...orders };
  const lobby = { version: 0, creator: 'test', record, game: null, openGame: null };
  const draft = new Draft(lobby, DEFAULT_LIMITS, Date.now(), async () => []);
  begin(draft, config, 'a test seed', state);
  return withStore(database, async (store) => {
    await store.insert(newRow(record, 'test', Date.now()), effectsOfNew(record, Date.now()));
    await store.commit(draft.toWrite(nextChore(draft)?.at ?? null));
    return { room: record.id, secrets };
  });
}

/** A server with one room at `state`, and its people connected. */
export async function tableAt(state: GameState, seating?: Seating) {
  const database = scratchDatabase();
  const seeded = await seedRoom(database, state, seating);
  const site = await serve({ database });
  return { ...seeded, site, database, players: await site.seat(seeded) };
}
