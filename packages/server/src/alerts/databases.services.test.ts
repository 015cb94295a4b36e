import { expect, test } from 'vitest';
import { accountPaths, alertsPath, LISTINGS_PATH, paths } from '@arrakis/table/protocol';
import { addWebhook, seedAuction, serveAlerts, SOON } from '../testing/alerts.js';
import { onEachDatabase } from '../testing/databases.js';
import { signUp } from '../testing/accounts.js';

onEachDatabase((newDatabase) => {
  test('two servers send each alert once, and none to someone who is looking at the other', async () => {
    const database = await newDatabase();
    const options = { database, limits: { alertDelaySeconds: 2 } };
    const [one, other] = [await serveAlerts(options), await serveAlerts(options)];
    const tables = [];
    for (let index = 0; index < 8; index++) {
      const { atreides, harkonnen } = await seedAuction(database);
      const hook = await addWebhook(one, harkonnen);
      const looker = index === 0 ? await other.connect(harkonnen) : null;
      await (await one.connect(atreides)).act({ type: 'bid', amount: 1 });
      tables.push({ hook, looker });
    }
    const counts = () => tables.map(({ hook }) => hook.alerts().length);
    await expect.poll(counts, SOON).toEqual([0, 1, 1, 1, 1, 1, 1, 1]);
    tables[0]!.looker!.close();
    await expect.poll(() => counts()[0], SOON).toBe(1);
    await Promise.all([one.stop(), other.stop()]);
    expect(counts()).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);
  });

  test('a guest’s channels become the account’s on signing up', async () => {
    const database = await newDatabase();
    const site = await serveAlerts({ database });
    const { room, atreides, harkonnen } = await seedAuction(database);
    const hook = await addWebhook(site, harkonnen);
    const { headers } = await signUp(site, 'Feyd');
    const { member } = (await site.call(paths.state(room), harkonnen)).json.you;
    await site.call(accountPaths.claim(room), { headers, body: { member, secret: harkonnen.secret } });
    expect((await site.call(alertsPath(), { headers })).json.channels).toMatchObject([{ id: hook.id }]);
    await (await site.connect(atreides)).act({ type: 'bid', amount: 1 });
    await expect.poll(hook.alerts, SOON).toMatchObject([{ kind: 'turn' }]);
  });

  test('the list of rooms goes on after a page', async () => {
    const site = await serveAlerts({ database: await newDatabase(), limits: { roomsPerClient: 31 } });
    for (let made = 0; made < 31; made++) await site.create({ listed: true });
    const { next } = (await site.call(LISTINGS_PATH)).json;
    expect((await site.call(`${LISTINGS_PATH}?after=${next}`)).json.listings).toHaveLength(1);
  });
});
