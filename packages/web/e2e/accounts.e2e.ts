import { expect, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expectAccessible, expectFitForAPhone, PHONE } from './testing/access.js';
import { DATABASES, test } from './testing/community.js';
import { built, type Server } from './testing/fixtures.js';
import { Player } from './testing/player.js';

const MARKUP = '<i>Paul</i>';
const PASSWORD = 'the spice must flow';

const handOf = (page: Page) => page.getByRole('group', { name: 'Your hand' });
const click = (page: Page, role: 'link' | 'button', name: string) =>
  page.getByRole(role, { name, exact: true }).click();

async function expectFit(page: Page, screen: string) {
  await expectAccessible(page, screen);
  if (page.viewportSize()!.width === PHONE.width) await expectFitForAPhone(page, screen);
}

/** A guest's game, at their first decision. */
async function startAGame(page: Page) {
  await page.goto('/');
  await page.getByRole('button', { name: 'Play with friends' }).click();
  await page.getByLabel('Bot pace').selectOption('0');
  await expect(page.getByLabel('Bot pace')).toHaveValue('0');
  await click(page, 'button', 'Start the game');
  const player = new Player(page, 'guest');
  const sight = await player.next();
  return { player, sight };
}

async function signUp(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('A new password').fill(PASSWORD);
  await click(page, 'button', 'Sign up');
}

const operate = ({ database }: Server, ...command: string[]) =>
  execFileSync(process.execPath, [built('server/dist/cli.js'), ...command, '--database', database]);

