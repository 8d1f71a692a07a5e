/** Sends what is in the outbox: one delivery at a time for each hook, and many hooks at once. */
import { setMaxListeners } from 'node:events';
import { claimHooks, freeHook, oldestDue, storeOutcome } from '../../persistence/outbox.js';
import { OUTBOX } from '../live/signals.js';
import type { Service } from '../service.js';
import { letterFor } from './letters.js';
import { noteOutcome } from './outcome.js';
import { type Outcome, post } from './post.js';
import { handToResident } from './residents.js';

const POLL_MS = 1000;
const MOST_IN_FLIGHT = 500;
/** Added to the time that an endpoint has to answer. */
const LEASE_MARGIN_MS = 5000;

async function sendNext(service: Service, hookId: string, stop?: AbortSignal): Promise<void> {
  const { database, log } = service;
  const due = await oldestDue(database, hookId, service.now());
  if (!due) return freeHook(database, hookId, service.now());

  const { hook, ...delivery } = due;
  const outcome = await letterFor(service, hook, delivery).then(
    (letter) => handToResident(service, letter) ?? post(service, letter, stop),
    (error): Outcome => {
      log.error({ err: error, deliveryId: delivery.id }, 'A delivery could not be worded');
      return { error: 'Turnkeep could not prepare the message.' };
    },
  );
  // An attempt that a shutdown cut short is not the endpoint's failure.
  if (stop?.aborted && 'error' in outcome) return freeHook(database, hookId, service.now());

  noteOutcome(delivery, hook, outcome, service.now());
  if (hook.offBecause) log.info({ hookId, reason: hook.offBecause }, 'A hook was switched off');
  return storeOutcome(database, delivery, hook);
}

/** Starts an attempt on each of up to `most` hooks that have a delivery due. */
export async function startSending(
  service: Service,
  most = MOST_IN_FLIGHT,
  stop?: AbortSignal,
): Promise<Promise<void>[]> {
  const now = service.now();
  const leaseEnd = new Date(now.getTime() + service.hookTimeoutMs + LEASE_MARGIN_MS);
  const hookIds = await claimHooks(service.database, most, now, leaseEnd);
  return hookIds.map((hookId) =>
    sendNext(service, hookId, stop).catch((error) => service.log.warn({ err: error, hookId }, 'A delivery is put off')),
  );
}

export async function runSender(service: Service, stop: AbortSignal): Promise<void> {
  // Each attempt listens for the stop.
  setMaxListeners(0, stop);
  const mail = service.signals.subscribe(OUTBOX, stop);
  const inFlight = new Set<Promise<void>>();

  while (!stop.aborted) {
    const attempts = await startSending(service, MOST_IN_FLIGHT - inFlight.size, stop).catch((error) => {
      service.log.warn({ err: error }, 'The outbox could not be read');
      return [];
    });
    for (const attempt of attempts) {
      inFlight.add(attempt);
      attempt.then(() => {
        inFlight.delete(attempt);
        service.signals.wakeHere(OUTBOX);
      });
    }
    await mail.next(POLL_MS);
  }
  await Promise.all(inFlight);
}
