/** The dated backups in the data folder: one a day while serving, and one before each upgrade's migrations. */
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import type { Pool } from 'pg';
import { version } from '../../version.js';
import { dumpInTransaction, dumpWhileServing } from '../backup/dump.js';
import { PARTIAL_SUFFIX, writePrivateFile } from '../backup/private-file.js';
import { syncDirectory } from '../fsync.js';
import { appliedMigrations, releaseMigrations } from '../migrate.js';
import { freeBytes, MIN_FREE_BYTES, requireFreeSpace } from './disk-space.js';

const MAX_BACKUPS = 5;
/** A daily backup gives up well before the disk is full enough for moves to be refused. */
const DAILY_MIN_FREE_BYTES = 2 * MIN_FREE_BYTES;
/** Only files with such a name are ever deleted. */
const BACKUP_NAME = /^\d{4}-\d\d-\d\d-(daily|before-\w+)\.backup$/;

const dateOf = (time: Date) => time.toISOString().slice(0, 10);

/** Creates the backups' directory if needed, and deletes the partial files of a killed process. */
function prepareDirectory(folder: string): string {
  const directory = join(folder, 'backups');
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(directory)) {
    if (BACKUP_NAME.test(name.replace(PARTIAL_SUFFIX, '')) && PARTIAL_SUFFIX.test(name)) rmSync(join(directory, name));
  }
  return directory;
}

/** Oldest first. */
function backupsIn(directory: string): string[] {
  return readdirSync(directory)
    .filter((name) => BACKUP_NAME.test(name))
    .sort();
}

/** Older backups are deleted only after the new one is on disk. */
async function saveAndRotate(folder: string, name: string, dump: (output: Writable) => Promise<unknown>) {
  const directory = prepareDirectory(folder);
  await writePrivateFile(join(directory, name), true, dump);
  syncDirectory(folder);
  const others = backupsIn(directory).filter((other) => other !== name);
  for (const expired of others.slice(0, -(MAX_BACKUPS - 1))) rmSync(join(directory, expired));
}

async function hasRows(pool: Pool, table: 'players' | 'games'): Promise<boolean> {
  return Boolean((await pool.query(`SELECT FROM ${table} LIMIT 1`)).rowCount);
}

/** Returns the new file's name, or null if there is already a backup from today (UTC) or nothing to back up. */
export async function backUpDaily(folder: string, pool: Pool, now: Date, signal: AbortSignal): Promise<string | null> {
  // A new database may have replaced a damaged one, whose backups must not rotate out. Players do not show that it is
  // in use, because the Discord bot creates its own at start.
  if (!(await hasRows(pool, 'games'))) return null;
  if (backupsIn(prepareDirectory(folder)).some((name) => name.startsWith(dateOf(now)))) return null;

  function checkCanContinue(): void {
    signal.throwIfAborted();
    requireFreeSpace(folder, DAILY_MIN_FREE_BYTES);
  }
  checkCanContinue();
  const name = `${dateOf(now)}-daily.backup`;
  const maxTemporaryBytes = freeBytes(folder) - DAILY_MIN_FREE_BYTES;
  await saveAndRotate(folder, name, (output) =>
    dumpWhileServing(pool, output, { release: version, maxTemporaryBytes, checkCanContinue }),
  );
  return name;
}

/** The first migration that an existing database still needs. */
async function nextMigration(pool: Pool): Promise<string | undefined> {
  const known = releaseMigrations();
  const client = await pool.connect();
  const applied = await appliedMigrations(client, known).finally(() => client.release());
  return applied.length === 0 ? undefined : known.find((migration) => !applied.includes(migration))?.name;
}

/**
 * Returns the new file's name, or null if no backup is needed. Rejects if the backup fails, and the caller must then
 * not migrate: the previous release cannot open a migrated database, so this backup is the only way back.
 */
export async function backUpBeforeMigrating(folder: string, pool: Pool, now: Date): Promise<string | null> {
  const migration = await nextMigration(pool);
  if (!migration || !(await hasRows(pool, 'players'))) return null;

  const name = `${dateOf(now)}-before-${migration}.backup`;
  const options = { release: version, checkCanContinue: () => requireFreeSpace(folder, MIN_FREE_BYTES) };
  const client = await pool.connect();
  try {
    await saveAndRotate(folder, name, (output) => dumpInTransaction(client, output, options));
    return name;
  } catch (cause) {
    throw new Error(
      `It needs a backup before it is upgraded, and none could be saved in ${join(folder, 'backups')}. ` +
        `Nothing was changed. Cause: ${(cause as Error).message}`,
      { cause },
    );
  } finally {
    client.release();
  }
}
