import { expect, type Locator, type Page } from '@playwright/test';

/** One way of working the page's controls. */
export interface Hands {
  press(control: Locator): Promise<void>;
  choose(list: Locator, option: Locator): Promise<void>;
  type(input: Locator, text: string): Promise<void>;
}

export const byPointer: Hands = {
  press: (control) => control.click(),
  choose: async (list, option) => void (await list.selectOption(await option.getAttribute('value'))),
  type: (input, text) => input.fill(text),
};

const MOST_PRESSES = 60;

/** Runs in the page. The key that brings the focus nearer, or null if it is there. */
function keyToward(target: Element) {
  const { activeElement } = document;
  if (activeElement === target) return null;
  return target.compareDocumentPosition(activeElement!) & Node.DOCUMENT_POSITION_PRECEDING ? 'Tab' : 'Shift+Tab';
}

/** Only real key presses: nothing is ever focused or clicked for the player. */
export function byKeyboard({ keyboard }: Page): Hands {
  async function pressUntil(target: Locator, nextKey: (element: HTMLOptionElement) => string | null) {
    const element = await target.elementHandle();
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const key = await element.evaluate(nextKey as (element: Element) => string | null);
      if (key === null) return;
      await keyboard.press(key);
    }
    throw new Error(`${MOST_PRESSES} key presses did not reach ${String(target)}`);
  }
  return {
    async press(control) {
      await pressUntil(control, keyToward);
      await keyboard.press('Enter');
    },
    async choose(list, option) {
      await pressUntil(list, keyToward);
      // A first letter, pressed again and again, goes through the options that begin with it.
      await pressUntil(option, ({ selected, text }) => (selected ? null : text.charAt(0).toLowerCase()));
    },
    async type(input, text) {
      await pressUntil(input, keyToward);
      await keyboard.press('ControlOrMeta+a');
      await keyboard.type(text);
    },
  };
}

/** Runs in the page. The first control of the form that differs from the action, and what to do to it. */
function nextChange(form: Element, action: Record<string, unknown>) {
  for (const field of form.querySelectorAll<HTMLElement>('[data-field]')) {
    const wanted = action[field.dataset.field!];
    if (wanted === undefined) continue;
    const at = `[data-field="${field.dataset.field}"]`;
    for (const input of field.querySelectorAll('input')) {
      const key = input.closest<HTMLElement>('.bucket')?.dataset.value;
      const text = String(key ? ((wanted as Record<string, number>)[key] ?? 0) : wanted);
      if (input.value !== text) return { type: key ? `${at} [data-value="${key}"] input` : `${at} input`, text };
    }
    for (const control of field.querySelectorAll<HTMLElement>('option[data-value], button[data-value]')) {
      const selector = `${at} [data-value="${control.dataset.value}"]`;
      const isWanted = [wanted].flat().map(String).includes(control.dataset.value!);
      const isChosen = control.matches(':checked, [aria-pressed="true"]');
      if (control.matches('option') && isWanted && !isChosen) return { choose: `${at} select`, option: selector };
      // A route is done once it has been told its last place.
      if ('next' in control.dataset && field.querySelector('p:not(.field-label)')?.textContent?.includes('→')) continue;
      if (control.matches('button') && isWanted !== isChosen && (isWanted || Array.isArray(wanted)))
        return { press: selector };
    }
  }
  return null;
}

const MOST_CHANGES = 12;

/** Gives this answer through the decision panel's own controls. */
export async function answer(page: Page, hands: Hands, action: { type: string }) {
  const { type } = action;
  const panel = page.locator('#decision');
  const form = panel.locator(`[data-action="${type}"]`);
  const opener = panel.locator(`[data-answer="${type}"], [data-optional="${type}"], [data-form="${type}"]`);
  const prompt = await panel.getAttribute('data-prompt');

  if ((await form.count()) === 0) await hands.press(opener);
  if ((await form.count()) > 0) {
    for (let changes = 0, change; (change = await form.evaluate(nextChange, action)); changes++) {
      expect(changes, `changes to the form for ${type}`).toBeLessThan(MOST_CHANGES);
      if (change.type) await hands.type(form.locator(change.type), change.text);
      if (change.choose) await hands.choose(form.locator(change.choose), form.locator(change.option));
      if (change.press) await hands.press(form.locator(change.press));
    }
    await hands.press(form.locator('.confirm > .primary'));
  }
  await page.locator(`#decision:not([data-prompt="${prompt}"])`).waitFor();
}
