import { parsePuzzles } from '@arrakis/bots/study';
import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DESKTOP, expectAccessible, expectFitForAPhone, PHONE } from './testing/access.js';
import { built, expect, test } from './testing/fixtures.js';
import { answer, byPointer } from './testing/hands.js';

const puzzles = parsePuzzles(JSON.parse(readFileSync(built('web/src/puzzles/shipped.json'), 'utf8')));

async function checkAtBothSizes(page: Page, screen: string) {
  await page.setViewportSize(PHONE);
  await expectFitForAPhone(page, screen);
  await page.setViewportSize(DESKTOP);
  await expectAccessible(page, screen, 'minor');
}

test('a replay is reviewed, a mistake is tried again, and any seat can be taken over', async ({ page, server }) => {
  const folder = join(server.folder, 'to-review');
  const table = ['--factions', 'emperor,harkonnen,guild', '--rules', 'basic', '--turns', '3', '--seed', 'review'];
  const run = [
    'run',
    '--games',
    '1',
    '--workers',
    '1',
    ...table,
    '--bots',
    'emperor=random,medium',
    '--replays',
    folder,
  ];
  execFileSync(process.execPath, [built('sim/dist/cli.js'), ...run], { stdio: 'pipe' });
  await page.goto('/#/replay');
  await page.locator('input[type="file"]').setInputFiles(join(folder, readdirSync(folder)[0]!));
  await page.getByLabel('Seen as').selectOption('emperor');
  await page.getByRole('button', { name: 'Review the game' }).click();

  await expect(page.getByRole('img', { name: /^Win chances through the game. For Emperor: turn 1/ })).toBeVisible();
  await expect(page.getByRole('status')).toContainText('could have been better');
  await expect(page.getByRole('heading', { name: 'Your luck' })).toBeVisible();
  await checkAtBothSizes(page, 'the review');
  const worst = page.locator('.mistake', { hasText: /your (shipment|move|plan)/ }).first();
  await expect(worst).toContainText('Better:');
  const [, turn, kind] = /Turn (\d+), your (shipment|move|plan)/.exec(await worst.innerText())!;

  await worst.getByRole('button', { name: 'Try again from here' }).click();
  await checkAtBothSizes(page, 'play from here');
  await page.getByRole('button', { name: 'Play on as Emperor' }).click();
  await expect(page.locator('#decision')).toHaveAttribute('data-decision', new RegExp(`^${kind}/`));
  await expect(page.locator('.table')).toHaveAttribute('data-turn', turn!);

  await page.goBack();
  await worst.getByRole('button', { name: 'Show the position' }).click();
  await expect(page.locator('.table')).toHaveAttribute('data-turn', turn!);
  await expect(page.getByLabel('Seen as')).toHaveValue('emperor');
  await page.getByRole('button', { name: 'Play from here' }).click();
  await page.getByLabel('Your seat').selectOption('guild');
  await page.getByLabel('Dealt afresh').check();
  await page.getByRole('button', { name: 'Play on as Guild' }).click();
  await page.waitForURL(/#\/solo\//);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Behind your shield' })).toContainText('Staban Tuek');
});

test('a puzzle of each goal is played wrong and right, and progress is kept', async ({ page }) => {
  const verdict = page.locator('.judgement');
  const play = async (actions: readonly { type: string }[]) => {
    for (const action of actions) await answer(page, byPointer, action);
  };
  await page.goto('/');
  await page.getByRole('link', { name: /^Puzzles/ }).click();
  await expect(page.getByText('Themes and difficulty are model-labelled.')).toBeVisible();

  const win = puzzles.find(
    ({ goal, answer: line }) => goal === 'win' && line.map(({ type }) => type).join() === 'ship,move',
  )!;
  await page.locator(`a.puzzle-tile[href$="/${win.id}"]`).click();
  await checkAtBothSizes(page, 'a puzzle');
  await play([{ type: 'pass' }, { type: 'pass' }]);
  await expect(verdict).toContainText('There is a way that works in');
  await verdict.getByRole('button', { name: 'Try again' }).click();
  await play(win.answer);
  await expect(verdict).toContainText('It wins this turn in');
  await expect(verdict).toHaveAttribute('data-right', 'true');

  await page.setViewportSize(PHONE);
  const stop = puzzles.find(({ goal }) => goal === 'stop')!;
  await page.goto(`/#/puzzles/${stop.id}`);
  await play(stop.answer);
  await expect(verdict).toHaveAttribute('data-right', 'true');

  const safe = puzzles.find(({ goal, answer: [plan] }) => goal === 'safe-plan' && !plan!.spice)!;
  await page.goto(`/#/puzzles/${safe.id}`);
  await play([{ ...safe.answer[0]!, dial: 0 } as { type: string }]);
  await expect(verdict).toContainText('could play');
  await checkAtBothSizes(page, 'a wrong answer');
  await verdict.getByRole('button', { name: 'Try again' }).click();
  await play(safe.answer);
  await expect(verdict).toContainText('It wins whatever they play');

  await page.goto('/#/puzzles');
  await page.reload();
  await expect(page.getByRole('status')).toHaveText(`3 of ${puzzles.length} solved, 1 at the first try`);
  await checkAtBothSizes(page, 'the list of puzzles');
  await page.locator('input[type="file"]').setInputFiles(built('web/package.json'));
  await expect(page.getByRole('alert')).toContainText('not a file of puzzles');
});
