import { randomStream } from '@arrakis/engine/internal';
import { expect, type Page } from '@playwright/test';
import { nextGesture } from '../../src/testing/gesture.js';

/** What the page shows just now. */
const look = (page: Page) =>
  page.evaluate(() => {
    const panel = document.querySelector<HTMLElement>('#decision');
    return {
      over: document.querySelector('.ending') !== null,
      dialog: document.querySelector('[role="dialog"]') !== null,
      decision: panel?.dataset.required === 'true' ? panel.dataset.decision! : null,
      prompt: panel?.dataset.prompt,
      turn: Number(document.querySelector<HTMLElement>('.table')?.dataset.turn),
      refusal: panel?.querySelector('[role="alert"]')?.textContent ?? null,
    };
  });
export type Sight = Awaited<ReturnType<typeof look>>;

const MOST_GESTURES = 200;

/** Plays a seat with the mouse, at random. */
export class Player {
  private readonly random: () => number;
  decisions = 0;

  constructor(
    readonly page: Page,
    seed: string,
  ) {
    this.random = randomStream(seed);
  }

  look() {
    return look(this.page);
  }

  /** Plays until `stop` holds of a decision put to this seat. Returns false if the game ends first. */
  async playUntil(stop: (sight: Sight) => boolean = () => false) {
    for (;;) {
      await this.page.waitForSelector('.ending, #decision[data-required="true"]', {
        timeout: 180_000,
        state: 'attached',
      });
      const sight = await this.look();
      if (sight.over) return false;
      if (sight.dialog) await this.page.keyboard.press('Escape');
      else if (stop(sight)) return true;
      else if (sight.decision) await this.decide(sight);
    }
  }

  /** Ships into a stronghold that another faction holds, if it can. */
  async pickAFight(sight: Sight) {
    const { page } = this;
    const own = await page.locator('.seat[data-mine="true"] strong').innerText();
    const held = page.locator('.action-form option', {
      hasText: /^(Arrakeen|Carthag|Sietch Tabr|Habbanya Sietch|Tuek.s Sietch) · /,
      hasNotText: own,
    });
    if ((await held.count()) === 0) return this.decide(sight);
    await page.locator('.action-form select').selectOption((await held.first().getAttribute('value'))!);
    await page.locator('.action-form .confirm > .primary').click();
    await expect(page.locator(`#decision[data-prompt="${sight.prompt}"]`)).toHaveCount(0);
  }

  /** Answers the decision on show, unless it goes away first. */
  async decide({ prompt, decision }: Sight) {
    const { page } = this;
    for (let count = 0; count < MOST_GESTURES; count++) {
      const now = await this.look();
      if (now.prompt !== prompt || now.over || now.dialog || !now.decision) return;
      const gesture = await page.evaluateHandle(nextGesture, [this.random(), this.random(), this.random()]);
      const { select, acts } = await gesture.evaluate((found) => ({ select: found!.select, acts: found!.acts }));
      const element = (await gesture.getProperty('element')).asElement()!;
      if (select !== undefined) await element.selectOption(select);
      else await element.click();
      await Promise.all([gesture.dispose(), element.dispose()]);
      if (!acts) continue;
      await expect(page.locator('#decision[aria-busy="true"]')).toHaveCount(0, { timeout: 120_000 });
      expect((await this.look()).refusal, `the answer to ${decision}`).toBeNull();
      this.decisions++;
      return;
    }
    throw new Error(`The form for ${decision} could not be completed`);
  }
}

interface SoloGame {
  faction: string;
  seed: string;
  everything?: boolean;
  rivals?: string[];
  bot?: string;
  turns?: number;
}

export async function startSolo(
  page: Page,
  { faction, seed, everything, rivals = [], bot = 'easy', turns = 10 }: SoloGame,
) {
  await page.goto('/');
  await page.getByRole('link', { name: 'Play against bots' }).click();
  await page
    .getByRole('group', { name: 'Your faction' })
    .getByRole('button', { name: new RegExp(`^${faction}`) })
    .click();
  if (rivals.length > 0) {
    for (let left = 5; left > 1; left--) await page.getByLabel(`Remove rival ${left}`).click();
    for (const [index, rival] of rivals.entries()) {
      if (index > 0) await page.getByRole('button', { name: 'Add a rival' }).click();
      await page.getByLabel(`Rival ${index + 1}`, { exact: true }).selectOption(rival);
    }
  }
  for (const level of await page.getByLabel(/^Level of rival/).all()) await level.selectOption(bot);
  if (everything) {
    await page.getByRole('combobox', { name: 'Rules' }).selectOption('advanced');
    await page.getByRole('button', { name: 'All modules' }).click();
  }
  await page.getByLabel('Turns').selectOption(String(turns));
  await page.getByLabel('Bot pace').selectOption('0');
  await page.getByLabel('Seed').fill(seed);
  await page.getByRole('button', { name: /^Start as/ }).click();
  await expect(page.locator('.table')).toBeVisible();
}
