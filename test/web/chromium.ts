/** Finds Chromium, and says which tests are skipped when there is none. */
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { describe, it } from 'vitest';

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
  '/usr/bin/google-chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  chromium.executablePath(),
];

const { CHROMIUM_PATH, REQUIRE_BROWSER } = process.env;

export const executablePath = (CHROMIUM_PATH ? [CHROMIUM_PATH] : USUAL_PLACES).find((path) => existsSync(path));

const HEADLESS_SHELL = '/usr/bin/chromium-headless-shell';

/** The same engine with no browser around it, which opens a page with much less work. It cannot install one or show a push. */
export const lightExecutablePath = !CHROMIUM_PATH && existsSync(HEADLESS_SHELL) ? HEADLESS_SHELL : executablePath;

export function describeInBrowser(name, tests) {
  if (executablePath) return describe(name, tests);

  const reason = CHROMIUM_PATH
    ? `there is no Chromium at ${CHROMIUM_PATH} (CHROMIUM_PATH)`
    : 'no Chromium was found; install it, or set CHROMIUM_PATH';
  if (REQUIRE_BROWSER === '1')
    return it(name, () => {
      throw new Error(`REQUIRE_BROWSER is 1, but ${reason}.`);
    });
  // Written directly, since a reporter may hide the console of a file whose tests are all skipped.
  process.stderr.write(`Skipped the browser tests of "${name}": ${reason}.\n`);
  return describe.skip(name, tests);
}
