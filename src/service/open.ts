/** Builds the service from its settings, and shuts it down. */
import { randomBytes } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import type { Logger } from 'pino';
import type { Database, DatabaseLocation } from '../persistence/database.js';
import { openDatabase } from '../persistence/open.js';
import { insertPacks } from '../persistence/packs.js';
import { ensureValue } from '../persistence/server-values.js';
import type { Watcher } from '../persistence/watch.js';
import { openSearchPool } from '../threads/search-pool.js';
import { builtInPacks } from './games/rules.js';
import { createMetrics } from './metrics.js';
import type { Service, ServiceOptions } from './service.js';
import { openSignals } from './signals.js';

const DEFAULTS: ServiceOptions = {
  now: () => new Date(),
  registrationKey: null,
  publicUrl: '',
  mailer: null,
  imapUrl: null,
  botMovesAtOnce: 2000,
  heartbeatMs: 15_000,
  allowPrivateHooks: false,
  hookTimeoutMs: 15_000,
  resolve: (hostname) => lookup(hostname, { all: true }),
};

const ADMIN_LOCK_WAIT_MS = 600_000;

export interface ServiceSettings extends Partial<ServiceOptions> {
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

/** The first instance to start makes them. */
async function loadKeys(database: Database): Promise<Pick<Service, 'pushKeys' | 'mailKey'>> {
  const newPushKeys = async () => (await import('web-push')).generateVAPIDKeys();
  return {
    pushKeys: await ensureValue(database, 'pushKeys', newPushKeys),
    mailKey: await ensureValue(database, 'mailKey', async () => randomBytes(32).toString('hex')),
  };
}

async function serviceOn(
  database: Database,
  { log, isAdminCommand, ...settings }: Omit<ServiceSettings, 'location'>,
): Promise<Service> {
  await insertPacks(database, builtInPacks);
  const keys = await loadKeys(database);
  const signals = await openSignals(database);
  const metrics = createMetrics(database);
  database.onRepair = (gameId, repairedFields) => {
    metrics.repairedReads.inc();
    log.warn({ gameId, repairedFields }, 'A game has damaged fields, which were read as empty');
  };
  database.onUnreadableSegment = (gameId) =>
    log.warn({ gameId }, "Part of a game's log cannot be read, so any messages in it cannot be listed or removed");
  if (isAdminCommand) database.maxLockWaitMs = ADMIN_LOCK_WAIT_MS;
  else database.watch(outageWatcher({ log, metrics }));
  return {
    database,
    signals,
    metrics,
    ...keys,
    searchPool: openSearchPool(),
    inProcessHandlers: new Map(),
    log,
    ...DEFAULTS,
    ...settings,
  };
}

export async function openService({ location, ...settings }: ServiceSettings): Promise<Service> {
  const database = await openDatabase(location, settings.log);
  try {
    return await serviceOn(database, settings);
  } catch (error) {
    // An open database would keep the process alive. A failure to close it must not hide the first error.
    await database.close().catch(() => {});
    throw error;
  }
}

export async function closeService({ searchPool, signals, database }: Service): Promise<void> {
  await searchPool.close();
  await signals.close();
  await database.close();
}
