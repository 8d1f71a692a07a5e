import { expect, inject, it } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { runScript } from '../support/process.js';

/** Longer than the script's own time limit, so that it reports what went wrong and cleans up. */
const TIMEOUT_MS = 360_000;

it('a short run of the fault test loses and duplicates no action', { timeout: TIMEOUT_MS }, async () => {
  const args = ['--seconds', '3', '--tables', '2', '--command', inject('command')];

  const run = runScript('scripts/faults.ts', serverUrl ? args : [...args, '--embedded']);

  expect(await run.exited, run.output).toBe(0);
  expect(run.output).toMatch(/[1-9]\d* {2}Instances killed.*[1-9]\d* {2}Actions acknowledged.*\nPassed/s);
});
