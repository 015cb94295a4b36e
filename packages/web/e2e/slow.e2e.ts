import { randomUUID } from 'node:crypto';
import { firstAction } from '@arrakis/engine';
import { paths, type Command, type Play } from '@arrakis/table/protocol';
import type { APIRequestContext, Page } from '@playwright/test';
import { DESKTOP, expectAccessible, expectFitForAPhone, PHONE } from './testing/access.js';
import { expect, test } from './testing/fixtures.js';
import { Player } from './testing/player.js';

/** The room's host, who plays the Harkonnen through the API and passes whenever it can. */
async function openSlowRoom(request: APIRequestContext) {
  const settings = { factions: ['atreides', 'harkonnen'], pace: 'day', paceMs: 0 };
  const created = await request.post(paths.rooms, { data: { name: 'Feyd', faction: 'harkonnen', settings } });
  const { room, secret } = await created.json();
  const headers = { authorization: `Bearer ${secret}` };
  const send = (command: Command) =>
    request.post(paths.commands(room), { headers, data: { id: randomUUID(), command } });
  /** Makes one move, unless the game has come as far as it should. */
  async function playOn(isThere: (play: Play) => boolean = () => false): Promise<boolean> {
    const { play } = (await (await request.get(paths.state(room), { headers })).json()) as { play: Play };
    const { view, promptId } = play;
    if (isThere(play)) return true;
    if (view.prompt?.required) {
      await send({
        type: 'act',
        promptId,
        action: view.prompt.actions.includes('pass') ? { type: 'pass' } : firstAction(view)!,
      });
    }
    return false;
  }
  const playUntil = (isThere: (play: Play) => boolean) =>
    expect.poll(() => playOn(isThere), { intervals: [20] }).toBe(true);
  return { url: `/#/room/${room}`, send, playOn, playUntil };
}

async function inspect(page: Page, screen: string) {
  await page.screenshot({ path: test.info().outputPath(`${screen}-desktop.png`) });
  await expectAccessible(page, screen);
  await page.setViewportSize(PHONE);
  await page.screenshot({ path: test.info().outputPath(`${screen}-phone.png`), fullPage: true });
  await expectFitForAPhone(page, screen);
  await page.setViewportSize(DESKTOP);
}

test('choosing a pace in the lobby sets the time limits', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Play with friends' }).click();
  await page.getByLabel('Pace of the game').selectOption('three-days');
  await expect(page.getByLabel('Time for a decision')).toHaveValue('259200');
  await expect(page.getByLabel('Time bank for each player')).toHaveValue('604800');
});

test('in a slow game a player leaves orders, comes back to what they did, and pauses', async ({ page, request }) => {
  const host = await openSlowRoom(request);
  await page.goto(host.url);
  await page.getByLabel('Your name').fill('Paul');
  await page.getByRole('button', { name: 'Join' }).click();
  await page.getByRole('button', { name: 'I am ready' }).click();
  await expect.poll(async () => (await host.send({ type: 'start' })).ok()).toBe(true);

  const player = new Player(page, 'slow', { timid: true });
  for (let sight = await player.look(); sight.decision !== 'bidding/bid'; sight = await player.look()) {
    if (sight.decision) await player.decide(sight);
    else await host.playOn();
  }
  await expect(page.locator('#decision')).toContainText('then 3 days in the bank');

  const orders = page.locator('.orders');
  const left = orders.getByRole('listitem');
  await orders.getByRole('button', { name: 'Bid for me' }).click();
  await orders.getByLabel('The most to bid').selectOption('2');
  await orders.getByRole('button', { name: 'Leave this order' }).click();
  await expect(left).toContainText(['Bid up to 2 on this card']);
  await host.playUntil(({ view }) => view.table.factions.atreides!.handSize === 2);
  await expect(left).toHaveCount(0);

  await orders.getByRole('button', { name: 'Pass for now' }).click();
  await orders.getByRole('button', { name: 'Leave this order' }).click();
  await expect(left).toHaveCount(1);
  await orders.getByRole('button', { name: 'Queue a shipment' }).click();
  await orders.getByText('More conditions').click();
  await orders.getByLabel('Stop if another faction enters or leaves a stronghold').check();
  const sink = await orders.locator('option[data-value="polar-sink"]').getAttribute('value');
  await orders.locator('.action-form select').selectOption(sink);
  await inspect(page, 'orders');
  await orders.getByRole('button', { name: 'Ship 1 force to Polar Sink' }).click();
  await expect(left).toContainText(['Pass every chance', 'Ship 1 force to Polar Sink']);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Auctions, until bidding ends').selectOption('0');
  await expect(page.getByLabel('Auctions, until bidding ends')).toHaveValue('0');
  await page.goto('about:blank');

  await host.playUntil(({ view }) => view.table.shipmentTurn?.stage === 'move' && view.awaiting[0] === 'atreides');
  await page.goto(host.url);
  const recap = page.getByRole('region', { name: 'Since you left' });
  await expect(recap).toContainText('Polar Sink');
  await expect(page.locator('#decision')).toHaveAttribute('data-decision', 'move/move');

  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Ask for a pause' }).click();
  await expect(page.getByRole('region', { name: 'Pause' })).toContainText('wanted by Atreides');
  await host.send({ type: 'pause', wanted: true });
  await expect(page.getByRole('region', { name: 'Pause' })).toContainText('The game is paused.');
  await inspect(page, 'back');
  await page.getByRole('button', { name: 'I am ready to go on' }).click();
  await recap.getByRole('button', { name: 'Caught up' }).click();
  await expect(page.getByRole('region', { name: 'Pause' })).toHaveCount(0);
  await page.reload();
  await expect(page.locator('#decision')).toHaveAttribute('data-decision', 'move/move');
  await expect(recap).toHaveCount(0);
});
