/** Opens PostgreSQL, a server or the embedded one. Past this file, nothing knows which it is. */
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient } from './generated/client.js';
import { migrate } from './migrate.js';

export type DatabaseLocation = { url: string } | { folder: string };

export interface Database {
  /** For the two statements of the action path, and for migrations. */
  pool: pg.Pool;
  /** For ordinary queries. */
  prisma: PrismaClient;
  /** How to reach a server that other instances may share. Null for the embedded database. */
  shared: pg.ClientConfig | null;
  close(): Promise<void>;
}

const CLIENT = { connectionTimeoutMillis: 10_000, application_name: 'turnkeep' };

async function reach(location: DatabaseLocation): Promise<{ config: pg.PoolConfig; stop(): Promise<void> }> {
  if ('url' in location) return { config: { connectionString: location.url, ...CLIENT }, stop: async () => {} };
  // Loaded only when needed, so that an instance on a server does not pay for the embedded engine.
  const { startEmbedded } = await import('./embedded.js');
  return startEmbedded(location.folder);
}

export async function openDatabase(
  location: DatabaseLocation,
  onLostConnection: (error: Error) => void,
): Promise<Database> {
  const { config, stop } = await reach(location);
  const pool = new pg.Pool({ ...CLIENT, ...config });
  pool.on('error', onLostConnection);
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) });

  async function close(): Promise<void> {
    await prisma.$disconnect();
    await pool.end();
    await stop();
  }

  try {
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }
  return { pool, prisma, shared: 'url' in location ? config : null, close };
}

export async function ping({ pool }: Database): Promise<void> {
  await pool.query('SELECT 1');
}
