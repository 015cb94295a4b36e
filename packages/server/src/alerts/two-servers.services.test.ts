import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addWebhook, seedAuction, serveAlerts, SOON } from '../testing/alerts.js';
import { startPostgres } from '../testing/postgres.js';
import { scratchDatabase } from '../testing/site.js';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.stop());

describe.each([
  ['SQLite', async () => scratchDatabase()],
  ['PostgreSQL', () => postgres.newDatabase()],
])('two servers on %s', (_name, newDatabase) => {
  test('send each alert once, and none to someone who is looking at the other', async () => {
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
});
