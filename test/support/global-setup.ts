/** Creating an embedded database takes seconds, so one is made here and each test file copies it. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbedded } from '../../src/persistence/embedded.js';

export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'turnkeep-test-'));
  provide('scratch', scratch);
  if (!process.env.TEST_DATABASE_URL) await (await startEmbedded(join(scratch, 'template'))).stop();
  return () => rmSync(scratch, { recursive: true, force: true });
}
