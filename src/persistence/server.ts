/** Opens a database on a PostgreSQL server. */
import type { Logger } from 'pino';
import { createClients } from './clients.js';
import type { Database } from './database.js';
import { migrate } from './migrate.js';
import { MAX_LOCK_WAIT_MS } from './row-locks.js';
import { recordIgnoredSchema } from './schema.js';
import { inspectServer, installationName, type ServerProfile } from './server-profile.js';
import type { SharedServer } from './shared-server.js';
import { TICK_MS, type Watch, watchServer } from './watch.js';

function sharedServer({ config, schema, isTransactionPooled }: ServerProfile, log: Logger): SharedServer {
  if (isTransactionPooled)
    log.info(
      'The pooler is in transaction mode, so LISTEN is off. Streams learn of moves on other instances by polling',
    );

  const server: SharedServer = {
    config,
    channel: installationName(schema),
    canListen: !isTransactionPooled,
    usesPreparedStatements: true,
    disablePreparedStatements() {
      if (!server.usesPreparedStatements) return;
      server.usesPreparedStatements = false;
      log.warn(
        'The pooler does not keep prepared statements, so they are now off. Moves will cost the database more CPU',
      );
    },
  };
  return server;
}

export async function openServer(url: string, log: Logger): Promise<Database> {
  const profile = await inspectServer(url);
  const { config, settings, ignoredSchema } = profile;
  const clients = createClients(config, log, settings);
  const { pool, prisma } = clients;
  let watching: Watch | undefined;

  async function close(): Promise<void> {
    await clients.close();
    watching?.stop();
  }

  try {
    if (ignoredSchema !== null) {
      await recordIgnoredSchema(pool, ignoredSchema);
      log.warn(
        'Release 0.1.0 stored this database in the schema public, so ?schema= is ignored. Remove it from DATABASE_URL',
      );
    }
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    pool,
    prisma,
    shared: sharedServer(profile, log),
    watch(watcher, tickMs = TICK_MS) {
      // A backend that waits for a lock does not notice a disconnect, so without a limit they would pile up.
      settings.lockTimeoutMs = MAX_LOCK_WAIT_MS;
      watching?.stop();
      watching = watchServer(pool, config, watcher, tickMs);
    },
    async ping() {
      await (watching?.check() ?? pool.query('SELECT 1'));
    },
    close,
  };
}
