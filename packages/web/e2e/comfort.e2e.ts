import { expectReadableMap, PHONE } from './testing/access.js';
import { expect, test } from './testing/fixtures.js';
import { passEveryChance, Player, startSolo } from './testing/player.js';

const DUEL = { faction: 'Atreides', seed: 'comfort', rivals: ['harkonnen'], bot: 'passive' };

test('at 1280 by 800 a battle plan’s whole quote is in sight, and so are the top bar and the chronicle', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await startSolo(page, { ...DUEL, everything: true });
  await passEveryChance(page);
  const player = new Player(page, 'comfort', { timid: true });
  await player.playUntil('shipment/ship');
  await page.locator('g[data-location="carthag:11"]').first().click();
  await page.getByRole('button', { name: /^Ship 1 force/ }).click();
  await player.playUntil('plan/plan');
  await page
    .getByRole('button', { name: /Duncan Idaho$/ })
    .first()
    .click();

  for (const part of [
    page.locator('.top-bar h1'),
    page.getByLabel('Quote'),
    page.getByRole('button', { name: /^Submit plan/ }),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
    await part.hover({ trial: true });
  }
  expect((await page.locator('.chronicle-scroll').boundingBox())!.height).toBeGreaterThan(40);
});

test('on a phone a chapter opens at its heading, Back closes the rules, and the map’s names can be read', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await startSolo(page, DUEL);
  const table = page.url();
  await page.getByRole('button', { name: 'Rules' }).click();
  await page.getByRole('button', { name: 'Nexus cards' }).click();
  await expect(page.getByRole('heading', { name: 'Nexus cards' })).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(page.url()).toBe(table);

  await expectReadableMap(page, 'the whole map', [
    'arrakeen',
    'carthag',
    'sietch-tabr',
    'habbanya-sietch',
    'tueks-sietch',
  ]);
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await expectReadableMap(page, 'zoomed in', ['polar-sink']);

  // A dialog that was closed by its button leaves no dead step behind.
  await page.getByRole('button', { name: 'Rules' }).click();
  await page.getByRole('button', { name: 'Close' }).click();
  await page.evaluate(() => history.back());
  await expect(page.getByRole('heading', { name: 'Play against bots' })).toBeVisible();
});

test('offline before the app is kept, the rules say that they cannot be loaded, and the game stays', async ({
  page,
  context,
  faults,
}) => {
  await startSolo(page, DUEL);
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Rules' }).click();
  await expect(page.getByRole('dialog')).toContainText('could not be loaded');
  await page.getByRole('button', { name: 'Close' }).click();
  await new Player(page, 'offline', { timid: true }).playUntil('shipment/ship');
  // The browser and React each log the failed download.
  expect(faults.splice(0).filter((fault) => !/ERR_INTERNET_DISCONNECTED|Failed to fetch/.test(fault))).toEqual([]);
});
