/**
 * Waits for a locked game, player or hook in this process instead of in the database. A statement that waited there would
 * hold a pooled connection, and any other rows that it had locked. So statements skip a locked game and time out quickly
 * on other rows, and the row's writes queue here while the first of them polls. No statement waits for one game while
 * holding another, so games cannot deadlock.
 */
import { setTimeout as pause } from 'node:timers/promises';
import type pg from 'pg';
import type { Database } from './database.js';
import { isLockTimeout, RowLocked } from './errors.js';
import type { Prisma } from './generated/client.js';

export const MAX_LOCK_WAIT_MS = 10_000;
/** How long one attempt waits in the database for a row that it cannot skip. */
export const ATTEMPT_LOCK_TIMEOUT_MS = 100;
/** What an attempt returns if it found the row locked and wrote nothing. */
export const LOCKED = Symbol('locked');

const POLL_MS = { first: 2, max: 200 };
/** Each waiting request takes one of the instance's places for requests in flight, which other games need. */
const MAX_WAITING = { perRow: 32, perInstance: 128 };

interface Write {
  queuedAt: number;
  maxWaitMs: number;
  start?: () => void;
  reject?: (error: Error) => void;
}

interface Queue {
  /** The first is running. */
  writes: Write[];
  /** Null unless the last attempt found the row locked. */
  lockedSince: number | null;
}

type Queues = Map<string, Queue>;

const queuesByPool = new WeakMap<pg.Pool, Queues>();

function queuesOf({ pool }: Database): Queues {
  const queues = queuesByPool.get(pool) ?? new Map();
  queuesByPool.set(pool, queues);
  return queues;
}

/** How many writes may wait in a locked row's queue. */
function capacityOf(queue: Queue, queues: Queues): number {
  let waitingElsewhere = 0;
  for (const other of queues.values()) {
    if (other !== queue && other.lockedSince !== null) waitingElsewhere += other.writes.length;
  }
  return Math.min(MAX_WAITING.perRow, MAX_WAITING.perInstance - waitingElsewhere);
}

/** Rejects the writes that have waited too long or do not fit. Throws if the running write is one of them. */
function enforceLimits(queue: Queue, queues: Queues): void {
  const now = performance.now();
  queue.lockedSince ??= now;
  const { lockedSince, writes } = queue;
  const capacity = capacityOf(queue, queues);
  const mayWait = ({ queuedAt, maxWaitMs }: Write, index: number) =>
    index < capacity && now - Math.max(queuedAt, lockedSince) < maxWaitMs;

  queue.writes = writes.filter((write, index) => index === 0 || mayWait(write, index));
  for (const [index, write] of writes.entries()) {
    if (index > 0 && !mayWait(write, index)) write.reject?.(new RowLocked());
  }
  if (writes[0] && !mayWait(writes[0], 0)) throw new RowLocked();
}

function lockedIfTimedOut(error: unknown): typeof LOCKED {
  if (isLockTimeout(error)) return LOCKED;
  throw error;
}

/**
 * Runs `attempt` after this instance's earlier writes to the row, and again for as long as it returns `LOCKED`. One
 * write at a time also means that a batched statement never updates a row twice.
 */
export async function writeWhenUnlocked<Result>(
  database: Database,
  rowId: string,
  attempt: () => Promise<Result | typeof LOCKED>,
): Promise<Result> {
  const queues = queuesOf(database);
  const queue = queues.get(rowId) ?? { writes: [], lockedSince: null };
  if (queue.lockedSince !== null && queue.writes.length >= capacityOf(queue, queues)) throw new RowLocked();

  const write: Write = { queuedAt: performance.now(), maxWaitMs: database.maxLockWaitMs ?? MAX_LOCK_WAIT_MS };
  queues.set(rowId, queue);
  queue.writes.push(write);
  if (queue.writes.length > 1) await new Promise<void>((start, reject) => Object.assign(write, { start, reject }));

  try {
    for (let pauseMs = POLL_MS.first; ; pauseMs = Math.min(2 * pauseMs, POLL_MS.max)) {
      const result = await attempt().catch(lockedIfTimedOut);
      if (result !== LOCKED) {
        queue.lockedSince = null;
        return result;
      }
      enforceLimits(queue, queues);
      await pause(pauseMs);
    }
  } finally {
    queue.writes.shift();
    if (queue.writes[0]) queue.writes[0].start?.();
    else queues.delete(rowId);
  }
}

/** A transaction for writes that lock, or refer to, the player or hook `rowId`. `work` may run more than once. */
export function transactionOnRow<Result>(
  database: Database,
  rowId: string,
  work: (transaction: Prisma.TransactionClient) => Promise<Result>,
): Promise<Result> {
  return writeWhenUnlocked(database, rowId, () =>
    database.prisma.$transaction(async (transaction) => {
      await transaction.$executeRaw`SELECT set_config('lock_timeout', ${String(ATTEMPT_LOCK_TIMEOUT_MS)}, true)`;
      return work(transaction);
    }),
  );
}

const BLOCKS_FOREIGN_KEYS = `
  SELECT FROM games WHERE id = $1 AND NOT EXISTS (SELECT FROM games WHERE id = $1 FOR KEY SHARE SKIP LOCKED)`;

/** For an insert whose foreign key check would wait for the game's row. With no game, it runs at once. */
export function insertWhenUnlocked<Result>(
  database: Database,
  gameId: string | null,
  insert: () => Promise<Result>,
): Promise<Result> {
  if (gameId === null) return insert();
  return writeWhenUnlocked(database, gameId, async () => {
    const { rowCount } = await database.pool.query(BLOCKS_FOREIGN_KEYS, [gameId]);
    return rowCount === 0 ? insert() : LOCKED;
  });
}
