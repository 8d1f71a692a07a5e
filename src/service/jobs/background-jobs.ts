/** Background work, found by polling the database, so that any instance can do it and a restart loses none. */
import { setTimeout as pause } from 'node:timers/promises';
import { DAY_MS } from '../../domain/match/clock.js';
import { purgeBefore, reclaimSpace } from '../../persistence/purge.js';
import { runSender } from '../notifications/sender.js';
import type { Service } from '../service.js';
import { SEARCH } from '../signals.js';
import { runOneDueGame } from './due-games.js';
import { playOneStrongTurn } from './strong-bots.js';

const POLL_MS = 500;
const HOUR_MS = 3_600_000;
const KEEP_DAYS = { keys: 2, deliveries: 14, feed: 30 };

/** Says whether there may be more. */
export async function purgeExpired({ database, now }: Service): Promise<boolean> {
  const daysAgo = (days: number) => new Date(now().getTime() - days * DAY_MS);
  const mayBeMore = [
    await purgeBefore(database, 'idempotency_keys', daysAgo(KEEP_DAYS.keys)),
    await purgeBefore(database, 'deliveries', daysAgo(KEEP_DAYS.deliveries)),
    await purgeBefore(database, 'feed', daysAgo(KEEP_DAYS.feed)),
  ];
  if (mayBeMore.includes(true)) return true;
  await reclaimSpace(database);
  return false;
}

/** Gives a function that stops the work, once the chore in hand is done. */
export function startBackgroundJobs(service: Service): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;

  /** A signal on `topic` cuts a rest short. */
  async function repeat(chore: (service: Service) => Promise<unknown>, restMs: number, topic?: string): Promise<void> {
    const waking = topic === undefined ? undefined : service.signals.subscribe(topic, signal);
    while (!signal.aborted) {
      const mayBeMore = await chore(service).catch((error) =>
        service.log.warn({ err: error }, 'Background work failed'),
      );
      // The pause ends early, by rejecting, when the work is stopped.
      if (!mayBeMore) await (waking?.next(restMs) ?? pause(restMs, undefined, { signal }).catch(() => {}));
    }
  }

  const running = Promise.all([
    repeat(runOneDueGame, POLL_MS),
    ...Array.from({ length: service.searchPool.threads }, () => repeat(playOneStrongTurn, POLL_MS, SEARCH)),
    repeat(purgeExpired, HOUR_MS),
    runSender(service, signal),
  ]);
  return async () => {
    stopper.abort();
    await running;
  };
}
