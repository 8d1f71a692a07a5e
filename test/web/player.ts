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

/** Runs in the page. Finds the next thing to click on the way to a move, and whether the click only opens or selects. */
function nextClick(version) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  // The two offsets are further apart than the clicks of a double click.
  window.clickOffset = -(window.clickOffset ?? 4);
  function pointOn(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2 + window.clickOffset, y: y + height / 2 };
  }
  const isReachable = (spot) => document.elementFromPoint(pointOn(spot).x, pointOn(spot).y) === spot;
  const lit = version % 4 === 0 ? [] : all('.lit').filter(isReachable);
  const places = lit.length > 0 ? lit : all('.moves :is(.move, .fold):not(.turn-goals *)');
  const target = all('.confirm')[0] ?? all('.options .move')[0] ?? places[version % places.length];
  if (!target.matches('.lit')) target.scrollIntoView({ block: 'nearest' });
  return { ...pointOn(target), kind: target.matches('.lit') ? 'board' : 'button' };
}

/** Clicks a lit place if there is one, and otherwise a button, and then whatever makes the move. Says which was first. */
async function clickSomething(page, version) {
  const isSent = (shown) => !document.querySelector(`.table[data-version="${shown}"] .dock[aria-busy="false"]`);
  const kinds = [];
  do {
    const { x, y, kind } = await page.evaluate(nextClick, version);
    await page.mouse.click(x, y);
    expect(kinds.push(kind), 'clicks for one move').toBeLessThan(4);
  } while (!(await page.evaluate(isSent, version)));
  return kinds[0];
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

export async function tabTo(page, target, key = 'Tab') {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`Tab never reached ${target}`);
}

/** Headless tabs are never hidden, so the page is told that it is. */
export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

export const unfold = (page) =>
  page.locator('details').evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)));

/** Goes to a route without loading the page again. */
export const goTo = (page, hash) => page.goto(page.url().replace(/#.*|$/, hash));

export const spotOn = (page, spot) => page.locator(`[data-spot="${spot}"]`);

export async function press(page, target) {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}

/** Drags the board until the spot is in the middle of it, and taps it. */
export async function tapSpot(page, spot) {
  const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const middle = centreOf(await page.locator('.picture').boundingBox());
  const place = centreOf(await spotOn(page, spot).boundingBox());
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  await page.mouse.move(2 * middle.x - place.x + 10, 2 * middle.y - place.y);
  await page.mouse.up();
  await spotOn(page, spot).tap();
}
