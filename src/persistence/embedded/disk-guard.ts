/**
 * Makes the database read-only while its disk is nearly full or refuses writes, and writable again afterwards.
 * PostgreSQL crashes if it cannot write its WAL, so writes have to stop before the space runs out.
 */
import type { Pool } from 'pg';
import type { Logger } from 'pino';
import type { Watcher } from '../watch.js';
import { MEGABYTE, MIN_FREE_BYTES, probeWrite, requireFreeSpace } from './disk-space.js';
import type { Engine } from './engine.js';

interface Guarded {
  folder: string;
  engine: Engine;
  pool: Pool;
  log: Logger;
}

async function findDiskProblem({ folder, engine }: Guarded): Promise<NodeJS.ErrnoException | undefined> {
  try {
    requireFreeSpace(folder, MIN_FREE_BYTES);
    if (engine.diskError) await probeWrite(folder);
    engine.diskError = undefined;
    return undefined;
  } catch (error) {
    return error as NodeJS.ErrnoException;
  }
}

/** Returns a function that checks the disk, switches mode if needed, and resolves to the disk's problem, if any. */
export function createDiskGuard(guarded: Guarded, watcher: Watcher): () => Promise<Error | undefined> {
  const { pool, log } = guarded;
  let isReadOnly = false;
  let checking: Promise<Error | undefined> | undefined;

  async function check(): Promise<Error | undefined> {
    const problem = await findDiskProblem(guarded);
    if (Boolean(problem) === isReadOnly) return problem;

    // Every connection shares the one session, so this setting outlasts a reconnection.
    await pool.query(`SET default_transaction_read_only = ${problem ? 'on' : 'off'}`);
    isReadOnly = Boolean(problem);
    if (problem) {
      log.error(
        { code: problem.code, minFreeMegabytes: MIN_FREE_BYTES / MEGABYTE },
        'The disk of DATA_DIR is nearly full or refuses writes. The database is read-only until that is fixed.',
      );
      watcher.onUnreachable(problem);
    } else {
      watcher.onReachable();
    }
    return problem;
  }

  return () => {
    checking ??= check().finally(() => {
      checking = undefined;
    });
    return checking;
  };
}
