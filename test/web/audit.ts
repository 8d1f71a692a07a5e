/** Checks the current screen with axe, in light and in dark, and for horizontal overflow. */
import axe from 'axe-core';
import { expect } from 'vitest';

async function violations(page, options) {
  const found = await page.evaluate(
    async (options) => (await window.axe.run({ resultTypes: ['violations'], ...options })).violations,
    options,
  );
  return found
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
}

/** The table's parts scroll by themselves, so the page's own width is not enough to go by. */
function scrollingSideways() {
  const scrolls = (element) => element === document.documentElement || getComputedStyle(element).overflowX === 'auto';
  return [...document.querySelectorAll(':not(svg *)')]
    .filter((element) => element.scrollWidth > element.clientWidth && scrolls(element))
    .map((element) => `${element.tagName}.${element.className}`);
}

export async function audit(page, screen) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  expect.soft(await page.evaluate(scrollingSideways), `${screen}, sideways`).toEqual([]);

  await page.emulateMedia({ colorScheme: 'light' });
  expect.soft(await violations(page, {}), `${screen}, light`).toEqual([]);
  // Only colours differ in the dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  expect
    .soft(await violations(page, { runOnly: ['color-contrast', 'link-in-text-block'] }), `${screen}, dark`)
    .toEqual([]);
}
