/**
 * Notices when a server stops answering, and when it is back. A slow statement and a dead network look alike from the
 * pool, so a new connection decides. Time is counted in ticks, so that a stall of this process is not blamed on the server.
 */
import pg from 'pg';
import { DatabaseSilent, isFull, PoolBusy } from './errors.js';
import { closeGracefully, destroyConnection, type Pool } from './pool.js';

export interface Watcher {
  onUnreachable(error: unknown): void;
  onReachable(): void;
}

export interface Watch {
  /** Rejects unless the server answers now. It does not queue behind the pool's work. */
  check(): Promise<void>;
  stop(): void;
}

export const TICK_MS = 250;
const TICKS = { beforeChecking: 3, forACheck: 12, forTheQueue: 20, forAStatement: 60 };

async function reachAfresh(config: pg.ClientConfig, tickMs: number): Promise<void> {
  const client = new pg.Client({ ...config, connectionTimeoutMillis: 0 }).on('error', () => {});
  let ticks = 0;
  const timer = setInterval(() => ++ticks >= TICKS.forACheck && destroyConnection(client), tickMs);
  try {
    await client.connect();
    await client.query('SELECT 1');
  } catch (error) {
    throw ticks >= TICKS.forACheck ? new DatabaseSilent() : error;
  } finally {
    clearInterval(timer);
    closeGracefully(client);
  }
}

/**
 * Gives a function for each tick, which ends connections that have died alone, as in a failover. The driver's own time-out
 * will not do: it can hand a connection back to the pool in the middle of a transaction.
 */
function stuckConnectionSweeper(pool: Pool): () => void {
  const ticksLent = new Map<pg.PoolClient, number>();
  pool.on('release', (_error, client) => ticksLent.delete(client));
  return () => {
    for (const client of pool.lent) {
      const ticks = (ticksLent.get(client) ?? 0) + 1;
      ticksLent.set(client, ticks);
      if (ticks >= TICKS.forAStatement) destroyConnection(client);
    }
  };
}

export function watchServer(pool: Pool, config: pg.ClientConfig, watcher: Watcher, tickMs: number): Watch {
  const sweep = stuckConnectionSweeper(pool);
  let seen = { ...pool.uses };
  let unansweredTicks = 0;
  let isAway = false;
  let checking: Promise<void> | undefined;

  function noteAway(error: unknown): void {
    // A server that refuses is quick about it, so requests may go on trying, and the first to get through ends the outage.
    pool.refusesAtOnce = error instanceof DatabaseSilent;
    if (error instanceof DatabaseSilent) {
      pool.turnAwayAll(error);
      for (const client of pool.clients) destroyConnection(client);
    }
    if (!isAway) watcher.onUnreachable(error);
    isAway = true;
  }

  function noteBack(): void {
    pool.refusesAtOnce = false;
    if (isAway) unansweredTicks = 0;
    if (isAway) watcher.onReachable();
    isAway = false;
  }

  async function checkNow(): Promise<void> {
    const { answered } = pool.uses;
    try {
      await reachAfresh(config, tickMs);
    } catch (error) {
      const poolWorks = pool.uses.answered > answered || (isFull(error) && pool.idleCount + pool.lent.size > 0);
      if (!poolWorks) {
        noteAway(error);
        throw error;
      }
    }
    noteBack();
  }

  function check(): Promise<void> {
    checking ??= checkNow().finally(() => {
      checking = undefined;
    });
    return checking;
  }

  const timer = setInterval(() => {
    sweep();
    const isWanted = pool.uses.asked > seen.asked || pool.totalCount > pool.idleCount;
    if (pool.uses.answered > seen.answered) unansweredTicks = 0;
    else if (isWanted) unansweredTicks += 1;
    seen = { ...pool.uses };
    if (!isWanted && !isAway) return;

    if (unansweredTicks >= TICKS.forTheQueue) pool.turnAwayAll(new PoolBusy());
    if (isAway || (unansweredTicks > 0 && unansweredTicks % TICKS.beforeChecking === 0)) check().catch(() => {});
  }, tickMs).unref();

  return { check, stop: () => clearInterval(timer) };
}
