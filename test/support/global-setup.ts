/** Creating an embedded database takes seconds, so one is made here and each test file copies it. */
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbedded } from '../../src/persistence/embedded.js';

export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'turnkeep-test-'));
  provide('scratch', scratch);
  if (!process.env.TEST_DATABASE_URL) await (await startEmbedded(join(scratch, 'template'))).stop();
  // Vitest is stopping its workers meanwhile, and times them out if this holds up its event loop.
  return () => rm(scratch, { recursive: true, force: true });
}
