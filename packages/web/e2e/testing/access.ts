import { AxeBuilder } from '@axe-core/playwright';
import { nameOf } from '@arrakis/engine';
import { expect, type Page } from '@playwright/test';

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

const IMPACTS = ['minor', 'moderate', 'serious', 'critical'];

export async function expectAccessible(page: Page, screen: string, from = 'serious') {
  // The table has no frames, so axe can do all its work in the page, which is much quicker.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const found = violations.filter(({ impact }) => IMPACTS.indexOf(impact ?? 'minor') >= IMPACTS.indexOf(from));
  expect
    .soft(
      found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      screen,
    )
    .toEqual([]);
}

/** The map is a picture that zooms, so the text in it is exempt. */
export async function expectFitForAPhone(page: Page, screen: string) {
  const flaws = await page.evaluate(() => {
    const found: string[] = [];
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) found.push(`the page is ${scrollWidth} px wide`);
    for (const element of document.querySelectorAll<HTMLElement>('body *:not(svg, svg *, option)')) {
      if (!element.checkVisibility() || element.closest('.unseen')) continue;
      const name = element.outerHTML.slice(0, 100);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (hasText && parseFloat(getComputedStyle(element).fontSize) < 16) found.push(`small text: ${name}`);
      if (element.matches('.modal-body') && element.scrollWidth > element.clientWidth) found.push(`overflow: ${name}`);
      if (!element.matches('button, a, input, select, summary')) continue;
      const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
      if (Math.min(width, height) < 43.5) found.push(`${width} by ${height} px: ${name}`);
    }
    return found;
  });
  expect.soft(flaws, screen).toEqual([]);
}

/** Every name on the map is at least 12 px, whole, and clear of other names and tokens. Those in `named` are there. */
export async function expectReadableMap(page: Page, screen: string, named: readonly string[] = []) {
  const { flaws, names } = await page.locator('.board > svg').evaluate((map) => {
    const texts = [...map.querySelectorAll<SVGTextElement>('.names text')];
    const things = [...texts, ...map.querySelectorAll('g[data-location]')];
    const frame = map.getBoundingClientRect();
    const read = (text: Element) => [...text.children].map((line) => line.textContent).join(' ');
    // A line's box is taller than its letters.
    const SLACK = 4;
    const flaws = texts.flatMap((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      const { a, b } = text.getScreenCTM()!;
      const touches = (box: DOMRect) =>
        Math.min(right, box.right) - Math.max(left, box.left) > SLACK &&
        Math.min(bottom, box.bottom) - Math.max(top, box.top) > SLACK;
      const faults = {
        small: parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) < 12,
        'cut off': Math.max(frame.left - left, right - frame.right, frame.top - top, bottom - frame.bottom) > SLACK,
        covered: things.some((other) => other !== text && touches(other.getBoundingClientRect())),
      };
      return Object.entries(faults).flatMap(([fault, isSo]) => (isSo ? `${read(text)} is ${fault}` : []));
    });
    return { flaws, names: texts.map(read) };
  });
  const missing = named.map((id) => nameOf('territory', id)).filter((name) => !names.includes(name));
  expect.soft([...flaws, ...missing.map((name) => `${name} is not named`)], screen).toEqual([]);
}
