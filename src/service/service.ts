/** What every use case is given. No game lives here: only the database, the clock and packs that never change. */
import { lookup } from 'node:dns/promises';
import type { Logger } from 'pino';
import { Problem } from '../contract/problem-error.js';
import { type Database, type DatabaseLocation, openDatabase } from '../persistence/database.js';
import { insertPacks } from '../persistence/packs.js';
import type { Watcher } from '../persistence/watch.js';
import { openSearchPool, type SearchPool } from '../threads/search-pool.js';
import { builtInPacks } from './games/rules.js';
import { createMetrics, type Metrics } from './metrics.js';
import type { InProcessHandler } from './notifications/in-process.js';
import type { Network } from './notifications/post.js';
import { openSignals, type Signals } from './signals.js';

interface Tunables extends Network {
  now(): Date;
  registrationKey: string | null;
  /** Where links in notifications lead. */
  publicUrl: string;
  /** The most automatic moves in a row. Background work makes the rest. */
  botMovesAtOnce: number;
  /** How long a stream stays quiet at most, and how long its reader may leave it unread. */
  heartbeatMs: number;
}

export interface Service extends Tunables {
  database: Database;
  signals: Signals;
  searchPool: SearchPool;
  metrics: Metrics;
  /** By the scheme of their hooks' addresses. */
  inProcessHandlers: Map<string, InProcessHandler>;
  log: Logger;
}

const DEFAULTS: Tunables = {
  now: () => new Date(),
  registrationKey: null,
  publicUrl: '',
  botMovesAtOnce: 2000,
  heartbeatMs: 15_000,
  allowPrivateHooks: false,
  hookTimeoutMs: 15_000,
  resolve: (hostname) => lookup(hostname, { all: true }),
};

const MAX_LOCK_WAIT_MS = { backgroundJob: 500, longJob: 600_000 };

export interface ServiceSettings extends Partial<Tunables> {
  location: DatabaseLocation;
  /** For an operator's command, whose statements may take as long as they need. */
  isLongJob?: boolean;
  log: Logger;
}

/** What the service does as the database goes and returns. */
function outageWatcher({ log, metrics }: Pick<Service, 'log' | 'metrics'>): Watcher {
  return {
    onUnreachable(error) {
      metrics.databaseUp.set(0);
      log.error({ code: (error as NodeJS.ErrnoException).code }, 'The database is away');
    },
    onReachable() {
      metrics.databaseUp.set(1);
      log.warn('The database is back');
    },
  };
}

export async function openService({ location, log, isLongJob, ...settings }: ServiceSettings): Promise<Service> {
  const database = await openDatabase(location, log);
  await insertPacks(database, builtInPacks);
  const signals = await openSignals(database);
  const metrics = createMetrics(database);
  database.onRepair = (gameId, repairedFields) => {
    metrics.repairedReads.inc();
    log.warn({ gameId, repairedFields }, 'A game has damaged fields, which were read as empty');
  };
  if (isLongJob) database.maxLockWaitMs = MAX_LOCK_WAIT_MS.longJob;
  else database.watch(outageWatcher({ log, metrics }));
  return {
    database,
    signals,
    metrics,
    searchPool: openSearchPool(),
    inProcessHandlers: new Map(),
    log,
    ...DEFAULTS,
    ...settings,
  };
}

/** For a background job that handles one game at a time. It gives up on a locked game, which is claimed again later. */
export function withShortLockWaits(service: Service): Service {
  return { ...service, database: { ...service.database, maxLockWaitMs: MAX_LOCK_WAIT_MS.backgroundJob } };
}

export async function checkReady({ database }: Service): Promise<void> {
  await database.ping().catch(() => {
    throw new Problem('unavailable', 'The database cannot be reached.');
  });
}

export async function closeService({ searchPool, signals, database }: Service): Promise<void> {
  await searchPool.close();
  await signals.close();
  await database.close();
}
