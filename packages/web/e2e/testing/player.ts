import { randomStream } from '@arrakis/engine';
import { expect, type Page } from '@playwright/test';
import { nextGesture, type Gesture } from '../../src/testing/gesture.js';

/** What the page shows just now. Runs in the page. */
function look() {
  const panel = document.querySelector<HTMLElement>('#decision');
  return {
    over: document.querySelector('.laurels') !== null,
    reveal: document.querySelector('.reveal') !== null,
    // A room holds an answer back while another seat is asked in secret, and the panel stays busy for that long.
    decision: panel?.matches('[data-required="true"][aria-busy="false"]') ? panel.dataset.decision! : null,
    prompt: panel?.dataset.prompt,
    canPass: document.querySelector('[data-answer="pass"]') !== null,
    refusal: panel?.querySelector('[role="alert"]')?.textContent ?? null,
  };
}
export type Sight = ReturnType<typeof look>;

/** Runs in the page. Makes a choice from a list, or says where to click. Null if the game has just moved on. */
function aim(gesture: Gesture | null) {
  if (!gesture?.element.isConnected || document.querySelector('.veil')) return null;
  const { element, select, acts } = gesture;
  if (element instanceof HTMLSelectElement) {
    element.value = select!;
    element.dispatchEvent(new Event('change', { bubbles: true }));
    return null;
  }
  element.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (!element.contains(document.elementFromPoint(x, y))) throw new Error(`Out of reach: ${element.outerHTML}`);
  return { x, y, acts };
}

const MOST_GESTURES = 300;

/**
 * Plays a seat with the mouse, at random. Bots act while it does, so it looks afresh before every click. A `timid`
 * player passes whenever it can, and so keeps its spice, cards and forces.
 */
export class Player {
  private readonly random: () => number;
  private answered: string | undefined;
  decisions = 0;
  timid: boolean;

  constructor(
    readonly page: Page,
    seed: string,
    { timid = false } = {},
  ) {
    this.random = randomStream(seed);
    this.timid = timid;
  }

  /** Looks at the table, having closed the reveal of a battle if one was open. */
  async look(): Promise<Sight> {
    const sight = await this.page.evaluate(look);
    if (!sight.reveal) return sight;
    await this.page.getByRole('button', { name: 'Continue' }).click();
    return this.look();
  }

  /** Waits for this seat's next decision, or for the end. */
  async next() {
    for (;;) {
      const sight = await this.look();
      if (sight.over || sight.decision) return sight;
      await this.page.waitForFunction(
        () => document.querySelector('.laurels, .reveal, [data-required="true"][aria-busy="false"]') !== null,
      );
    }
  }

  async playUntil(decision: string) {
    for (let sight = await this.next(); sight.decision !== decision; sight = await this.next()) {
      if (sight.over) throw new Error(`The game ended before ${decision}`);
      await this.decide(sight);
    }
  }

  async playToTheEnd(beforeDeciding?: (sight: Sight) => Promise<void>) {
    for (let sight = await this.next(); !sight.over; sight = await this.next()) {
      await beforeDeciding?.(sight);
      await this.decide(sight);
    }
  }

  /** Answers the decision on show, unless it goes away first. */
  async decide({ prompt, decision }: Sight) {
    const { page } = this;
    for (let count = 0; count < MOST_GESTURES; count++) {
      const now = await this.look();
      if (now.prompt !== prompt || !now.decision) return;
      if (this.answered === prompt) expect(now.refusal, `the answer to ${decision}`).toBeNull();
      const gesture = await (this.timid && now.canPass
        ? page.evaluateHandle(passGesture)
        : page.evaluateHandle(nextGesture, [this.random(), this.random(), this.random()]));
      const target = await gesture.evaluate(aim);
      if (target) await page.mouse.click(target.x, target.y);
      if (target?.acts && this.answered !== prompt) this.decisions++;
      if (target?.acts) this.answered = prompt;
    }
    throw new Error(`The form for ${decision} could not be completed`);
  }
}

function passGesture(): Gesture | null {
  const element = document.querySelector<HTMLElement>('[data-answer="pass"]');
  return element && { element, acts: true };
}

/** Keeps the cards that happen to be dealt from putting questions of their own. */
export async function passEveryChance(page: Page) {
  await page.getByRole('button', { name: 'Settings' }).click();
  for (const label of ['Chances to play an any-time card', 'Chances to cancel with Karama']) {
    await page.getByLabel(label).selectOption('pass');
    await expect(page.getByLabel(label)).toHaveValue('pass');
  }
  await page.getByRole('button', { name: 'Close' }).click();
}

interface SoloGame {
  faction: string;
  seed: string;
  everything?: boolean;
  rivals?: string[];
  bot?: string;
  turns?: number;
  paceMs?: number;
}

export async function startSolo(
  page: Page,
  { faction, seed, everything, rivals = [], bot = 'easy', turns = 10, paceMs = 0 }: SoloGame,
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
  await page.getByLabel('Turns', { exact: true }).selectOption(String(turns));
  await page.getByLabel('Bot pace').selectOption(String(paceMs));
  await page.getByLabel('Seed').fill(seed);
  await page.getByRole('button', { name: /^Start as/ }).click();
  await expect(page.locator('.table')).toBeVisible();
}
