/** An empty database for one test file: on the server in TEST_DATABASE_URL, or else embedded. */
import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { serverDatabase, serverUrl } from '../../scripts/support/scratch-database.js';

export const scratchFolder = () => join(inject('scratch'), randomUUID());

export async function emptyDatabase() {
  if (serverUrl) return serverDatabase();
  const folder = scratchFolder();
  cpSync(join(inject('scratch'), 'template'), folder, { recursive: true });
  return { location: { folder, sync: false }, env: { DATA_DIR: folder }, drop: () => rm(folder, { recursive: true }) };
}
