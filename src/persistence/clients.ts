/** The connection pool and the Prisma client on top of it, for either kind of database. */
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import type { Logger } from 'pino';
import { PrismaClient } from './generated/client.js';
import { closeGracefully, Pool } from './pool.js';
import { clientWithSettings, type TransactionSettings } from './transaction-settings.js';

export const CLIENT_DEFAULTS = { connectionTimeoutMillis: 10_000, application_name: 'turnkeep' };

/** Longer than the pool's own timeouts, so that a slow database is reported in the usual way. */
const TRANSACTION_TIMEOUTS = { maxWait: 30_000, timeout: 30_000 };

export interface Clients {
  pool: Pool;
  prisma: PrismaClient;
  close(): Promise<void>;
}

/** The embedded database needs no `settings`: it has one client, one schema and no lock waits. */
export function createClients(config: pg.PoolConfig, log: Logger, settings?: TransactionSettings): Clients {
  const pool = new Pool({ ...CLIENT_DEFAULTS, ...config }, settings && clientWithSettings(settings));
  pool.on('error', (error) => log.warn({ err: error }, 'An idle database connection was lost'));
  const adapter = new PrismaPg(pool, { schema: settings?.schema ?? 'public' });
  const prisma = new PrismaClient({ adapter, transactionOptions: TRANSACTION_TIMEOUTS });

  async function close(): Promise<void> {
    await prisma.$disconnect();
    await pool.end();
    for (const client of pool.clients) closeGracefully(client);
  }
  return { pool, prisma, close };
}
