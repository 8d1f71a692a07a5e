/** Background jobs. They poll the database for work, so any instance can do it and a restart loses none. */
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '../../domain/match/clock.js';
import { purgeBefore, reclaimSpace } from '../../persistence/purge.js';
import { runSender } from '../notifications/sender.js';
import { type Service, withShortLockWaits } from '../service.js';
import { SEARCH } from '../signals.js';
import { compactOneGame } from './compaction.js';
import { runOneDueGame } from './due-games.js';
import { continueOneRemoval } from './remove-player.js';
import { playOneStrongTurn } from './strong-bots.js';

const POLL_MS = 500;
const SLOW_POLL_MS = 5000;
const HOUR_MS = 3_600_000;
const RETENTION_DAYS = { keys: 2, deliveries: 14, feed: 30, links: 8, mailRequests: 30 };

/** Deletes one batch of expired rows from each table. Returns true if more may remain. */
export async function purgeExpired({ database, now }: Service): Promise<boolean> {
  const daysAgo = (days: number) => new Date(now().getTime() - days * DAY_MS);
  const mayBeMore = [
    await purgeBefore(database, 'idempotency_keys', daysAgo(RETENTION_DAYS.keys)),
    await purgeBefore(database, 'deliveries', daysAgo(RETENTION_DAYS.deliveries)),
    await purgeBefore(database, 'feed', daysAgo(RETENTION_DAYS.feed)),
    await purgeBefore(database, 'sign_in_links', daysAgo(RETENTION_DAYS.links)),
    await purgeBefore(database, 'mail_requests', daysAgo(RETENTION_DAYS.mailRequests)),
  ];
  if (mayBeMore.includes(true)) return true;
  await reclaimSpace(database);
  return false;
}

/** Only the embedded database backs itself up. A failure is logged, and the next hourly run tries again. */
async function backUpIfDue({ database, now, log }: Service, signal: AbortSignal): Promise<void> {
  await database.embedded?.backUpIfDue(now(), signal).catch((error) => {
    if (!signal.aborted) log.error({ err: error }, 'The automatic backup failed');
  });
}

/** The IMAP client and the mail parser are loaded only on a server that reads a mailbox. */
async function readMailbox(service: Service, signal: AbortSignal): Promise<void> {
  if (service.imapUrl !== null) await (await import('./mailbox.js')).runMailbox(service, service.imapUrl, signal);
}

/** Returns a function that stops the jobs and waits for those that are running. */
export function startBackgroundJobs(service: Service): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;

  /** Runs `job` until it returns a falsy value, then waits for `intervalMs` or a signal on `topic`, and so on. */
  async function repeat(
    job: (service: Service) => Promise<unknown>,
    intervalMs: number,
    topic?: string,
  ): Promise<void> {
    const wakeUps = topic === undefined ? undefined : service.signals.subscribe(topic, signal);
    while (!signal.aborted) {
      const mayBeMore = await job(withShortLockWaits(service)).catch((error) =>
        service.log.warn({ err: error }, 'Background work failed'),
      );
      // The sleep rejects when the jobs are stopped.
      if (!mayBeMore) await (wakeUps?.next(intervalMs) ?? sleep(intervalMs, undefined, { signal }).catch(() => {}));
    }
  }

  const running = Promise.all([
    repeat(runOneDueGame, POLL_MS),
    ...Array.from({ length: service.searchPool.threads }, () => repeat(playOneStrongTurn, POLL_MS, SEARCH)),
    repeat(continueOneRemoval, SLOW_POLL_MS),
    repeat(compactOneGame, SLOW_POLL_MS),
    repeat(purgeExpired, HOUR_MS),
    repeat(() => backUpIfDue(service, signal), HOUR_MS),
    runSender(service, signal),
    readMailbox(service, signal),
  ]);
  return async () => {
    stopper.abort();
    await running;
  };
}
