/**
 * Detects when a server stops responding, and when it recovers. From the pool, a slow statement looks like a dead
 * network, so a new connection is used to tell them apart. Time is counted in timer ticks, so that a stall of this
 * process is not blamed on the server.
 */
import pg from 'pg';
import { DatabaseTimeout, isTooManyConnections, PoolBusy } from './errors.js';
import { closeGracefully, destroyConnection, type Pool } from './pool.js';

export interface Watcher {
  onUnreachable(error: unknown): void;
  onReachable(): void;
}

export interface Watch {
  /** Rejects unless the server responds now. It does not queue behind the pool's work. */
  check(): Promise<void>;
  stop(): void;
}

export const TICK_MS = 250;
const TICKS = { betweenProbes: 3, probeTimeout: 12, queueTimeout: 20, statementTimeout: 60 };

/** Runs a statement on a new connection. */
async function probe(config: pg.ClientConfig, tickMs: number): Promise<void> {
  const client = new pg.Client({ ...config, connectionTimeoutMillis: 0 }).on('error', () => {});
  let ticks = 0;
  const timer = setInterval(() => {
    ticks += 1;
    if (ticks >= TICKS.probeTimeout) destroyConnection(client);
  }, tickMs);
  try {
    await client.connect();
    await client.query('SELECT 1');
  } catch (error) {
    throw ticks >= TICKS.probeTimeout ? new DatabaseTimeout() : error;
  } finally {
    clearInterval(timer);
    closeGracefully(client);
  }
}

/**
 * Returns a function to call at each tick. It destroys connections that have hung while the server is up, as after a
 * failover. The driver's own timeout is unsafe: it can return a connection to the pool in the middle of a transaction.
 */
function stuckConnectionSweeper(pool: Pool): () => void {
  const ticksCheckedOut = new Map<pg.PoolClient, number>();
  pool.on('release', (_error, client) => ticksCheckedOut.delete(client));
  return () => {
    for (const client of pool.checkedOut) {
      const ticks = (ticksCheckedOut.get(client) ?? 0) + 1;
      ticksCheckedOut.set(client, ticks);
      if (ticks >= TICKS.statementTimeout) destroyConnection(client);
    }
  };
}

export function watchServer(pool: Pool, config: pg.ClientConfig, watcher: Watcher, tickMs: number): Watch {
  const sweep = stuckConnectionSweeper(pool);
  let lastCounts = { ...pool.counts };
  let stalledTicks = 0;
  let isUnreachable = false;
  let checking: Promise<void> | undefined;

  function markUnreachable(error: unknown): void {
    // A refused connection fails quickly, so requests may keep trying, and the first success ends the outage.
    pool.failsFast = error instanceof DatabaseTimeout;
    if (error instanceof DatabaseTimeout) {
      pool.rejectQueued(error);
      for (const client of pool.clients) destroyConnection(client);
    }
    if (!isUnreachable) watcher.onUnreachable(error);
    isUnreachable = true;
  }

  function markReachable(): void {
    pool.failsFast = false;
    if (!isUnreachable) return;
    stalledTicks = 0;
    isUnreachable = false;
    watcher.onReachable();
  }

  async function checkNow(): Promise<void> {
    const { succeeded } = pool.counts;
    try {
      await probe(config, tickMs);
    } catch (error) {
      const hasConnections = pool.idleCount + pool.checkedOut.size > 0;
      const poolWorks = pool.counts.succeeded > succeeded || (isTooManyConnections(error) && hasConnections);
      if (!poolWorks) {
        markUnreachable(error);
        throw error;
      }
    }
    markReachable();
  }

  function check(): Promise<void> {
    checking ??= checkNow().finally(() => {
      checking = undefined;
    });
    return checking;
  }

  const timer = setInterval(() => {
    sweep();
    const hasWork = pool.counts.requested > lastCounts.requested || pool.totalCount > pool.idleCount;
    if (pool.counts.succeeded > lastCounts.succeeded) stalledTicks = 0;
    else if (hasWork) stalledTicks += 1;
    lastCounts = { ...pool.counts };
    if (!hasWork && !isUnreachable) return;

    if (stalledTicks >= TICKS.queueTimeout) pool.rejectQueued(new PoolBusy());
    const isProbeDue = stalledTicks > 0 && stalledTicks % TICKS.betweenProbes === 0;
    if (isUnreachable || isProbeDue) check().catch(() => {});
  }, tickMs).unref();

  return { check, stop: () => clearInterval(timer) };
}
