/** Chromium for the tests of one block. A test fails if any of its pages logs an error or calls another origin. */
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { buildPage } from './built-page.js';
import { executablePath } from './chromium.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1366, height: 800 } };
export const POLLING = { timeout: 30_000, interval: 20 };

/** Any name but localhost is not a secure context, which is how the page is served on a home network. */
const HOST = 'turnkeep.test';
const FLAGS = [
  `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
  '--no-proxy-server',
  '--disable-gpu',
  // Each window would start renderers for an address bar that nobody sees, and these cost more than the page.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,HttpsUpgrades,PaintHolding',
];

export const byName = (url) => url.replace('127.0.0.1', HOST);
export const byNumber = (url) => url.replace(HOST, '127.0.0.1');

export function useBrowser(api) {
  let browser = null;
  const faults = [];
  const excused = [];

  beforeAll(async () => {
    await buildPage();
    browser = await chromium.launch({ executablePath, args: FLAGS });
  });

  afterEach(async () => {
    const excuses = excused.splice(0);
    const unexcused = faults.filter((fault) => !excuses.some((excuse) => excuse.test(fault)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults.length = 0;
    expect(unexcused).toEqual([]);
  });

  afterAll(() => browser?.close());

  /** Opens an address in a browser profile of its own, which is signed out unless `as` is a player. */
  async function open(address, { as, ...device } = {}) {
    const url = new URL(address, byName(`${api.url}/play/`));
    const page = await (await browser.newContext({ ...DESKTOP, ...device })).newPage();
    page.setDefaultTimeout(POLLING.timeout);
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(`Uncaught: ${error.stack}`));
    page.on('dialog', (dialog) => faults.push(`A script opened a dialog: ${dialog.message()}`));
    page.on('request', (sent) => new URL(sent.url()).origin !== url.origin && faults.push(`Outside: ${sent.url()}`));

    if (as) {
      const { id, name } = (await as.get('/v1/me')).body;
      const stored = [`turnkeep:${url.pathname}:identity`, JSON.stringify({ id, name, token: as.token })];
      await page.addInitScript(([key, value]) => {
        localStorage[key] ??= value;
      }, stored);
    }
    await page.goto(url.href);
    return page;
  }

  /** Chromium logs every failed request, so a test that causes one says so. */
  const expectLogged = (pattern) => excused.push(pattern);
  return { open, expectLogged };
}
