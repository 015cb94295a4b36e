import { expect, type Page } from '@playwright/test';
import { DESKTOP, expectAccessible, expectFitForAPhone, PHONE } from './testing/access.js';
import { DATABASES, test } from './testing/community.js';
import { passEveryChance, Player } from './testing/player.js';
import { relayPush } from './testing/push.js';

const MARKUP = '<b>Irulan</b>';

const shieldOf = (page: Page) => page.getByRole('group', { name: 'Your hand' });

/** A listed lobby of Atreides and Harkonnen, for a game of one turn. */
async function openListedRoom(host: Page, pace: string) {
  await host.goto('/');
  await host.getByRole('link', { name: 'Open rooms' }).click();
  await host.getByLabel('Pace').selectOption(pace);
  await expect(host.getByText('No such room is listed')).toBeVisible();
  await host.getByRole('button', { name: 'Open a listed room' }).click();
  const factions = host.getByRole('group', { name: 'Factions at the table' });
  for (const name of ['Bene Gesserit', 'Emperor', 'Fremen', 'Guild']) {
    await factions.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    await expect(host.getByLabel(`Bot for ${name}`)).toHaveCount(0);
  }
  for (const [label, value] of Object.entries({ Turns: '1', 'Bot pace': '0' })) {
    await host.getByLabel(label, { exact: true }).selectOption(value);
    await expect(host.getByLabel(label, { exact: true })).toHaveValue(value);
  }
}

async function signUp(page: Page, name: string) {
  const response = await page.request.post('/api/account/sign-up', { data: { name, password: 'the spice must flow' } });
  expect(response.status()).toBe(201);
}

async function takeListedSeat(page: Page, name: string) {
  await page.getByRole('link', { name: 'Take a seat' }).click();
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Join', exact: true }).click();
}

async function expectFit(page: Page, screen: string) {
  await expectAccessible(page, screen);
  if (page.viewportSize()!.width === PHONE.width) await expectFitForAPhone(page, screen);
}

for (const database of DATABASES) {
  test.describe(`on ${database}`, () => {
    test.use({ database });
    // The pages are the same on both.
    const check = database === 'SQLite' ? expectFit : async () => undefined;

    test('a stranger finds a listed slow game, is alerted, moves and is rated', async ({ newcomer, server }) => {
      const [host, stranger] = [await newcomer(), await newcomer({ viewport: PHONE, serviceWorkers: 'allow' })];
      const push = await relayPush(stranger, server.url);
      await signUp(host, 'Leto');
      await signUp(stranger, 'Feyd');
      await openListedRoom(host, 'three-days');
      await host.getByLabel('A rated game').click();
      await expect(host.getByLabel('A rated game')).toBeChecked();

      await stranger.goto('/');
      await stranger.evaluate(() => navigator.serviceWorker.ready);
      await stranger.getByRole('link', { name: 'Open rooms' }).click();
      await expect(stranger.getByText('Three days a move · rated')).toBeVisible();
      await takeListedSeat(stranger, 'Feyd');
      await stranger.getByRole('button', { name: 'Notify this device' }).click();
      await stranger.getByRole('group', { name: 'What is sent to This device' }).scrollIntoViewIfNeeded();
      await check(stranger, 'alerts');
      await stranger.getByRole('button', { name: 'I am ready' }).click();
      await expect(host.getByRole('button', { name: 'Start the game' })).toBeEnabled();
      await stranger.getByRole('link', { name: 'Arrakis: home' }).click();

      await host.getByRole('button', { name: 'Start the game' }).click();
      await passEveryChance(host);
      const hostPlays = new Player(host, 'host', { timid: true }).playToTheEnd();
      const yourMove = async () => (await push.shown()).find(({ title }) => title === 'It is your move');
      await expect.poll(yourMove).toMatchObject({ body: expect.stringContaining('Your move as Harkonnen') });

      await stranger.goto((await yourMove())!.url);
      await stranger.setViewportSize(DESKTOP);
      await passEveryChance(stranger);
      const player = new Player(stranger, 'stranger', { timid: true });
      await Promise.all([player.playToTheEnd(), hostPlays]);
      expect(player.decisions).toBeGreaterThan(0);
      await stranger.getByRole('link', { name: 'See my rating' }).click();
      await expect(stranger.getByText('after 1 rated game')).toBeVisible();
    });

    test('a seat changes hands in mid-game: to a stranger, and back again', async ({ newcomer }) => {
      const [host, stranger] = [await newcomer(), await newcomer({ viewport: PHONE })];
      await openListedRoom(host, 'day');
      await check(host, 'a listed lobby');
      await host.getByRole('button', { name: 'Start the game' }).click();
      await new Player(host, 'host').playUntil('storm/dial');
      const hand = await shieldOf(host).innerText();

      await host.getByRole('button', { name: 'Settings' }).click();
      await host.getByRole('button', { name: 'Offer the seat' }).scrollIntoViewIfNeeded();
      await check(host, 'the settings');
      await host.getByRole('button', { name: 'Offer the seat' }).click();
      await expect(host.getByText('Your seat is offered to anyone')).toBeVisible();

      await stranger.goto('/#/rooms');
      await expect(stranger.getByText('A day a move · Basic rules')).toBeVisible();
      await check(stranger, 'open rooms');
      await stranger.getByRole('link', { name: 'Watch' }).click();
      await expect(stranger.getByRole('link', { name: 'Join to take it' })).toBeVisible();
      await expect(shieldOf(stranger)).toHaveCount(0);
      await stranger.goBack();
      await takeListedSeat(stranger, MARKUP);
      await expect(shieldOf(stranger)).toHaveText(hand, { useInnerText: true });
      await expect(shieldOf(host)).toHaveCount(0);
      await expect(host.locator('.seat', { hasText: 'Atreides' })).toContainText(MARKUP);

      await host.getByRole('tab', { name: 'People' }).click();
      await host.getByRole('button', { name: `Mute ${MARKUP}` }).click();
      await expect(host.getByRole('button', { name: `Unmute ${MARKUP}` })).toBeVisible();
      await check(host, 'people');
      await host.getByRole('button', { name: `Report ${MARKUP}` }).click();
      await check(host, 'a report');
      await host.getByRole('button', { name: 'Send the report' }).click();
      await expect(host.getByText('Your report has gone')).toBeVisible();
      await host.getByRole('button', { name: 'Close' }).click();

      await stranger.getByRole('button', { name: 'Settings' }).click();
      await stranger.getByLabel('Offer it to').selectOption({ label: 'Host' });
      await check(stranger, 'the settings on a phone');
      await stranger.getByRole('button', { name: 'Offer the seat' }).click();
      await expect(host.getByText('is offered to you')).toBeVisible();
      await check(host, 'an offer');
      await host.getByRole('button', { name: 'Take the Atreides seat' }).click();
      const player = new Player(host, 'again');
      await player.decide(await player.next());
      await expect(host.locator('.table')).not.toHaveAttribute('data-phase', /setup|storm/);
    });
  });
}
