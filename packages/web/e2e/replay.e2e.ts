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
