import type { Page } from '@playwright/test';
import { expect, test, watchForFaults } from './testing/fixtures.js';
import { Player, type Sight } from './testing/player.js';

const MARKUP = '<img src=x onerror=alert(1)>';

async function openRoom(host: Page, guest: Page) {
  await host.goto('/');
  await host.getByRole('button', { name: 'Play with friends' }).click();
  await host.getByLabel('Bot pace').selectOption('0');
  await guest.goto(await host.getByLabel('Invitation link').inputValue());
  await guest.getByLabel('Your name').fill(MARKUP);
  await guest.getByRole('button', { name: 'Join' }).click();
  await expect(host.locator('.holder').last()).toContainText(MARKUP);
}

async function start(host: Page, guest: Page) {
  await expect(host.getByRole('button', { name: 'Start the game' })).toBeDisabled();
  await guest.getByRole('button', { name: 'I am ready' }).click();
  await host.getByRole('button', { name: 'Start the game' }).click();
}

const handOf = (page: Page) => page.getByRole('group', { name: 'Your hand' }).innerText();

/** Both people stay at home and ship into each other's city, so turn 1 has a battle whatever the bots do. */
async function pickAFight(player: Player, sight: Sight) {
  const { page } = player;
  const own = await page.locator('.seat[data-mine="true"] strong').innerText();
  const city = page.locator('.action-form option', { hasText: own === 'Atreides' ? /^Carthag/ : /^Arrakeen/ });
  // The storm may shut one city, and a bot that has filled one has picked the fight itself.
  if ((await city.count()) === 0) return player.decide(sight);
  await page.locator('.action-form select').selectOption(await city.getAttribute('value'));
  await page.locator('.action-form .confirm > .primary').click();
  await expect(page.locator(`#decision[data-prompt="${sight.prompt}"]`)).toHaveCount(0);
}

test('two people and four bots finish a game, through a refresh in an auction and a restart in a battle', async ({
  page,
  browser,
  server,
  faults,
}) => {
  const context = await browser.newContext();
  const guest = await context.newPage();
  const guestFaults = watchForFaults(guest, server.url);
  await openRoom(page, guest);
  await guest.getByRole('button', { name: 'Sit as Harkonnen' }).click();
  await expect(page.getByLabel('Bot for Harkonnen')).toHaveCount(0);
  for (const [label, value] of Object.entries({ Turns: '3', 'Countdown for a chance to play a card': '3600' })) {
    await page.getByLabel(label, { exact: true }).selectOption(value);
    await expect(guest.getByLabel(label, { exact: true })).toHaveValue(value);
  }
  for (const level of await page.getByLabel(/^Bot for/).all()) {
    await level.selectOption('easy');
    await expect(level).toHaveValue('easy');
  }
  await start(page, guest);

  const players = [new Player(page, 'host', { timid: true }), new Player(guest, 'guest', { timid: true })];
  const done = { refresh: false, restart: false };
  const unchangedBy = async (player: Player, sight: Sight, upset: () => Promise<unknown>) => {
    const held = await handOf(player.page);
    await upset();
    await expect(player.page.locator('#decision')).toHaveAttribute('data-decision', sight.decision!);
    expect(await handOf(player.page)).toBe(held);
  };
  const restart = async () => {
    await server.kill();
    for (const each of [page, guest]) await expect(each.locator('.connection')).toContainText('Connection lost');
    await server.start();
    for (const each of [page, guest]) await expect(each.locator('.connection')).toHaveCount(0);
  };

  // The seats take turns, so that nothing is clicked while the server is down.
  for (let over = 0; over < players.length;) {
    over = 0;
    for (const player of players) {
      const sight = await player.look();
      if (sight.over) over++;
      else if (!sight.decision) await player.page.waitForTimeout(40);
      else if (sight.decision === 'bidding/bid' && !done.refresh) {
        await unchangedBy(player, sight, () => player.page.reload());
        done.refresh = true;
      } else if (sight.decision === 'plan/plan' && !done.restart) {
        await unchangedBy(player, sight, restart);
        done.restart = true;
        for (const each of players) each.timid = false;
      } else if (sight.decision === 'shipment/ship' && !done.restart) await pickAFight(player, sight);
      else await player.decide(sight);
    }
  }
  expect(done).toEqual({ refresh: true, restart: true });

  const verdict = await page.locator('.ending h2').innerText();
  await expect(guest.locator('.ending h2')).toHaveText(verdict);
  await expect(guest.getByRole('img', { name: /turn by turn/ })).toBeVisible();
  await page.getByRole('button', { name: 'Rematch' }).click();
  await guest.getByRole('button', { name: 'Join the rematch' }).click();
  await expect(guest.getByRole('button', { name: 'I am ready' })).toBeVisible();
  await context.close();

  // The browser itself logs each socket that cannot connect while the server is down.
  const unexpected = [...faults.splice(0), ...guestFaults].filter(
    (fault) => !fault.startsWith('WebSocket connection to'),
  );
  expect(unexpected).toEqual([]);
});

