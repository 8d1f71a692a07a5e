/** The data folder: its lock, and the PostgreSQL cluster (data directory) inside it. */
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { EMPTY_CLUSTER } from '../empty-cluster.js';
import { FolderInUse } from '../errors.js';
import { syncParents, syncTree } from '../fsync.js';
import { Postgres, type PostgresOptions } from './postgres.js';

/**
 * Returns the function that unlocks. Two processes would silently corrupt one folder. The operating system releases
 * the lock when its process ends, however it ends.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Windows locks a file only through a handle with read or write access, which an append-only handle lacks.
  const lock = openSync(join(folder, 'lock'), constants.O_RDWR | constants.O_CREAT);
  if (tryLock(lock)) return () => closeSync(lock);
  closeSync(lock);
  throw new FolderInUse();
}

/** Unpacks the cluster under a temporary name, so that an interrupted first start leaves no partial database. */
async function createCluster(cluster: string, options: PostgresOptions): Promise<void> {
  const draft = `${cluster}.new`;
  rmSync(draft, { recursive: true, force: true });
  try {
    mkdirSync(draft);
    (await import('tar')).extract({ file: EMPTY_CLUSTER, cwd: draft, sync: true, strict: true, preserveOwner: false });
    if (options.sync) syncTree(draft);
    renameSync(draft, cluster);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function checkCluster(cluster: string): void {
  // PGlite would create a new, empty database among whatever is there.
  if (!existsSync(join(cluster, 'PG_VERSION')))
    throw new Error(`${cluster} is there, but is not a database. Move it away, or choose another DATA_DIR.`);
  accessSync(cluster, constants.R_OK | constants.W_OK);
}

/** Starts PostgreSQL on the folder's cluster, which is created if there is none. */
export async function openCluster(folder: string, options: PostgresOptions): Promise<Postgres> {
  const cluster = join(folder, 'postgres');
  if (existsSync(cluster)) {
    checkCluster(cluster);
    // Temporary files of a killed process. In single-user mode, PostgreSQL does not delete them.
    rmSync(join(cluster, 'base', 'pgsql_tmp'), { recursive: true, force: true });
    // PostgreSQL assumes that a cleanly stopped cluster is on disk. One that was copied, or used by 0.1.0, may not be.
    if (options.sync) syncTree(cluster);
  } else {
    await createCluster(cluster, options);
  }
  if (options.sync) syncParents(cluster);
  return Postgres.start(cluster, options).catch((cause) => {
    throw new Error(
      'It is damaged, or from another major version of PostgreSQL. Open it with the release that made it, ' +
        `or move ${cluster} away and restore a backup. The automatic ones are in ${join(folder, 'backups')}.`,
      { cause },
    );
  });
}
