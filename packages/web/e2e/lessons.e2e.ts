import type { Page } from '@playwright/test';
import type { Lesson } from '../src/learn/lesson.js';
import { COURSE, FACTION_LESSONS } from '../src/learn/lessons.js';
import { DESKTOP, expectAccessible, expectFitForAPhone, expectReadableMap, PHONE } from './testing/access.js';
import { expect, test } from './testing/fixtures.js';
import { answer, byKeyboard, byPointer, type Hands } from './testing/hands.js';

const WAYS = {
  'at desktop size, by keyboard alone': { viewport: DESKTOP, handsFor: byKeyboard },
  'at phone size, by pointer': { viewport: PHONE, handsFor: () => byPointer },
};

const BOXES = { 'the base game': FACTION_LESSONS.slice(0, 6), 'the expansions': FACTION_LESSONS.slice(6) };

async function play(page: Page, hands: Hands, actions: { type: string }[]) {
  for (const action of actions) {
    await answer(page, hands, action);
    if ((await page.locator('.reveal').count()) === 0) continue;
    await hands.press(page.locator('.modal .primary'));
    await page.locator('.veil').waitFor({ state: 'detached' });
  }
}

for (const [way, { viewport, handsFor }] of Object.entries(WAYS)) {
  const onAPhone = viewport === PHONE;
  const check = async (page: Page, screen: string) => {
    await expectAccessible(page, screen, 'minor');
    if (onAPhone) await expectFitForAPhone(page, screen);
  };

  /** Plays each step wrong and then right. Axe sees every lesson's first question, and both kinds of verdict. */
  async function take(page: Page, hands: Hands, lesson: Lesson) {
    const verdict = page.locator('.judgement');
    for (const [index, step] of lesson.steps.entries()) {
      if (index > 0) await hands.press(verdict.locator('.primary'));
      await expect(page.locator('#coach-title')).toHaveText(step.title);
      if (onAPhone) await expectReadableMap(page, step.title, step.marks);
      if (index === 0) await check(page, step.title);
      await hands.press(page.locator('.coach button', { hasText: 'Go to the decision' }));

      await play(page, hands, step.slips[0]!);
      await expect(verdict).toContainText(step.goal[0]!.otherwise);
      if (lesson === COURSE[0]) await check(page, 'a wrong answer');
      await hands.press(verdict.locator('button', { hasText: 'Try again' }));

      await play(page, hands, step.solution);
      await expect(verdict).toContainText(step.praise);
      if (lesson === COURSE.at(-1)) await check(page, 'a right answer');
    }
  }

  test.describe(way, () => {
    test.use({ viewport });

    test('the course is played wrong and right, is remembered, and ends in a game against easy bots', async ({
      page,
    }) => {
      const hands = handsFor(page);
      await page.goto('/');
      await hands.press(page.getByRole('link', { name: 'Learn to play' }));
      await hands.press(page.getByRole('link', { name: 'Begin the course' }));
      for (const lesson of COURSE) {
        await take(page, hands, lesson);
        await hands.press(page.locator('.judgement .primary'));
      }
      await expect(page.locator('#decision')).toHaveAttribute('data-decision', 'setup/traitor');
      await expect(page.locator('.seat', { hasText: 'Easy bot' })).toHaveCount(3);

      await page.goto('/#/learn');
      await page.reload();
      await expect(page.getByText('10 of 10 lessons done')).toBeVisible();
      await check(page, 'the list of lessons');
    });

    for (const [box, lessons] of Object.entries(BOXES))
      test(`each faction of ${box} is played wrong and right`, async ({ page }) => {
        const hands = handsFor(page);
        await page.goto('/#/learn');
        for (const lesson of lessons) {
          await hands.press(page.locator(`.lesson-tile[href="#/learn/${lesson.id}/1"]`));
          await take(page, hands, lesson);
          await hands.press(page.locator('.judgement a', { hasText: 'All lessons' }));
        }
        await expect(page.locator('.lesson-tile[data-done="true"]')).toHaveCount(lessons.length);
      });
  });
}

test('on a phone the map opens on the battle, and the player can still see it whole', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/#/learn/battle/1');
  await expect(page.locator('.board > svg')).toHaveAttribute('data-close');
  await expectReadableMap(page, 'a battle', ['tueks-sietch', 'pasty-mesa', 'false-wall-south']);
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  await expectReadableMap(page, 'the whole map', ['tueks-sietch', 'sietch-tabr', 'arrakeen']);
});
