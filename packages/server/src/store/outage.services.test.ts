import { Game } from '@arrakis/engine';
import { paths } from '@arrakis/table/protocol';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BASE_TABLE } from '@arrakis/table/testing';
import type { Player } from '../testing/player.js';
import { query, startPostgres } from '../testing/postgres.js';
import { SilentProxy } from '../testing/proxy.js';
import { seedRoom, serve, spawnServer, storedMoves, withStore, type Site } from '../testing/site.js';
import type { News } from './peers.js';

/** The promise in docs/hosting.md. */
const PROMISED = { timeout: 30_000, interval: 100 };

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => void (postgres = await startPostgres()), 120_000);
afterAll(() => postgres?.stop(), 120_000);

const healthOf = async (site: Site) => (await site.call('/healthz')).status;

/** A server that reaches its database through a proxy, with a table of people who play on as fast as they can. */
async function busyTable() {
  const database = await postgres.newDatabase();
  const proxy = await SilentProxy.before(database);
  const seeded = await seedRoom(database, Game.create(BASE_TABLE, 'outage').state);
  const site = await spawnServer(proxy.url);
  const players: Player[] = Object.values(await site.seat(seeded));
  const acknowledged = players.map((): unknown[] => []);
  const refusals: unknown[] = [];
  const stops = players.map((player, index) => {
    let draws = index;
    const random = () => (++draws * 0.618034) % 1;
    return player.autoplay(random, (reply, action) => (reply.ok ? acknowledged[index]! : refusals).push(action));
  });
  const moves = () => acknowledged.flat().length;
  await expect.poll(moves, PROMISED).toBeGreaterThan(3);

  async function expectEachMoveStoredOnce() {
    for (const stop of stops) stop();
    const sure = structuredClone(acknowledged);
    const stored = await storedMoves(database, seeded.room);
    for (const [index, player] of players.entries()) {
      const own = stored.flatMap(({ act }) => (act?.seat === player.state.you!.seat ? [act.action] : []));
      expect(own.slice(0, sure[index]!.length)).toEqual(sure[index]);
    }
    expect(refusals).toEqual([]);
  }
  return { proxy, site, moves, expectEachMoveStoredOnce };
}

test('when the open connections fall silent, the server says 503, plays on by itself and loses no move', async () => {
  const { proxy, site, moves, expectEachMoveStoredOnce } = await busyTable();
  // Several at once, so that the pool has idle connections to fall silent too.
  await Promise.all(Array.from({ length: 8 }, () => healthOf(site)));
  proxy.silence();
  const before = moves();
  const [creation, health] = await Promise.all([site.call(paths.rooms, { body: {} }), healthOf(site)]);
  expect([creation.status, creation.json.error.code, health]).toEqual([503, 'no-database', 503]);
  expect(creation.headers.get('retry-after')).toBe('1');

  await expect.poll(moves, PROMISED).toBeGreaterThan(before + 10);
  expect(await healthOf(site)).toBe(200);
  await site.create();
  await expectEachMoveStoredOnce();
  expect(site.log()).toMatch(/silent for 5 s.*The database does not answer[^]*The database works again/);
  expect(site.log()).not.toContain('A request failed');
});

test('while no connection works the server keeps saying 503, and SIGTERM ends it cleanly', async () => {
  const { proxy, site, expectEachMoveStoredOnce } = await busyTable();
  proxy.down = true;
  proxy.silence();
  expect(await healthOf(site)).toBe(503);
  const creations = await Promise.all(Array.from({ length: 30 }, () => site.call(paths.rooms, { body: {} })));
  expect(new Set(creations.map(({ status }) => status))).toEqual(new Set([503]));
  expect(await site.stop('SIGTERM')).toBe(0);
  await expectEachMoveStoredOnce();
});

test('SIGTERM ends a server that has yet to notice the silence', async () => {
  const { proxy, site, expectEachMoveStoredOnce } = await busyTable();
  await proxy.silenceAt('commit', { delivered: false });
  expect(await site.stop('SIGTERM')).toBe(0);
  await expectEachMoveStoredOnce();
});

test.for([
  ['is made, but its answer is lost', true],
  ['is lost, and leaves the room locked', false],
] as const)('a commit that %s counts once when the client sends it again', async ([, delivered]) => {
  const database = await postgres.newDatabase();
  const proxy = await SilentProxy.before(database);
  const site = await spawnServer(proxy.url);
  const created = await site.create();
  const [host, watcher] = [await site.connect(created), await site.connect({ room: created.room })];
  const silenced = proxy.silenceAt('commit', { delivered });
  const reply = host.send({ type: 'chat', text: 'Said once' });
  await silenced;
  await expect.poll(() => query(database, 'select seq from chat')).toHaveLength(delivered ? 1 : 0);
  await expect.poll(() => watcher.state.chat, PROMISED).toHaveLength(1);
  expect(await reply).toEqual({ ok: true });
  expect(await query(database, 'select seq from chat')).toHaveLength(1);
});

test('a server whose listening connection alone falls silent listens again', async () => {
  const database = await postgres.newDatabase();
  const proxy = await SilentProxy.before(database);
  const [deaf, other] = [await spawnServer(proxy.url), await serve({ database })];
  const created = await other.create();
  const watcher = await deaf.connect({ room: created.room });
  proxy.silence('listen arrakis');
  await expect.poll(() => deaf.log(), PROMISED).toContain('Lost the database’s notifications');
  // Who is online is stored nowhere, so only a notification can tell of it.
  const host = await other.connect(created);
  await expect
    .poll(async () => {
      await host.reconnected();
      return watcher.state.room!.members[0]!.online;
    }, PROMISED)
    .toBe(true);
});

test('a database that has become read-only is ill health until it takes writes again', async () => {
  const database = await postgres.newDatabase();
  const site = await spawnServer(database);
  const created = await site.create();
  const name = new URL(database).pathname.slice(1);
  const admin = new URL('postgres', database).href;
  await query(admin, `alter database ${name} set default_transaction_read_only = on`);
  await query(admin, `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
  await expect.poll(async () => (await site.call(paths.rooms, { body: {} })).text, PROMISED).toContain('written to');
  expect([await healthOf(site), (await site.call(paths.room(created.room))).status]).toEqual([503, 200]);
  await query(admin, `alter database ${name} reset default_transaction_read_only`);
  await expect.poll(() => healthOf(site), PROMISED).toBe(200);
  await site.create();
});

test('news too long for one notification arrives whole', async () => {
  const database = await postgres.newDatabase();
  const members = Array.from({ length: 2_000 }, (_, index) => `member-${index}`);
  const news: News = { type: 'online', room: 'crowded', peer: 'one', members };
  const heard: News[] = [];
  await withStore(database, (one) =>
    withStore(database, async (other) => {
      await one.peers.listen(() => undefined);
      await other.peers.listen((each) => heard.push(each));
      one.peers.tell(news);
      one.peers.tell({ type: 'changed', room: 'next' });
      await expect.poll(() => heard.at(-1), PROMISED).toEqual({ type: 'changed', room: 'next' });
    }),
  );
  expect(heard.slice(1, -1)).toEqual([news]);
});
