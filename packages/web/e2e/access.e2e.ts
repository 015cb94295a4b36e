import type { Locator, Page } from '@playwright/test';
import { DESKTOP, expectAccessible, expectFitForAPhone, expectReadableMap, PHONE } from './testing/access.js';
import { expect, test } from './testing/fixtures.js';
import { passEveryChance, Player, startSolo } from './testing/player.js';

for (const [device, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`every main screen is accessible on a ${device}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const check = async (screen: string) => {
      await expectAccessible(page, screen);
      if (device === 'phone') await expectFitForAPhone(page, screen);
    };
    await page.goto('/');
    await page.getByRole('heading', { name: 'Arrakis' }).waitFor();
    await check('home');
    await page.getByRole('button', { name: 'Play with friends' }).click();
    await page.getByLabel('Invitation link').waitFor();
    await check('lobby');
    await page.goto('/#/solo');
    await page.getByLabel('Seed').waitFor();
    await check('solo setup');

    const rivals = ['harkonnen', 'ixians', 'moritani', 'richese', 'bene-gesserit'];
    await startSolo(page, { faction: 'Ecaz', seed: 'access', everything: true, rivals, bot: 'passive' });
    const player = new Player(page, 'access', { timid: true });
    for (const wanted of ['bidding/bid', 'shipment/ship']) {
      await player.playUntil(wanted);
      await check(wanted);
      if (device === 'phone') await expectReadableMap(page, wanted);
    }
    const openers = {
      loyalty: page.getByRole('button', { name: /Ecaz Loyalty/ }),
      faction: page.locator('.seat').first(),
      card: page.locator('.hand button').first(),
      settings: page.getByRole('button', { name: 'Settings' }),
    };
    for (const [screen, opener] of Object.entries(openers)) {
      await opener.focus();
      await page.keyboard.press('Enter');
      await expect(page.getByRole('dialog')).toContainText(screen === 'loyalty' ? /set aside.*not callable/ : /./);
      await check(screen);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(opener).toBeFocused();
    }
  });
}

async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 25; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`25 presses of Tab did not reach ${String(target)}`);
}

test('a shipment is made by keyboard alone, and announced', async ({ page }) => {
  await startSolo(page, { faction: 'Fremen', seed: 'keys', rivals: ['emperor'], bot: 'passive' });
  await passEveryChance(page);
  await new Player(page, 'keys', { timid: true }).playUntil('shipment/ship');

  await tabTo(page, page.locator('.action-form select'));
  await page.keyboard.type('Polar');
  await tabTo(page, page.getByRole('spinbutton', { name: 'Forces' }));
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('status', { name: 'Latest events' })).toContainText(/Fremen.*2 forces.*Polar Sink/);
  await expect(page.locator('#decision')).toBeFocused();
});
