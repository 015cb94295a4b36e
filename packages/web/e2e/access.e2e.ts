import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './testing/fixtures.js';
import { Player, startSolo } from './testing/player.js';

async function expectAccessible(page: Page, screen: string) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      screen,
    )
    .toEqual([]);
}

/** The map is a picture that zooms, so the text in it is exempt. */
async function expectFitForAPhone(page: Page, screen: string) {
  const flaws = await page.evaluate(() => {
    const found: string[] = [];
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) found.push(`the page is ${scrollWidth} px wide`);
    for (const element of document.querySelectorAll<HTMLElement>('body *:not(svg, svg *, option)')) {
      if (!element.checkVisibility() || element.closest('.unseen')) continue;
      const name = element.outerHTML.slice(0, 100);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (hasText && parseFloat(getComputedStyle(element).fontSize) < 16) found.push(`small text: ${name}`);
      if (element.matches('.modal-body') && element.scrollWidth > element.clientWidth) found.push(`overflow: ${name}`);
      if (!element.matches('button, a, input, select, summary')) continue;
      const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
      if (Math.min(width, height) < 43.5) found.push(`${width} by ${height} px: ${name}`);
    }
    return found;
  });
  expect.soft(flaws, screen).toEqual([]);
}

for (const [device, viewport] of Object.entries({
  desktop: { width: 1440, height: 900 },
  phone: { width: 390, height: 844 },
})) {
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
    await startSolo(page, { faction: 'Ecaz', seed: 'access', everything: true, rivals });
    const player = new Player(page, 'access');
    for (const wanted of ['bidding/bid', 'shipment/ship']) {
      expect(await player.playUntil(({ decision }) => decision === wanted)).toBe(true);
      await check(wanted);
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
  await new Player(page, 'keys').playUntil(({ decision }) => decision === 'shipment/ship');

  await tabTo(page, page.locator('.action-form select'));
  await page.keyboard.type('Polar');
  await tabTo(page, page.getByRole('spinbutton', { name: 'Forces' }));
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('status', { name: 'Latest events' })).toContainText(/Fremen.*2 forces.*Polar Sink/);
  await expect(page.locator('#decision')).toBeFocused();
});
