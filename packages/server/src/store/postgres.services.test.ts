import { afterAll, beforeAll, expect, test } from 'vitest';
import { query, startPostgres } from '../testing/postgres.js';
import { serve } from '../testing/site.js';
import { storageSuite } from '../testing/storage-suite.js';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => void (postgres = await startPostgres()), 120_000);
afterAll(() => postgres?.stop(), 120_000);

storageSuite({
  newDatabase: () => postgres.newDatabase(),
  query,
  async checkIntegrity(url) {
    await query(url, 'create extension amcheck');
    for (const table of ['rooms', 'moves', 'chat', 'requests']) {
      expect(await query(url, `select * from verify_heapam('${table}')`)).toEqual([]);
      await query(url, `select bt_index_check(indexrelid, true) from pg_index where indrelid = '${table}'::regclass`);
    }
  },
});

test('servers that start together on an empty database tell each other who is online and what is said', async () => {
  const database = await postgres.newDatabase();
  const [one, other] = await Promise.all([serve({ database }), serve({ database })]);
  const created = await one.create();
  const host = await one.connect(created);
  const guest = await other.connect(await other.join(created.room, 'Guest'));
  for (const player of [host, guest])
    await player.until(({ room }) => room!.members.filter(({ online }) => online).length === 2);
  await host.must({ type: 'chat', text: 'Welcome' });
  await guest.until(({ chat }) => chat[0]?.text === 'Welcome');
  guest.close();
  await host.until(({ room }) => !room!.members[1]!.online);
});

test('a server whose connections are all cut listens again and carries on', async () => {
  const database = await postgres.newDatabase();
  const [one, other] = [await serve({ database }), await serve({ database })];
  const created = await one.create();
  const host = await one.connect(created);
  const watcher = await other.connect({ room: created.room });
  const sessions = 'from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';
  await query(database, `select pg_terminate_backend(pid, 5000) ${sessions}`);
  const count = (log: string): number => log.split('Lost the database’s notifications').length - 1;
  for (const site of [one, other]) await expect.poll(() => count(site.log())).toBeGreaterThan(0);
  await expect
    .poll(() => query(database, `select pid ${sessions} and query like 'listen%'`), { timeout: 30_000 })
    .toHaveLength(2);
  await host.must({ type: 'chat', text: 'Still here' });
  await watcher.until(({ chat }) => chat[0]?.text === 'Still here');
});

test('an address that cannot be opened is refused without repeating its password', async () => {
  const database = (await postgres.newDatabase()).replace('arrakis@', 'arrakis:hunter2@') + '_missing';
  await expect(serve({ database })).rejects.toThrow(
    /^Cannot open the PostgreSQL database: database "\w+" does not exist$/,
  );
});
