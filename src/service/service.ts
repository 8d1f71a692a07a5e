/** The dependencies and settings that every use case receives. No game state is kept here. */
import type { Logger } from 'pino';
import { Problem } from '../contract/problem-error.js';
import type { Mailer } from '../mail/smtp.js';
import type { Database } from '../persistence/database.js';
import type { PushKeyPair } from '../persistence/server-values.js';
import type { SearchPool } from '../threads/search-pool.js';
import type { Metrics } from './metrics.js';
import type { Signals } from './signals.js';
import type { InProcessHandler, Network } from './webhook-transport.js';

export interface ServiceOptions extends Network {
  now(): Date;
  registrationKey: string | null;
  /** The base URL of links in notifications. */
  publicUrl: string;
  /** Null if the server sends no email. */
  mailer: Mailer | null;
  /** The IMAP address of the mailbox that replies arrive in, if they are read from one. */
  imapUrl: string | null;
  /** The maximum number of automatic moves in one write. A background job makes the rest. */
  botMovesAtOnce: number;
  /** The longest gap between a stream's writes, and how long its client may leave it unread. */
  heartbeatMs: number;
}

export interface Service extends ServiceOptions {
  database: Database;
  signals: Signals;
  searchPool: SearchPool;
  metrics: Metrics;
  pushKeys: PushKeyPair;
  mailKey: string;
  /** Keyed by the URL scheme of the hooks that they handle. */
  inProcessHandlers: Map<string, InProcessHandler>;
  log: Logger;
}

const BACKGROUND_LOCK_WAIT_MS = 500;

/** For a background job that handles one game at a time. It gives up on a locked game, which is claimed again later. */
export function withShortLockWaits(service: Service): Service {
  return { ...service, database: { ...service.database, maxLockWaitMs: BACKGROUND_LOCK_WAIT_MS } };
}

export async function checkReady({ database }: Service): Promise<void> {
  await database.ping().catch(() => {
    throw new Problem('unavailable', 'The database cannot be reached.');
  });
}
