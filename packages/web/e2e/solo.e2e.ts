import { FACTION_IDS, FACTIONS, MODULE_IDS, parseReplay } from '@arrakis/engine';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expectFitForAPhone, PHONE } from './testing/access.js';
import { expect, test } from './testing/fixtures.js';
import { passEveryChance, Player, startSolo } from './testing/player.js';

const all = Boolean(process.env.ARRAKIS_ALL_FACTIONS);
// With their five neighbours in this list, these two tables seat all twelve factions.
const factions = all ? FACTION_IDS : (['bene-gesserit', 'tleilaxu'] as const);

for (const faction of factions) {
  test(`a solo game with every module is played to the end as ${faction}`, async ({ page }) => {
    const first = FACTION_IDS.indexOf(faction);
    const rivals = [1, 2, 3, 4, 5].map((step) => FACTION_IDS[(first + step) % FACTION_IDS.length]!);
    await startSolo(page, {
      faction: FACTIONS[faction].name,
      seed: faction,
      everything: true,
      rivals,
      turns: all ? 10 : 4,
    });
    const player = new Player(page, faction);
    // With --all, every other game is played on a phone, and each kind of decision is measured there once.
    const onAPhone = all && first % 2 === 0;
    const measured = new Set<string>();
    if (onAPhone) await page.setViewportSize(PHONE);
    await player.playToTheEnd(async ({ decision }) => {
      if (onAPhone && !measured.has(decision!)) await expectFitForAPhone(page, decision!);
      measured.add(decision!);
    });

    const unread = (box: Element) => box.scrollHeight - box.scrollTop - box.clientHeight;
    await expect.poll(() => page.locator('.chronicle-scroll').evaluate(unread)).toBeLessThan(2);

    const ending = page.getByRole('dialog');
    await expect(ending.getByRole('heading', { name: /^Victory for/ })).toBeVisible();
    await expect(ending.getByRole('img', { name: /turn by turn/ })).toBeVisible();
    await expect(ending.locator('.open-shield')).toHaveCount(6);
    const download = page.waitForEvent('download');
    await ending.getByRole('button', { name: 'Download the replay' }).click();
    const parsed = parseReplay(readFileSync(await (await download).path(), 'utf8'));
    expect(parsed.ok && parsed.replay.config.modules).toHaveLength(MODULE_IDS.length);
    expect(player.decisions).toBeGreaterThan(5);

    await ending.getByRole('button', { name: 'Rematch' }).click();
    await expect(page.locator('#decision')).toBeVisible();
  });
}

test('three clicks start a game, and the first load is under 400 KB gzipped', async ({ page }) => {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  page.removeAllListeners('response');
  console.log(`First load: ${Math.round(bytes / 1000)} KB gzipped`);
  expect(bytes).toBeLessThan(400_000);

  await page.getByRole('link', { name: 'Play against bots' }).click();
  await page.getByRole('button', { name: /^Fremen/ }).click();
  await page.getByRole('button', { name: 'Start as Fremen' }).click();
  await expect(page.getByRole('heading', { name: /traitor/i }).first()).toBeVisible();
  await expect(page).toHaveTitle(/Your turn/);
});

test('a shipment is chosen on the map, quoted, kept across a refresh, and undone', async ({ page }) => {
  await startSolo(page, { faction: 'Emperor', seed: 'map', rivals: ['guild'], bot: 'passive' });
  await passEveryChance(page);
  await new Player(page, 'map', { timid: true }).playUntil('shipment/ship');
  await page.locator('.locations .legal[data-location="polar-sink"]').click();
  await page.getByRole('spinbutton', { name: 'Forces' }).fill('9');
  await expect(page.locator('#decision')).toContainText('That costs 18 spice and you can pay 10');
  await page.getByRole('spinbutton', { name: 'Forces' }).fill('3');
  await expect(page.getByLabel('Quote')).toContainText(/You pay6To Guild6/);
  await page.getByRole('button', { name: 'Ship 3 forces to Polar Sink' }).click();
  await expect(page.locator('.purse')).toContainText('4');

  await page.reload();
  await expect(page.locator('#decision')).toHaveAttribute('data-decision', 'move/move');
  await expect(page.locator('.purse')).toContainText('4');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.locator('#decision')).toHaveAttribute('data-decision', 'shipment/ship');
  await expect(page.locator('.purse')).toContainText('10');

  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('#decision')).toContainText('Hint:');
  await page.locator('.board > svg').hover();
  await page.mouse.wheel(0, -400);
  await expect(page.locator('.board > svg')).toHaveAttribute('data-zoomed');
});

test('the page answers while brutal bots think, and the seat can be handed over and taken back', async ({ page }) => {
  // With no pause between moves, the bots could finish the game before the seat is taken back.
  await startSolo(page, { faction: 'Atreides', seed: 'brutal', bot: 'brutal', paceMs: 250 });
  expect(page.workers()).toHaveLength(1);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Bot to play for me').selectOption('brutal');
  await page.getByRole('button', { name: 'Hand my seat over' }).click();
  await expect(page.locator('.table')).toHaveAttribute('data-turn', /[1-9]/);

  await page.getByRole('button', { name: 'Rules' }).click();
  await page.getByRole('searchbox', { name: 'Search the rules' }).fill('lasgun shield explosion');
  await expect(page.getByRole('dialog')).toContainText('BATTLE-23');
  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: /take your seat back/ }).click();
  await expect(page.locator('#decision')).toHaveAttribute('data-required', 'true');
});

test('a game opened in a second tab moves there, also where the browser has no Web Locks', async ({
  page,
  context,
}) => {
  // As over plain HTTP on any host but localhost.
  await context.route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete WorkerNavigator.prototype.locks;${await response.text()}` });
  });
  await startSolo(page, { faction: 'Emperor', seed: 'tabs', rivals: ['guild'], bot: 'passive' });
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(page.getByRole('alert')).toHaveText('This game is now open in another tab.');
  await new Player(second, 'tabs', { timid: true }).playUntil('shipment/ship');
});
