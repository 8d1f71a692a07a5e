/** Opens PostgreSQL, a server or the embedded one. Past this file, nothing knows which it is. */
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { PrismaClient } from './generated/client.js';
import { migrate } from './migrate.js';
import { Pool, takeLeave } from './pool.js';
import { TICK_MS, type Watch, type Watcher, watchServer } from './watch.js';

export type DatabaseLocation = { url: string } | { folder: string };

export interface Database {
  /** For the two statements of the action path, and for migrations. */
  pool: pg.Pool;
  /** For ordinary queries. */
  prisma: PrismaClient;
  /** How to reach a server that other instances may share. Null for the embedded database. */
  shared: pg.ClientConfig | null;
  /** From now on an outage is reported, and no statement waits long on a server. For a service, not for long jobs. */
  watch(watcher: Watcher, tickMs?: number): void;
  /** Rejects unless the database answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

const CLIENT = { connectionTimeoutMillis: 10_000, application_name: 'turnkeep' };

async function reach(location: DatabaseLocation): Promise<{ config: pg.PoolConfig; stop(): Promise<void> }> {
  if ('url' in location) return { config: { connectionString: location.url, ...CLIENT }, stop: async () => {} };
  // Loaded only when needed, so that an instance on a server does not pay for the embedded engine.
  const { startEmbedded } = await import('./embedded/engine.js');
  return startEmbedded(location.folder);
}

export async function openDatabase(
  location: DatabaseLocation,
  onLostConnection: (error: Error) => void,
): Promise<Database> {
  const { config, stop } = await reach(location);
  const pool = new Pool({ ...CLIENT, ...config });
  pool.on('error', onLostConnection);
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) });
  const shared = 'url' in location ? config : null;
  let watching: Watch | undefined;

  function watch(watcher: Watcher, tickMs = TICK_MS): void {
    watching?.stop();
    if (shared) watching = watchServer(pool, shared, watcher, tickMs);
  }

  async function ping(): Promise<void> {
    await (watching?.check() ?? pool.query('SELECT 1'));
  }

  async function close(): Promise<void> {
    await prisma.$disconnect();
    await pool.end();
    watching?.stop();
    for (const client of pool.clients) takeLeave(client);
    await stop();
  }

  try {
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }
  return { pool, prisma, shared, watch, ping, close };
}
