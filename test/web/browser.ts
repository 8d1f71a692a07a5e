/** Chromium for the tests of one block. A test fails if any of its pages logs an error or calls another origin. */
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { buildPage } from './built-page.js';
import { executablePath, lightExecutablePath } from './chromium.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Other seats' moves are then not replayed, and nothing glides, so a test need not wait for either. */
export const STILL = { reducedMotion: 'reduce' };
export const POLLING = { timeout: 30_000, interval: 20 };

/** Any name but localhost is not a secure context, which is how the page is served on a home network. */
const HOST = 'turnkeep.test';
const FLAGS = [
  // No other name resolves, so the browser cannot reach a real push service.
  `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  '--no-proxy-server',
  '--disable-gpu',
  // Each window would start renderers for an address bar that nobody sees, and these cost more than the page.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,HttpsUpgrades,PaintHolding',
];

export const byName = (url) => url.replace('127.0.0.1', HOST);
export const byNumber = (url) => url.replace(HOST, '127.0.0.1');

export function useBrowser(api, { needsPush = false } = {}) {
  let browser = null;
  const faults = [];
  const excused = [];
  const persistent = [];

  beforeAll(async () => {
    await buildPage();
    browser = await chromium.launch({ executablePath: needsPush ? executablePath : lightExecutablePath, args: FLAGS });
  });

  afterEach(async () => {
    const excuses = excused.splice(0);
    const unexcused = faults.filter((fault) => !excuses.some((excuse) => excuse.test(fault)));
    await Promise.all([...browser.contexts(), ...persistent.splice(0)].map((context) => context.close()));
    faults.length = 0;
    expect(unexcused).toEqual([]);
  });

  afterAll(() => browser?.close());

  /** A context is like a private window, in which a page can be neither installed nor pushed to. */
  async function newProfile({ isPersistent, ...device }) {
    if (!isPersistent) return browser.newContext(device);
    persistent.push(await chromium.launchPersistentContext('', { executablePath, args: FLAGS, ...device }));
    return persistent.at(-1);
  }

  /**
   * Opens an address in a browser profile of its own, which is signed out unless `as` is a player.
   * `prepare` is given the page before it loads.
   */
  async function open(address, { as, prepare, ...device } = {}) {
    const url = new URL(address, byName(`${api.url}/play/`));
    const page = await (await newProfile({ ...DESKTOP, ...device })).newPage();
    page.setDefaultTimeout(POLLING.timeout);
    page.on(
      'console',
      (message) => message.type() === 'error' && faults.push(`${message.text()} ${message.location().url}`),
    );
    page.on('pageerror', (error) => faults.push(`Uncaught: ${error.stack}`));
    page.on('dialog', (dialog) => faults.push(`A script opened a dialog: ${dialog.message()}`));
    page.on('request', (sent) => new URL(sent.url()).origin !== url.origin && faults.push(`Outside: ${sent.url()}`));

    if (as) {
      const { id, name } = (await as.get('/v1/me')).body;
      const stored = [`turnkeep:${url.pathname}:identity`, JSON.stringify({ id, name, token: as.token })];
      await page.addInitScript(([key, value]) => {
        if (location.href !== 'about:blank') localStorage[key] ??= value;
      }, stored);
    }
    await prepare?.(page);
    await page.goto(url.href);
    return page;
  }

  /** Chromium logs every failed request, so a test that causes one says so. */
  const expectLogged = (pattern) => excused.push(pattern);
  return { open, expectLogged };
}
