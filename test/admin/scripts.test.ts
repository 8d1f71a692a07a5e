/** A script that is given a wrong argument fails, instead of passing with nothing checked. */
import { expect, it } from 'vitest';
import { runScript } from '../support/process.js';

it.each([
  ['pack-soak', ['escape'], 'PACKS must be a whole number'],
  ['pack-soak', ['1', '0', 'escap'], 'There is no game called escap'],
  ['soak', ['escape'], 'GAMES must be a whole number'],
])('%s refuses %j', async (script, args, reason) => {
  const run = runScript(`scripts/${script}.ts`, args);

  expect(await run.exited).toBe(1);
  expect(run.output).toContain(reason);
});
