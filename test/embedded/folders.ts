/** Data folders for the embedded database's tests, and an API served from one in this process. */
import { cpSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createLog } from '../../src/cli/log.js';
import { restore } from '../../src/persistence/admin.js';
import { releaseMigrations } from '../../src/persistence/migrate.js';
import { buildApp } from '../../src/routes/app.js';
import { closeService, openService } from '../../src/service/open.js';
import { clientOf } from '../support/client.js';
import { scratchFolder } from '../support/database.js';

export const RELEASE_FIXTURES = 'test/fixtures/releases/0.1.0';

/** `work` gets an anonymous client and the service. */
export async function serving(location, work, settings = {}) {
  const service = await openService({ location, log: createLog('silent'), ...settings });
  const app = await buildApp(service, { rateLimit: 0, trustProxy: false, publicUrl: null });
  try {
    const url = await app.listen({ port: 0, host: '127.0.0.1' });
    return await work({ url, nobody: clientOf(url), service, pool: service.database.pool });
  } finally {
    await app.close();
    await closeService(service);
  }
}

let releasedTemplate = null;

/** As release 0.1.0 made it: a cluster from stock PGlite, its one migration, and the games that it stored. */
async function buildReleasedFolder() {
  const folder = await mkdtemp(scratchFolder());
  await (await PGlite.create(join(folder, 'postgres'))).close();
  await restore({ folder, sync: false }, join(RELEASE_FIXTURES, 'database.backup'), releaseMigrations().slice(0, 1));
  return folder;
}

/** Copies a data folder of release 0.1.0 to `folder`. Nothing in the copy is synced. */
export async function releasedFolder(folder = scratchFolder()) {
  releasedTemplate ??= buildReleasedFolder();
  mkdirSync(dirname(folder), { recursive: true });
  cpSync(await releasedTemplate, folder, { recursive: true });
  return folder;
}

export function walBytes(folder) {
  const directory = join(folder, 'postgres', 'pg_wal');
  return readdirSync(directory).reduce((total, name) => total + statSync(join(directory, name)).size, 0);
}

/** Writes about this much WAL in one statement, and stores nothing. */
export function writeWal(pool, megabytes) {
  return pool.query("SELECT pg_logical_emit_message(true, 'test', repeat('x', 1 << 20)) FROM generate_series(1, $1)", [
    megabytes,
  ]);
}
