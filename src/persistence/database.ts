/** Opens PostgreSQL, either a server or the embedded database. Code outside this folder does not know which it is. */
import type pg from 'pg';
import type { Logger } from 'pino';
import type { PrismaClient } from './generated/client.js';
import { openServer } from './server.js';
import type { Watcher } from './watch.js';

export type DatabaseLocation = { url: string } | { folder: string };

export interface Database {
  /** For the two statements of the action path, and for migrations. */
  pool: pg.Pool;
  /** For ordinary queries. */
  prisma: PrismaClient;
  /** How to reach a server that other instances may share. Null for the embedded database. */
  shared: pg.ClientConfig | null;
  /** Starts reporting outages and bounding how long a statement may wait. For a server process, not for admin commands. */
  watch(watcher: Watcher, tickMs?: number): void;
  /** Rejects unless the database answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export async function openDatabase(location: DatabaseLocation, log: Logger): Promise<Database> {
  if ('url' in location) return openServer(location.url, log);
  // Imported on demand, so that an instance on a server does not load the embedded engine.
  return (await import('./embedded/open.js')).openEmbedded(location.folder, log);
}