for (const database of DATABASES) {
  test.describe(`on ${database}`, () => {
    test.use({ database });
    // The pages are the same on both.
    const check = database === 'SQLite' ? expectFit : async () => undefined;

    test('a guest signs up in mid-game and goes on from a second device, with a password and then a passkey', async ({
      newcomer,
      server,
    }) => {
      const [laptop, phone] = [await newcomer(), await newcomer({ viewport: PHONE })];
      const { sight } = await startAGame(laptop);
      const hand = await handOf(laptop).innerText();
      await click(laptop, 'button', 'Settings');
      await click(laptop, 'link', 'Keep my seat with an account');
      await expect(laptop.getByLabel('Bring along the seat')).toBeChecked();
      await check(laptop, 'signing up');
      await signUp(laptop, MARKUP);
      await expect(handOf(laptop)).toHaveText(hand, { useInnerText: true });

      // A passkey needs a name, so the phone goes by one.
      const cdp = await phone.context().newCDPSession(phone);
      await cdp.send('WebAuthn.enable');
      await cdp.send('WebAuthn.addVirtualAuthenticator', {
        options: {
          protocol: 'ctap2',
          transport: 'internal',
          hasResidentKey: true,
          hasUserVerification: true,
          isUserVerified: true,
        },
      });
      await phone.goto(`http://localhost:${server.port}/`);
      await click(phone, 'link', 'Sign in');
      await phone.getByLabel('Your name').fill(MARKUP);
      await phone.getByLabel('Your password').fill(PASSWORD);
      await check(phone, 'signing in');
      await click(phone, 'button', 'Sign in');
      await expect(phone.getByRole('region', { name: 'Waiting for you' })).toContainText('Atreides');
      await check(phone, 'my games');
      await click(phone, 'link', 'Play');
      const player = new Player(phone, 'phone');
      await player.decide(await player.next());
      await expect(laptop.locator(`#decision[data-prompt="${sight.prompt}"][data-required="true"]`)).toHaveCount(0);

      await phone.goto(`http://localhost:${server.port}/#/account`);
      const passkeys = phone.locator('details', { hasText: 'Passkeys (' });
      await passkeys.locator('summary').click();
      await passkeys.getByLabel('A name for the passkey').fill('Phone');
      await passkeys.getByLabel('Your password').fill(PASSWORD);
      await click(phone, 'button', 'Add a passkey');
      await expect(passkeys).toContainText('Passkeys (1)');
      await check(phone, 'the account');
      await click(phone, 'button', 'Sign out');
      await click(phone, 'link', 'Sign in');
      await click(phone, 'button', 'Use a passkey');
      await click(phone, 'link', 'Profile');
      await expect(phone.getByRole('heading', { name: MARKUP })).toBeVisible();

      const table = laptop.url();
      await laptop.goto('/#/account');
      await click(laptop, 'button', 'Sign out');
      await expect(laptop.getByRole('link', { name: 'Sign in' })).toBeVisible();
      await laptop.goto(table);
      await expect(laptop.getByRole('heading', { name: 'You are invited' })).toBeVisible();
    });

    test('an operator pauses a room, mutes its player, and lets the game go on', async ({ newcomer, server }) => {
      const [guest, operator] = [await newcomer(), await newcomer({ viewport: PHONE })];
      const { player, sight } = await startAGame(guest);
      await operator.goto('/#/sign-up');
      await signUp(operator, 'Shaddam');
      await expect(operator.getByText('You have no game under way')).toBeVisible();
      operate(server, 'admins', 'add', 'Shaddam');

      await operator.goto('/admin');
      await expect(operator.getByText('none is known')).toBeVisible();
      await check(operator, 'health');
      await click(operator, 'link', 'Rooms');
      await click(operator, 'button', 'Pause');
      await operator.getByLabel('The reason').fill(MARKUP);
      await click(operator, 'button', 'Pause the room');
      await expect(guest.getByRole('region', { name: 'Pause' })).toContainText('operator has paused');

      await operator.locator('summary', { hasText: 'Host' }).click();
      await click(operator, 'button', 'Mute or ban Host');
      await check(operator, 'a sanction');
      await click(operator, 'button', 'Mute');
      await expect(operator.getByText('muted', { exact: true })).toBeVisible();
      await check(operator, 'rooms');

      await click(operator, 'button', 'Restore');
      await click(operator, 'button', 'Restore the room');
      await expect(operator.getByRole('button', { name: 'Pause', exact: true })).toBeVisible();
      await player.decide(await player.next());
      await expect(guest.locator(`#decision[data-prompt="${sight.prompt}"][data-required="true"]`)).toHaveCount(0);

      await click(operator, 'link', 'People');
      await expect(operator.getByRole('region', { name: 'Muted or banned' })).toContainText('Host');
      await check(operator, 'people');

      const room = `/api/rooms/${guest.url().split('/').at(-1)}`;
      const { secret } = await (await operator.request.post(`${room}/members`, { data: { name: 'Witness' } })).json();
      const { host } = await (await operator.request.get(room)).json();
      await operator.request.post(`${room}/commands`, {
        headers: { authorization: `Bearer ${secret}` },
        data: { id: 'report', command: { type: 'report', member: host, reason: 'abuse', note: MARKUP } },
      });
      await click(operator, 'link', 'Reports');
      await expect(operator.getByText(MARKUP)).toBeVisible();
      await check(operator, 'reports');
      await click(operator, 'button', 'Dealt with');
      await expect(operator.getByText('There are none')).toBeVisible();
      await click(operator, 'link', 'Log');
      await expect(operator.getByRole('listitem').filter({ hasText: 'pause: room' })).toContainText(MARKUP);
      await click(operator, 'link', 'Ratings');
      await expect(operator.getByText('Nobody has played that many yet')).toBeVisible();
    });
  });
}

test('a stored account shows its rating and a replay, and its holder downloads and deletes it', async ({
  newcomer,
  server,
}) => {
  await server.kill();
  server.database = join(server.folder, 'stored.sqlite');
  writeFileSync(server.database, gunzipSync(readFileSync(built('server/src/store/fixtures/database-2.gz'))));
  await server.start();
  const page = await newcomer({ viewport: PHONE });
  await page.goto('/#/sign-in');
  await page.getByLabel('Your name').fill('Edric');
  await page.getByLabel('Your password').fill(PASSWORD);
  await click(page, 'button', 'Sign in');
  await expect(page.getByText('has muted you')).toContainText('Insolence');
  await click(page, 'link', 'Profile');
  await expect(page.getByRole('region', { name: 'Games' })).toContainText('Left');
  await expectFit(page, 'a profile');
  await click(page, 'button', 'Replay');
  await expect(page.locator('.table')).toBeVisible();

  await page.goto('/#/account');
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'link', 'Download my data')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).bots).toMatchObject([{ name: 'Omnius' }]);
  const deletion = page.locator('details', { hasText: 'Delete my account' });
  await deletion.locator('summary').click();
  await deletion.getByLabel('Your password').fill(PASSWORD);
  await click(page, 'button', 'Delete my account for good');
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
});
