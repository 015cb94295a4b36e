import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { LISTINGS_PATH, type Listings } from '@arrakis/table/protocol';
import { codeOf } from '../testing/player.js';
import { scratchDatabase, serve, withStore, type Site } from '../testing/site.js';
import { readListings } from './listings.js';

const listed = async (site: Site, query = ''): Promise<Listings> => (await site.call(LISTINGS_PATH + query)).json;

test('a room is private until its host lists it, and its listing follows its seats', async () => {
  const site = await serve();
  const factions = ['atreides', 'harkonnen'] as const;
  const created = await site.create({ name: 'Leto', settings: { pace: 'day', factions: [...factions] } });
  const [host, guest] = [await site.connect(created), await site.connect(await site.join(created.room, 'Feyd'))];
  expect(codeOf(await guest.send({ type: 'list', listed: true }))).toBe('not-the-host');
  expect((await listed(site)).listings).toEqual([]);

  await host.must({ type: 'list', listed: true });
  expect((await listed(site, '?pace=day')).listings).toEqual([
    {
      room: created.room,
      status: 'lobby',
      host: 'Leto',
      settings: host.state.room!.settings,
      turn: null,
      players: [{ name: 'Leto', faction: 'atreides', bot: false }],
      openSeats: ['harkonnen'],
    },
  ]);
  expect((await listed(site, '?pace=live')).listings).toEqual([]);

  await guest.must({ type: 'sit', faction: 'harkonnen' });
  await guest.must({ type: 'ready', ready: true });
  await host.must({ type: 'start' });
  expect((await listed(site)).listings).toEqual([]);
  expect((await listed(site, '?show=full')).listings).toMatchObject([{ status: 'playing', openSeats: [] }]);

  await guest.must({ type: 'offer-seat' });
  expect((await listed(site)).listings).toMatchObject([{ status: 'playing', openSeats: ['harkonnen'] }]);
  await host.must({ type: 'list', listed: false });
  expect([(await listed(site)).listings, (await listed(site, '?show=full')).listings]).toEqual([[], []]);
});

test('the list comes in pages, each read from an index in its order', async () => {
  const database = scratchDatabase();
  const site = await serve({ database, limits: { roomsPerClient: 100 } });
  const rooms = await Promise.all(Array.from({ length: 35 }, () => site.create({ listed: true })));
  const first = await listed(site);
  const second = await listed(site, `?after=${first.next}`);
  expect([first.listings.length, second.next]).toEqual([30, null]);
  const found = [...first.listings, ...second.listings].map(({ room }) => room);
  expect(found.sort()).toEqual(rooms.map(({ room }) => room).sort());
  expect((await site.call(`${LISTINGS_PATH}?after=soon`)).status).toBe(400);

  for (const pace of [undefined, 'day' as const]) {
    const plan = await withStore(database, (store) =>
      store.query(async (db) => {
        let text = '';
        const spy = db.withPlugin({
          transformQuery: ({ node, queryId }) => ((text = db.getExecutor().compileQuery(node, queryId).sql), node),
          transformResult: async ({ result }) => result,
        });
        await readListings(spy, { show: 'open', pace, after: first.next! });
        return (await sql<{ detail: string }>`explain query plan ${sql.raw(text)}`.execute(db)).rows;
      }),
    );
    expect(plan.map(({ detail }) => detail)).toEqual([expect.stringMatching(/^SEARCH listings USING INDEX/)]);
  }
});
