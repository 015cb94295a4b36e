import { expectAccessible, expectFitForAPhone, PHONE } from './testing/access.js';
import { expect, test } from './testing/fixtures.js';

test('two people are dealt their factions, swap them, and play by a set of house rules', async ({ page, browser }) => {
  const guest = await browser.newPage({ viewport: PHONE });
  await page.goto('/');
  await page.getByRole('button', { name: 'Play with friends' }).click();
  await page.getByLabel('House set').selectOption('revised');
  await expect(page.getByRole('combobox', { name: 'Rules' })).toHaveValue('advanced');
  await page.getByText('Choose one by one').click();
  await page.getByLabel(/^Faction draw/).click();
  await page.getByLabel('Number of seats').selectOption('3');
  await guest.goto(await page.getByLabel('Invitation link').inputValue());
  await guest.getByLabel('Your name').fill('Feyd');
  await guest.getByRole('button', { name: 'Join' }).click();
  await expect(guest.getByText('Seat 3')).toBeVisible();

  await page.getByRole('button', { name: 'Deal the factions' }).click();
  const ofGuest = page.getByLabel('Ask to swap for').locator('option', { hasText: '(Feyd)' });
  const wanted = (await ofGuest.innerText()).replace(' (Feyd)', '');
  await page.getByLabel('Ask to swap for').selectOption(await ofGuest.getAttribute('value'));
  await expect(guest.getByRole('button', { name: 'Agree' })).toBeVisible();
  await expectAccessible(guest, 'a swap');
  await expectFitForAPhone(guest, 'a swap');
  await guest.getByRole('button', { name: 'Agree' }).click();
  await guest.getByRole('button', { name: 'I am ready' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();

  await expect(page.locator('.seat[data-mine="true"] strong')).toHaveText(wanted);
  await page.getByText('4 house rules in play').click();
  await page.getByRole('button', { name: 'Rule HOUSE-14' }).click();
  await expect(page.getByRole('dialog')).toContainText('the distance always comes from the storm cards');
  await guest.close();
});
