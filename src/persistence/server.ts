/** Opens a database on a PostgreSQL server. */
import type { Logger } from 'pino';
import { CLIENT_DEFAULTS, createClients } from './clients.js';
import type { Database } from './database.js';
import { migrate } from './migrate.js';
import { TICK_MS, type Watch, watchServer } from './watch.js';

export async function openServer(url: string, log: Logger): Promise<Database> {
  const shared = { connectionString: url, ...CLIENT_DEFAULTS };
  const clients = createClients(shared, log);
  const { pool, prisma } = clients;
  let watching: Watch | undefined;

  async function close(): Promise<void> {
    await clients.close();
    watching?.stop();
  }

  try {
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    pool,
    prisma,
    shared,
    watch(watcher, tickMs = TICK_MS) {
      watching?.stop();
      watching = watchServer(pool, shared, watcher, tickMs);
    },
    async ping() {
      await (watching?.check() ?? pool.query('SELECT 1'));
    },
    close,
  };
}