test('names and chat with markup stay text, and a recovery link moves a seat', async ({ page, browser }) => {
  const [first, second] = [await browser.newContext(), await browser.newContext()];
  const [guest, phone] = [await first.newPage(), await second.newPage()];
  await openRoom(page, guest);
  await guest.getByText('Show my recovery link').click();
  const recovery = await guest.getByLabel('Recovery link').inputValue();
  await start(page, guest);

  await guest.getByRole('tab', { name: 'Chat' }).click();
  await guest.getByLabel('Message', { exact: true }).fill('<b>bold</b> & <script>alert(1)</script>');
  await guest.getByRole('button', { name: 'Send' }).click();
  await page.getByRole('tab', { name: /Chat\s*1/ }).click();
  await expect(page.getByRole('log')).toContainText(`${MARKUP} <b>bold</b> & <script>alert(1)</script>`);
  await expect(page.locator('.seats')).toContainText(MARKUP);
  await expect(page.locator('main img, main script, .chat b')).toHaveCount(0);

  await guest.getByRole('button', { name: 'Settings' }).click();
  await guest.getByLabel('Bot to play for me').selectOption('passive');
  await guest.getByRole('button', { name: 'Hand my seat over' }).click();
  await expect(page.getByRole('log')).toContainText(`${MARKUP} handed the seat to a bot.`);
  await expect(page.getByRole('region', { name: 'News of the room' })).toContainText(`${MARKUP} handed the seat`);

  await phone.goto(recovery);
  await phone.getByLabel('Sign my other devices out').check();
  await phone.getByRole('button', { name: 'Take my seat' }).click();
  await phone.getByRole('button', { name: 'Go to the table' }).click();
  await expect(phone.locator('.seat[data-mine="true"]')).toContainText(MARKUP);
  expect(phone.url()).not.toContain('recover');
  await expect(guest.getByRole('heading', { name: 'This room cannot be opened' })).toBeVisible();
  await Promise.all([first.close(), second.close()]);
});

test('a chance to play a card counts down for the whole table, and Wait is seen by all', async ({ page, browser }) => {
  const context = await browser.newContext();
  const guest = await context.newPage();
  await openRoom(page, guest);
  await guest.getByRole('button', { name: 'Sit as Harkonnen' }).click();
  await page.getByLabel('Countdown for a chance to play a card').selectOption('900');
  await page.getByLabel('Time after pressing Wait').selectOption('3600');
  await expect(guest.getByLabel('Time after pressing Wait')).toHaveValue('3600');
  await start(page, guest);

  const players = [new Player(page, 'host', { timid: true }), new Player(guest, 'guest', { timid: true })];
  const waitOf = (each: Page) => each.getByRole('button', { name: 'Wait', exact: true });
  let asked: Page | undefined;
  while (!asked) {
    for (const player of players) {
      const sight = await player.look();
      if (await waitOf(player.page).isVisible()) asked ??= player.page;
      else if (sight.decision && !asked) await player.decide(sight);
    }
  }
  const other = asked === page ? guest : page;
  await expect(asked.getByRole('timer')).toContainText('This passes by itself in 15 minutes');
  await waitOf(asked).click();
  await expect(asked.getByRole('timer')).toContainText(/This passes by itself in (1 hour|60 minutes)/);
  await expect(other.getByRole('timer')).toContainText('asked for more time');
  await context.close();
});
