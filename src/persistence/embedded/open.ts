/** Opens the embedded database in a folder, and runs the maintenance that a PostgreSQL server would do by itself. */
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createClients } from '../clients.js';
import type { Database, EmbeddedLocation } from '../database.js';
import { migrate } from '../migrate.js';
import { backUpBeforeMigrating, backUpDaily } from './automatic-backups.js';
import { checkpointIfDue } from './checkpoints.js';
import { createDiskGuard } from './disk-guard.js';
import { startEmbedded } from './engine.js';

const MAINTENANCE_INTERVAL_MS = 1000;

/** Runs `task` repeatedly. Returns a function that stops it and waits for a run in progress. */
function startMaintenance(task: () => Promise<void>, log: Logger): () => Promise<void> {
  const stopper = new AbortController();
  const waitForNextRun = () =>
    sleep(MAINTENANCE_INTERVAL_MS, true, { signal: stopper.signal, ref: false }).catch(() => false);

  async function loop(): Promise<void> {
    while (await waitForNextRun())
      await task().catch((error) => log.warn({ err: error }, 'Database maintenance failed'));
  }
  const running = loop();
  return () => {
    stopper.abort();
    return running;
  };
}

export async function openEmbedded(location: EmbeddedLocation, log: Logger): Promise<Database> {
  const folder = resolve(location.folder);
  const engine = await startEmbedded(location);
  const clients = createClients(engine.config, log);
  const { pool, prisma } = clients;

  function logBackup(file: string | null): void {
    if (file) log.info({ file }, 'Saved an automatic backup');
  }

  async function disconnect(): Promise<void> {
    await clients.close();
    await engine.stop();
  }

  try {
    logBackup(await backUpBeforeMigrating(folder, pool, new Date()));
    await migrate(pool);
  } catch (error) {
    await disconnect();
    throw error;
  }

  let checkDisk: ReturnType<typeof createDiskGuard> | undefined;
  const stopMaintenance = startMaintenance(async () => {
    await checkDisk?.();
    await checkpointIfDue(pool);
  }, log);

  return {
    pool,
    prisma,
    shared: null,
    embedded: {
      crashed: engine.crashed,
      backUpIfDue: (now, signal) => backUpDaily(folder, pool, now, signal).then(logBackup),
    },
    watch(watcher) {
      checkDisk = createDiskGuard({ folder, engine, pool, log }, watcher);
    },
    async ping() {
      const diskProblem = await checkDisk?.();
      if (diskProblem) throw diskProblem;
      await pool.query('SELECT 1');
    },
    async close() {
      await stopMaintenance();
      await disconnect();
    },
  };
}
