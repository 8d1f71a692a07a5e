/**
 * The loop that sends the outbox: many hooks at once, each under a lease. Loading a message's
 * content uses the database, so only a few are loaded at a time. Waiting for an endpoint costs only a socket, so many
 * attempts may be in flight.
 */
import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { findDue, type Lease, leaseHooks } from '../../persistence/outbox.js';
import type { Service } from '../service.js';
import { OUTBOX } from '../signals.js';
import { type Attempt, startAttempt } from './attempt.js';
import { gameLoader } from './selection.js';

const POLL_MS = 1000;
/** The least time between rounds that find few hooks. Deliveries that gather meanwhile share their queries. */
const GATHER_MS = 50;
const BATCH_SIZE = 16;
const DELIVERIES_PER_LEASE = 64;
/** A batch of deliveries uses several sockets, so with more attempts than this in flight, each takes one delivery. */
const MAX_ATTEMPTS_WITH_BATCHES = 100;
/** A lease lasts this much longer than the time that an endpoint has to answer. */
const LEASE_MARGIN_MS = 5000;

/** Limits on attempts in flight. Above `shared`, an account can start one only if it has fewer than `perAccount`. */
const DEFAULT_LIMITS = { total: 3000, shared: 1000, perAccount: 2 };
type Limits = typeof DEFAULT_LIMITS;

/** Mail providers refuse more than a few connections from one account. */
const MAX_MAILS_IN_FLIGHT = 4;

export interface SenderOptions {
  limits?: Limits;
  gatherMs?: number;
  /** Called each time that the sender finds nothing due and has nothing in flight. */
  onIdle?(): void;
}

function leaseBatch(service: Service, inFlight: Set<Attempt>, limits: Limits): Promise<Lease[]> {
  const now = service.now();
  const isCrowded = inFlight.size >= limits.shared;
  return leaseHooks(service.database, {
    maxHooks: Math.min(BATCH_SIZE, (isCrowded ? limits.total : limits.shared) - inFlight.size),
    maxMails: MAX_MAILS_IN_FLIGHT - [...inFlight].filter(({ isMail }) => isMail).length,
    maxPerAccount: isCrowded ? limits.perAccount : limits.shared,
    busyAccounts: [...inFlight].map(({ accountId }) => accountId),
    now,
    expiresAt: new Date(now.getTime() + service.hookTimeoutMs + LEASE_MARGIN_MS),
  });
}

/** Runs until `stop` is aborted. Attempts in flight are then cancelled, and stay due. */
export async function runSender(service: Service, stop: AbortSignal, options: SenderOptions = {}): Promise<void> {
  const { limits = DEFAULT_LIMITS, gatherMs = GATHER_MS, onIdle } = options;
  // Every attempt in flight listens to the signal.
  setMaxListeners(0, stop);
  const wakeUps = service.signals.subscribe(OUTBOX, stop);
  const inFlight = new Set<Attempt>();

  /** Returns true if more hooks may be ready at once. */
  async function startBatch(): Promise<boolean> {
    // Read before the query, which skips the hook of an attempt that ends while it runs.
    const hadNoneInFlight = inFlight.size === 0;
    const leases = await leaseBatch(service, inFlight, limits);
    if (hadNoneInFlight && leases.length === 0) onIdle?.();
    if (leases.length === 0) return false;

    const batchLimit = inFlight.size < MAX_ATTEMPTS_WITH_BATCHES ? DELIVERIES_PER_LEASE : 1;
    const due = await findDue(
      service.database,
      leases.map(({ hookId }) => hookId),
      service.now(),
      1,
      batchLimit,
    );
    const loadGame = gameLoader(service);
    const start = (lease: Lease) => {
      const deliveries = due.filter(({ hookId }) => hookId === lease.hookId);
      return startAttempt(service, { lease, deliveries, loadGame, stop });
    };
    for (const attempt of await Promise.all(leases.map(start))) {
      inFlight.add(attempt);
      attempt.done.then(() => {
        inFlight.delete(attempt);
        service.signals.wakeLocal(OUTBOX);
      });
    }
    return leases.length === BATCH_SIZE || inFlight.size >= limits.shared;
  }

  while (!stop.aborted) {
    const mayBeMore = await startBatch().catch((error) =>
      service.log.warn({ err: error }, 'The outbox could not be read'),
    );
    if (mayBeMore) continue;
    await pause(gatherMs);
    await wakeUps.next(POLL_MS);
  }
  await Promise.all([...inFlight].map(({ done }) => done));
}
