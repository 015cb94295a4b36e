import { test as base, expect, type Page } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { built, freePort, Server } from './testing/fixtures.js';
import { Player, startSolo } from './testing/player.js';

/** A server of the test's own, with a copy of the build that it may change. */
const test = base.extend<{ host: { server: Server; web: string } }>({
  host: async ({ browserName: _ }, use) => {
    const server = new Server(await freePort());
    const web = join(server.folder, 'web');
    cpSync(built('web/dist'), web, { recursive: true });
    await server.start('--web', web);
    await use({ server, web });
    await server.kill();
    rmSync(server.folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.server.url),
  serviceWorkers: 'allow',
});

async function install(page: Page) {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

const keptPaths = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

const entryOf = (page: Page) => page.locator('script[type="module"]').getAttribute('src');

const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' });

const nextName = (script: string) => script.replace(/\.js$/, '-next.js');

/** Makes another build of the same code, by giving every script a new name and the page a new revision. */
function upgrade(web: string) {
  const scripts = readdirSync(join(web, 'assets')).filter((name) => name.endsWith('.js'));
  for (const name of scripts) renameSync(join(web, 'assets', name), join(web, 'assets', nextName(name)));
  for (const path of filesIn(web).filter((file) => /\.(js|html)$/.test(file))) {
    const text = scripts.reduce(
      (old, name) => old.replaceAll(name, nextName(name)),
      readFileSync(join(web, path), 'utf8'),
    );
    writeFileSync(join(web, path), text.replace('offline",revision:"', '$&next'));
  }
}

test('the app can be installed, and with the network off it plays, teaches, opens the rules and a save of 0.1.0', async ({
  page,
  context,
  host,
}) => {
  const thrown: Error[] = [];
  page.on('pageerror', (error) => thrown.push(error));
  await install(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // Every test runs in a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const manifest = JSON.parse((await browser.send('Page.getAppManifest')).data!) as { icons: { src: string }[] };
  expect(await keptPaths(page)).toEqual(expect.arrayContaining(manifest.icons.map(({ src }) => `/${src}`)));

  await browser.send('Network.clearBrowserCache');
  await host.server.kill();
  await context.setOffline(true);

  await startSolo(page, { faction: 'Emperor', seed: 'offline', rivals: ['guild'] });
  await new Player(page, 'offline', { timid: true }).playUntil('shipment/ship');
  await page.getByRole('button', { name: 'Rules' }).click();
  await page.getByRole('searchbox', { name: 'Search the rules' }).fill('lasgun shield explosion');
  await expect(page.getByRole('dialog')).toContainText('BATTLE-23');

  await page.goto('/#/learn/battle/1');
  await expect(page.locator('#decision')).toHaveAttribute('data-decision', 'plan/plan');
  await page.goto('/#/puzzles');
  await page.locator('.puzzle-tile').first().click();
  await expect(page.locator('#decision')).toHaveAttribute('data-required', 'true');

  const old = JSON.parse(readFileSync(built('web/src/sources/solo/fixtures/save-1.json'), 'utf8')) as { id: string };
  await page.evaluate(async (save) => {
    const opening = indexedDB.open('arrakis');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('solo-games', 'readwrite');
    writing.objectStore('solo-games').put(save, save.id);
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, old);
  await page.goto('/');
  await page.getByRole('link', { name: /Ecaz/ }).click();
  await expect(page.locator('.table')).toHaveAttribute('data-turn', '2');
  expect(thrown).toEqual([]);
});

test('an upgrade reaches an open room and then the offline copy, and nothing but the build is ever kept', async ({
  page,
  host: { server, web },
}) => {
  await install(page);
  await page.getByRole('button', { name: 'Play with friends' }).click();
  await page.getByLabel('Invitation link').waitFor();
  await page.evaluate(() => fetch('/api/openapi.json'));

  await server.kill();
  const next = nextName((await entryOf(page))!);
  upgrade(web);
  await server.start('--web', web);
  await expect(page.locator('script[type="module"]')).toHaveAttribute('src', next);
  await page.getByLabel('Invitation link').waitFor();

  const build = filesIn(web).map((path) => `/${path}`);
  await expect.poll(() => keptPaths(page)).toContain(next);
  await expect.poll(async () => (await keptPaths(page)).filter((path) => !build.includes(path))).toEqual([]);

  await server.kill();
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Learn to play' })).toBeVisible();
  expect(await entryOf(page)).toBe(next);
  await expect(page.evaluate(() => fetch('/api/openapi.json'))).rejects.toThrow('Failed to fetch');
});
