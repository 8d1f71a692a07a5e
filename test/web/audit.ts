/** Checks the current screen with axe, in light and in dark, and for horizontal overflow, small text and small buttons. */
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

/** Text under 11 pixels as it is drawn, and on a touch screen buttons under 44. A term in a sentence is exempt. */
function tooSmall() {
  const isShown = (element) => element.getClientRects().length > 0 && !element.closest('.unseen');
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
  function textSize(element) {
    const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
    return Number.parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
  }
  function side(element) {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height);
  }
  const shown = [...document.querySelectorAll('#app *')].filter(isShown);
  const targets = navigator.maxTouchPoints > 0 ? shown.filter((one) => one.matches('button:not(.term), .button')) : [];
  const small = [
    ...shown.filter((element) => hasText(element) && textSize(element) < 10.99),
    ...targets.filter((element) => side(element) < 43.99),
  ];
  return small.map(({ outerHTML }) => outerHTML.slice(0, 150));
}

export async function audit(page, screen) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  expect.soft(await page.evaluate(scrollingSideways), `${screen}, sideways`).toEqual([]);
  expect.soft(await page.evaluate(tooSmall), `${screen}, too small`).toEqual([]);

  await page.emulateMedia({ colorScheme: 'light' });
  expect.soft(await violations(page, {}), `${screen}, light`).toEqual([]);
  // Only colours differ in the dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  expect
    .soft(await violations(page, { runOnly: ['color-contrast', 'link-in-text-block'] }), `${screen}, dark`)
    .toEqual([]);
}
