/**
 * Sends what is in the outbox: one delivery at a time for each hook, and many hooks at once. Wording a message uses the
 * database, so only a few are worded at a time. Waiting for an endpoint costs only a socket, so many may wait.
 */
import { setMaxListeners } from 'node:events';
import { isUnavailable } from '../../persistence/errors.js';
import type { StoredDelivery, StoredHook } from '../../persistence/hooks.js';
import { type Claim, claimHooks, freeHook, oldestDue, storeOutcome } from '../../persistence/outbox.js';
import type { Service } from '../service.js';
import { OUTBOX } from '../signals.js';
import { sendInProcess } from './in-process.js';
import { noteOutcome, noteUnsendable } from './outcome.js';
import { post, type WebhookRequest } from './post.js';
import { buildWebhookRequest } from './webhook-request.js';

const POLL_MS = 1000;
const WORDED_AT_ONCE = 16;
/** Past `shared` attempts in flight, the rest of the room is kept for accounts that have fewer than `few`. */
const ROOM = { most: 3000, shared: 1000, few: 2 };
/** Added to the time that an endpoint has to answer. */
const LEASE_MARGIN_MS = 5000;

interface Worded {
  hook: StoredHook;
  delivery: StoredDelivery;
  letter: WebhookRequest;
}

interface Attempt extends Claim {
  /** Never rejects. */
  done: Promise<void>;
}

async function wordNext(service: Service, hookId: string): Promise<Worded | undefined> {
  const { database, log } = service;
  const due = await oldestDue(database, hookId, service.now());
  if (!due) {
    await freeHook(database, hookId, service.now());
    return undefined;
  }

  const { hook, ...delivery } = due;
  try {
    return { hook, delivery, letter: await buildWebhookRequest(service, hook, delivery) };
  } catch (error) {
    // Neither an outage nor a damaged game is the endpoint's failure. After an outage the lease runs out.
    if (isUnavailable(error)) throw error;
    log.error({ err: error, deliveryId: delivery.id }, 'A delivery could not be worded');
    noteUnsendable(delivery, hook, service.now());
    await storeOutcome(database, delivery, hook);
    return undefined;
  }
}

async function send(service: Service, { hook, delivery, letter }: Worded, stop?: AbortSignal): Promise<void> {
  const outcome = await (sendInProcess(service, letter) ?? post(service, letter, stop));
  // An attempt that a shutdown cut short is not the endpoint's failure.
  if (stop?.aborted && 'error' in outcome) return freeHook(service.database, hook.id, service.now());

  noteOutcome(delivery, hook, outcome, service.now());
  if (hook.offBecause) service.log.info({ hookId: hook.id, reason: hook.offBecause }, 'A hook was switched off');
  return storeOutcome(service.database, delivery, hook);
}

/** Returns once their messages are worded. */
async function startAttempts(
  service: Service,
  inFlight: Set<Attempt>,
  room: typeof ROOM,
  stop?: AbortSignal,
): Promise<Attempt[]> {
  const now = service.now();
  const isCrowded = inFlight.size >= room.shared;
  const claims = await claimHooks(service.database, {
    most: Math.min(WORDED_AT_ONCE, (isCrowded ? room.most : room.shared) - inFlight.size),
    mostEach: isCrowded ? room.few : room.shared,
    busyAccounts: [...inFlight].map(({ accountId }) => accountId),
    now,
    leaseEnd: new Date(now.getTime() + service.hookTimeoutMs + LEASE_MARGIN_MS),
  });

  return Promise.all(
    claims.map(async (claim) => {
      const putOff = (error: unknown) =>
        void service.log.warn({ err: error, hookId: claim.hookId }, 'A delivery is put off');
      const worded = await wordNext(service, claim.hookId).catch(putOff);
      return { ...claim, done: worded ? send(service, worded, stop).catch(putOff) : Promise.resolve() };
    }),
  );
}

/** Starts an attempt on each of a few hooks that have a delivery due. */
export async function startSending(service: Service): Promise<Promise<void>[]> {
  return (await startAttempts(service, new Set(), ROOM)).map(({ done }) => done);
}

export async function runSender(service: Service, stop: AbortSignal, room = ROOM): Promise<void> {
  // Each attempt listens for the stop.
  setMaxListeners(0, stop);
  const mail = service.signals.subscribe(OUTBOX, stop);
  const inFlight = new Set<Attempt>();

  while (!stop.aborted) {
    const attempts = await startAttempts(service, inFlight, room, stop).catch((error) => {
      service.log.warn({ err: error }, 'The outbox could not be read');
      return [];
    });
    for (const attempt of attempts) {
      inFlight.add(attempt);
      attempt.done.then(() => {
        inFlight.delete(attempt);
        service.signals.wakeLocal(OUTBOX);
      });
    }
    const mayBeMore = attempts.length === WORDED_AT_ONCE || (attempts.length > 0 && inFlight.size >= room.shared);
    if (!mayBeMore) await mail.next(POLL_MS);
  }
  await Promise.all([...inFlight].map(({ done }) => done));
}
