import { botAction } from '@arrakis/bots';
import { parsePuzzles } from '@arrakis/bots/study';
import { Game, RULES_VERSION, scenario } from '@arrakis/engine';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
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

/** The Emperor, who moves last and stands beside a third stronghold, passes with everyone else. Then bots play a turn. */
function winThrownAway() {
  const forces = {
    emperor: { 'tueks-sietch': 1, 'sietch-tabr': 1, 'imperial-basin:10': 2 },
    harkonnen: { carthag: 15 },
  };
  const spice = { emperor: 0, harkonnen: 30, guild: 30 };
  const start = scenario({ factions: ['guild', 'harkonnen', 'emperor'], turns: 3, phase: 'movement', forces, spice });
  const game = new Game(start).clone();
  const actions = [];
  for (let [seat] = game.asked; seat; [seat] = game.asked) {
    const action = game.state.table.turn === 2 ? { type: 'pass' } : botAction('medium', game.state, seat, 'bots');
    expect(game.apply(seat, action).ok).toBe(true);
    actions.push({ seat, action });
  }
  const replay = { format: 1, rulesVersion: RULES_VERSION, config: start.table.config, seed: 'review', start, actions };
  return { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(replay)) };
}

test('a replay is reviewed, a mistake is tried again, and any seat can be taken over', async ({ page }) => {
  await page.goto('/#/replay');
  await page.locator('input[type="file"]').setInputFiles(winThrownAway());
  await page.getByLabel('Seen as').selectOption('emperor');
  await page.getByRole('button', { name: 'Review the game' }).click();

  await expect(page.getByRole('img', { name: /^Win chances through the game. For Emperor: turn 2/ })).toBeVisible();
  await expect(page.getByRole('status')).toContainText('could have been better');
  await expect(page.getByRole('heading', { name: 'Your luck' })).toBeVisible();
  await checkAtBothSizes(page, 'the review');
  const worst = page.locator('.mistake', { hasText: 'Turn 2, your move' });
  await expect(worst).toContainText(/Blunder.*Stay put.*Better: Move .* to Arrakeen.*You win this turn 100%/);

  await worst.getByRole('button', { name: 'Try again from here' }).click();
  await checkAtBothSizes(page, 'play from here');
  await page.getByRole('button', { name: 'Play on as Emperor' }).click();
  await expect(page.locator('#decision')).toHaveAttribute('data-decision', 'move/move');
  await expect(page.locator('.table')).toHaveAttribute('data-turn', '2');

  await page.goBack();
  await worst.getByRole('button', { name: 'Show the position' }).click();
  await expect(page.locator('.table')).toHaveAttribute('data-turn', '2');
  await expect(page.getByLabel('Seen as')).toHaveValue('emperor');
  await page.getByRole('button', { name: 'Play from here' }).click();
  await page.getByLabel('Your seat', { exact: true }).selectOption('guild');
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
