/** The dependencies and settings that every use case receives. No game state is kept here. */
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

interface Options extends Network {
  now(): Date;
  registrationKey: string | null;
  /** The base URL of links in notifications. */
  publicUrl: string;
  /** The maximum number of automatic moves in one write. A background job makes the rest. */
  botMovesAtOnce: number;
  /** The longest gap between a stream's writes, and how long its client may leave it unread. */
  heartbeatMs: number;
}

export interface Service extends Options {
  database: Database;
  signals: Signals;
  searchPool: SearchPool;
  metrics: Metrics;
  /** Keyed by the URL scheme of the hooks that they handle. */
  inProcessHandlers: Map<string, InProcessHandler>;
  log: Logger;
}

const DEFAULTS: Options = {
  now: () => new Date(),
  registrationKey: null,
  publicUrl: '',
  botMovesAtOnce: 2000,
  heartbeatMs: 15_000,
  allowPrivateHooks: false,
  hookTimeoutMs: 15_000,
  resolve: (hostname) => lookup(hostname, { all: true }),
};

const MAX_LOCK_WAIT_MS = { backgroundJob: 500, adminCommand: 600_000 };

export interface ServiceSettings extends Partial<Options> {
  location: DatabaseLocation;
  /** An operator's command has no statement timeouts. */
  isAdminCommand?: boolean;
  log: Logger;
}

/** Logs outages, and keeps their metric up to date. */
function outageWatcher({ log, metrics }: Pick<Service, 'log' | 'metrics'>): Watcher {
  return {
    onUnreachable(error) {
      metrics.databaseUp.set(0);
      log.error({ code: (error as NodeJS.ErrnoException).code }, 'The database is unreachable');
    },
    onReachable() {
      metrics.databaseUp.set(1);
      log.warn('The database is reachable again');
    },
  };
}

export async function openService({ location, log, isAdminCommand, ...settings }: ServiceSettings): Promise<Service> {
  const database = await openDatabase(location, log);
  await insertPacks(database, builtInPacks);
  const signals = await openSignals(database);
  const metrics = createMetrics(database);
  database.onRepair = (gameId, repairedFields) => {
    metrics.repairedReads.inc();
    log.warn({ gameId, repairedFields }, 'A game has damaged fields, which were read as empty');
  };
  if (isAdminCommand) database.maxLockWaitMs = MAX_LOCK_WAIT_MS.adminCommand;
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
