// Slow games that wait in the database, and what must not slow down as they grow in number.
import { randomBytes } from 'node:crypto';
import { FACTION_IDS, legalModules } from '@arrakis/engine';
import { accountPaths, paths, type Account, type CreateRoom, type Credentials } from '@arrakis/table/protocol';
import type {} from '../../packages/server/dist/accounts/memberships.js';
import type {} from '../../packages/server/dist/listings/listings.js';
import { openLog } from '../../packages/server/dist/log.js';
import { Store } from '../../packages/server/dist/store/store.js';
import { readMetrics, startServer, type Server } from './server.js';
import { post } from './table.js';

/** How many of the games the account whose list is timed has a seat in. */
export const OWN_GAMES = 20;
const GAMES_OF_AN_ACCOUNT = 10;
const COPIES_AT_ONCE = 100;
const TIMED_REQUESTS = 41;

interface Player extends Pick<Account, 'id' | 'name'> {
  headers: { cookie: string };
}

async function signUp(origin: string, name: string): Promise<Player> {
  const body = JSON.stringify({ name, password: 'a password for the load test' });
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(origin + accountPaths.signUp, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(await response.text());
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  return { id: ((await response.json()) as Account).id, name, headers: { cookie: cookies.join('; ') } };
}

/** A listed game of six accounts that has just begun, at three days a move. */
export async function startSlowGame(origin: string): Promise<{ room: string; players: Player[] }> {
  const factions = FACTION_IDS.slice(0, 6);
  const players = await Promise.all(factions.map((_, index) => signUp(origin, `Player${index}`)));
  const settings: CreateRoom['settings'] = {
    rules: 'advanced',
    factions,
    modules: legalModules('advanced'),
    pace: 'three-days',
  };
  const send = ({ room, secret }: Credentials, command: object): Promise<unknown> =>
    post(origin, paths.commands(room), { id: 'only', command }, { authorization: `Bearer ${secret}` });
  const host = await post(origin, paths.rooms, { settings, listed: true }, players[0]?.headers);
  for (const [index, { name, headers }] of [...players.entries()].slice(1)) {
    const joined = await post(origin, paths.members(host.room), { name, faction: factions[index] }, headers);
    await send(joined, { type: 'ready', ready: true });
  }
  await send(host, { type: 'start' });
  return { room: host.room, players };
}

/** Stores copies of a game with all its rows, each under an id of its own. Unless `sharesPlayers`, others play them. */
export async function copyGame(database: string, room: string, copies: number, sharesPlayers: boolean): Promise<void> {
  const store = await Store.open(database, openLog('error').log);
  const original = await store.query(async (db) => ({
    rooms: await db.selectFrom('rooms').selectAll().where('id', '=', room).execute(),
    moves: await db.selectFrom('moves').selectAll().where('room', '=', room).execute(),
    memberships: await db.selectFrom('memberships').selectAll().where('room', '=', room).execute(),
    listings: await db.selectFrom('listings').selectAll().where('room', '=', room).execute(),
  }));
  const json = JSON.stringify(original);
  const copyOf = (serial: number): typeof original => {
    let copy = json.replaceAll(room, randomBytes(room.length / 2).toString('hex'));
    for (const { account } of sharesPlayers ? [] : original.memberships)
      copy = copy.replaceAll(account, `${account}-${Math.floor(serial / GAMES_OF_AN_ACCOUNT)}`);
    const rows = JSON.parse(copy) as typeof original;
    for (const row of rows.rooms) row.creator = `client ${serial}`;
    return rows;
  };
  for (let made = 0; made < copies; made += COPIES_AT_ONCE) {
    const batch = Array.from({ length: Math.min(COPIES_AT_ONCE, copies - made) }, (_, index) => copyOf(made + index));
    await store.transaction(async (db) => {
      for (const table of ['rooms', 'moves', 'memberships', 'listings'] as const)
        await db
          .insertInto(table)
          .values(batch.flatMap((rows): object[] => rows[table]) as never)
          .execute();
    });
  }
  await store.close();
}

async function medianMs(url: string, headers: Record<string, string>, list: string): Promise<number> {
  const times: number[] = [];
  while (times.length < TIMED_REQUESTS) {
    const began = performance.now();
    const body = (await (await fetch(url, { headers })).json()) as Record<string, unknown[] | undefined>;
    times.push(performance.now() - began);
    if ((body[list]?.length ?? 0) < OWN_GAMES) throw new Error(`${url} gave ${JSON.stringify(body).slice(0, 200)}`);
  }
  return times.sort((one, other) => one - other)[Math.floor(TIMED_REQUESTS / 2)] ?? NaN;
}

export interface Timings {
  /** Until `/healthz` answers. */
  startMs: number;
  roomListMs: number;
  myGamesMs: number;
  roomsInMemory: number;
}

export async function startTimed(
  database: string,
  cookie: Record<string, string>,
): Promise<{ server: Server; timings: Timings }> {
  const began = performance.now();
  const server = await startServer(database);
  const { origin } = server;
  await fetch(`${origin}/healthz`);
  const timings = {
    startMs: performance.now() - began,
    roomListMs: await medianMs(`${origin}/api/listings?show=full`, {}, 'listings'),
    myGamesMs: await medianMs(`${origin}/api/account/games`, cookie, 'games'),
    roomsInMemory: (await readMetrics(origin))('arrakis_rooms_loaded'),
  };
  return { server, timings };
}
