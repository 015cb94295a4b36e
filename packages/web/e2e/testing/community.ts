// For tests of several people on a server of their own, on each kind of database.
import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { startPostgres } from '../../../server/src/testing/postgres.js';
import { freePort, Server, watchForFaults } from './fixtures.js';

export const DATABASES = ['SQLite', 'PostgreSQL'] as const;

interface Fixtures {
  database: (typeof DATABASES)[number];
  server: Server;
  /** Another browser, which has never been here. */
  newcomer(options?: BrowserContextOptions): Promise<Page>;
}

/** Choose the database with `test.use({ database })`. Its server alerts at once, and may call loopback. */
export const test = base.extend<Fixtures>({
  database: ['SQLite', { option: true }],
  server: async ({ database }, use) => {
    const postgres = database === 'PostgreSQL' ? await startPostgres() : null;
    const flags = ['--allow-alerts-to', '127.0.0.1', '--alert-delay-seconds', '1', '--alert-gap-seconds', '1'];
    const server = new Server(await freePort());
    if (postgres) server.database = await postgres.newDatabase();
    try {
      await server.start(...flags);
      await use(server);
    } finally {
      await server.kill();
      await postgres?.stop();
      rmSync(server.folder, { recursive: true });
    }
  },
  baseURL: ({ server }, use) => use(server.url),
  newcomer: async ({ browser, server }, use) => {
    const people: { page: Page; faults: string[] }[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      people.push({ page, faults: watchForFaults(page, server.url) });
      return page;
    });
    const faults = people.flatMap((each) => each.faults);
    for (const { page } of people) await page.context().close();
    expect(faults).toEqual([]);
  },
});
