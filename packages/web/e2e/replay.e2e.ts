import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { built, expect, test } from './testing/fixtures.js';

const file = (text: string, encoding: BufferEncoding = 'utf8') => ({
  name: 'game.json',
  mimeType: 'application/json',
  buffer: Buffer.from(text, encoding),
});

test('a farm replay opens and scrubs, and a broken or newer file gets a clear message', async ({ page, server }) => {
  const folder = join(server.folder, 'replays');
  const table = ['--factions', 'base', '--rules', 'advanced', '--modules', 'all', '--bots', 'easy', '--seed', 'web'];
  execFileSync(
    process.execPath,
    [built('sim/dist/cli.js'), 'run', '--games', '1', '--workers', '1', ...table, '--replays', folder],
    { stdio: 'pipe' },
  );
  const text = readFileSync(join(folder, readdirSync(folder)[0]!), 'utf8');

  await page.goto('/');
  await page.getByRole('link', { name: 'Watch a replay' }).click();
  const chooser = page.locator('input[type="file"]');
  await chooser.setInputFiles(file(text.slice(0, 500)));
  await expect(page.getByRole('alert')).toContainText(/cannot be opened.*JSON/);
  await chooser.setInputFiles(file(JSON.stringify({ ...JSON.parse(text), format: 99 })));
  await expect(page.getByRole('alert')).toContainText(/cannot be opened.*99/);
  await chooser.setInputFiles(file(JSON.stringify({ ...JSON.parse(text), rulesVersion: 99 })));
  await expect(page.getByRole('alert')).toContainText('newer rules');

  await chooser.setInputFiles(file(`\ufeff${text}`, 'utf16le'));
  await expect(page.locator('.table')).toHaveAttribute('data-phase', 'setup');
  await page.getByRole('button', { name: 'Next turn' }).click();
  await expect(page.locator('.table')).toHaveAttribute('data-turn', '1');
  await page.getByRole('tab', { name: 'Secrets' }).click();
  await expect(page.locator('.open-shield')).toHaveCount(6);

  await page.getByLabel('Seen as').selectOption('fremen');
  await expect(page.getByRole('region', { name: 'Behind your shield' })).toContainText('Stilgar');
  await expect(page.getByRole('tab', { name: 'Secrets' })).toHaveCount(0);

  const slider = page.getByRole('slider', { name: 'Position in the game' });
  await slider.press('End');
  await expect(page.getByRole('heading', { name: /^Victory for/ })).toBeVisible();
  await slider.press('ArrowLeft');
  await expect(page.getByRole('heading', { name: /^Victory for/ })).toHaveCount(0);
  await slider.press('Home');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(slider).not.toHaveValue('0');
});

test('a replay of other rules is shown from its recording', async ({ page }) => {
  const recorded = JSON.parse(readFileSync(built('table/src/recording/fixtures/recording-1.json'), 'utf8'));
  await page.goto('/');
  await page.getByRole('link', { name: 'Watch a replay' }).click();
  const text = JSON.stringify({ ...recorded, rulesVersion: 99, seed: 'other cards' });
  await page.locator('input[type="file"]').setInputFiles(file(text));
  await expect(page.getByText('shown as it was recorded')).toBeVisible();
  await page.getByLabel('Seen as').selectOption('ecaz');
  await page.getByRole('slider', { name: 'Position in the game' }).press('End');
  await expect(page.getByRole('heading', { name: 'Victory for Ecaz' })).toBeVisible();
  await page.getByRole('button', { name: 'See the result' }).click();
  await expect(page.getByRole('img', { name: /^strongholds, turn by turn/ })).toBeVisible();
});

test('the home page records a solo game of 0.1.0 that is never opened', async ({ page }) => {
  const old = JSON.parse(readFileSync(built('web/src/sources/solo/fixtures/save-1.json'), 'utf8'));
  const storedAfter = (save?: { id: string }) =>
    page.evaluate(
      ([id, given]) =>
        new Promise<{ moves?: { scene?: string }[] }>((resolve) => {
          const opening = indexedDB.open('arrakis');
          opening.onupgradeneeded = () => opening.result.createObjectStore('solo-games');
          opening.onsuccess = () => {
            const games = opening.result.transaction('solo-games', 'readwrite').objectStore('solo-games');
            if (given) games.put(given, id);
            const reading = games.get(id);
            games.transaction.oncomplete = () => resolve(reading.result);
          };
        }),
      [old.id, save] as const,
    );
  await page.goto('/');
  await storedAfter(old);
  await page.reload();
  const scenes = async () => (await storedAfter()).moves?.filter(({ scene }) => scene).length;
  await expect.poll(scenes).toBe(old.actions.length + 1);
});
