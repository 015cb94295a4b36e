import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

export async function expectAccessible(page: Page, screen: string) {
  // The table has no frames, so axe can do all its work in the page, which is much quicker.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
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
