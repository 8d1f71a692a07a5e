/** An open database: a PostgreSQL server or the embedded one. Code outside this folder does not know which it is. */
import type pg from 'pg';
import type { PrismaClient } from './generated/client.js';
import type { SharedServer } from './shared-server.js';
import type { Watcher } from './watch.js';

export interface EmbeddedLocation {
  folder: string;
  /** Default: true. Only tests and benchmarks turn it off: without it, a power cut can corrupt the folder. */
  sync?: boolean;
}

export type DatabaseLocation = { url: string } | EmbeddedLocation;

/** What only the embedded database has. */
interface EmbeddedFeatures {
  /** Resolves if the database crashes. It does not restart, and `close` then rejects with the cause. */
  crashed: Promise<void>;
  /** Saves the day's automatic backup, unless it exists. `signal` abandons it. */
  backUpIfDue(now: Date, signal: AbortSignal): Promise<void>;
}

export interface Database {
  /** For hand-written SQL, such as a move's read and write, and for migrations. */
  pool: pg.Pool;
  /** For ordinary queries. */
  prisma: PrismaClient;
  /** How to reach a server that other instances may share. Null for the embedded database. */
  shared: SharedServer | null;
  embedded?: EmbeddedFeatures;
  /** How long a write waits for a locked game. Default: 10 seconds. */
  maxLockWaitMs?: number;
  /** Called for each read of a game in which damaged fields were replaced. */
  onRepair?: (gameId: string, fields: string[]) => void;
  /** Called for each search of a game's messages that had to skip a damaged log segment. */
  onUnreadableSegment?: (gameId: string) => void;
  /** Starts reporting outages and limiting how long a statement may wait. For a server process, not for admin commands. */
  watch(watcher: Watcher, tickMs?: number): void;
  /** Rejects if the database does not answer, or if the embedded one cannot write. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
