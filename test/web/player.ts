/** Drives the page as a player would, without knowing the rules. */
import { expect } from 'vitest';
import { POLLING } from './browser.js';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (page, name) => page.getByRole('link', { name });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).allInnerTexts().then(String), POLLING);
export const gameAt = (page) => ({ id: /games\/(\w+)/.exec(page.url())[1] });

/** Waits until the table shows this version, with its picture, and is ready for a move. */
export const shows = (page, { version }) =>
  page.waitForFunction(
    (wanted) => document.querySelector(`.table[data-version="${wanted}"]:not(:has([aria-busy="true"]))`) !== null,
    version,
  );

/** Does something that sends a move, and gives the game that the server answered with. */
export async function moving(page, act) {
  const [reply] = await Promise.all([page.waitForResponse(/\/(actions|undo)$/), act()]);
  expect(reply.status()).toBe(200);
  const { game } = await reply.json();
  await shows(page, game);
  return game;
}

/** Clicks a lit place if there is one, and otherwise a button. Says which it was. */
async function clickSomething(page, version) {
  const lit = await page.locator('.lit').all();
  const isOnBoard = lit.length > 0 && version % 4 !== 0;
  const places = isOnBoard ? lit : await page.locator('.dock .moves button').all();
  const place = places[version % places.length];
  await place.click({ force: true });
  const chooser = page.locator('dialog .move');
  if ((await chooser.count()) > 0) await chooser.first().click({ force: true });
  return isOnBoard ? 'board' : 'button';
}

/** Plays to the end by clicks. `pages` is by seat, and `watcher` is an API client that says whose turn it is. */
export async function clickToTheEnd(pages, watcher) {
  const clicks = { board: 0, button: 0 };
  let game = await watcher.see(gameAt(pages[0]));
  while (game.status === 'active') {
    const page = pages[game.waitingOn[0]];
    const { version } = game;
    await shows(page, game);
    game = await moving(page, async () => clicks[await clickSomething(page, version)]++);
  }
  return { game, clicks };
}

export async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}

/** Headless tabs are never hidden, so the page is told that it is. */
export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
