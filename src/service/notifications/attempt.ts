/** One attempt on a leased hook: load its oldest due delivery, send it, and store the result. */
import { isUnavailable } from '../../persistence/errors.js';
import { deleteHook } from '../../persistence/hooks.js';
import { type DueDelivery, findDue, type Lease, releaseLease, storeAttemptResult } from '../../persistence/outbox.js';
import type { Service } from '../service.js';
import { loadContent } from './content.js';
import { FORMATS } from './formats/index.js';
import { type Outcome, resultOfAttempt, resultOfUnsendable } from './outcome.js';
import { type Message, selectMessage } from './selection.js';

export interface Attempt extends Pick<Lease, 'accountId' | 'isMail'> {
  /** Resolves once the result is stored. Never rejects. */
  done: Promise<void>;
}

async function storeOutcome(service: Service, lease: Lease, { due, others }: Message, outcome: Outcome): Promise<void> {
  const { database, log } = service;
  const { hookId } = due;
  if ('status' in outcome && outcome.isGone && FORMATS[due.format].isDeletedWhenGone) {
    await deleteHook(database, hookId);
    return log.info({ hookId }, 'A hook was deleted, because its address is gone');
  }

  const result = resultOfAttempt(due, outcome, service.now());
  const stored = await storeAttemptResult(database, lease, due, result, others);
  const reason = result.hook.offBecause;
  // A mail server's refusal quotes the address.
  if (reason && stored?.isHookOff) log.info({ hookId, reason: reason.split(':')[0] }, 'A hook was switched off');
}

async function storeUnsendable(service: Service, lease: Lease, due: DueDelivery, error: unknown): Promise<void> {
  // An outage says nothing about this delivery. It is tried again when the lease expires.
  if (isUnavailable(error)) throw error;
  const stored = await storeAttemptResult(service.database, lease, due, resultOfUnsendable(due, service.now()));
  // If the delivery is gone, its game was deleted during the attempt, which is not a fault.
  if (stored) service.log.error({ err: error, deliveryId: due.id }, 'A delivery could not be rendered');
}

async function attempt(service: Service, lease: Lease, stop: AbortSignal, onLoaded: () => void): Promise<void> {
  const release = () => releaseLease(service.database, lease, service.now());
  const [due] = await findDue(service.database, lease.hookId, service.now(), 1);
  if (!due) return release();

  let message: Message | undefined;
  let outcome: Outcome;
  try {
    const format = FORMATS[due.format];
    message = await selectMessage(service, due, format);
    if (!message) return release();
    const content = await loadContent(service, due, message.items, format);
    onLoaded();
    outcome = await format.send(service, due, content, stop);
  } catch (error) {
    return storeUnsendable(service, lease, due, error);
  }

  // An attempt that a shutdown cancelled does not count against the endpoint.
  if (stop.aborted && 'error' in outcome) return release();
  return storeOutcome(service, lease, message, outcome);
}

/** Resolves when the attempt has finished reading the database, so that the sender can limit how many do at once. */
export function startAttempt(service: Service, lease: Lease, stop: AbortSignal): Promise<Attempt> {
  return new Promise((resolve) => {
    const started = () => resolve({ accountId: lease.accountId, isMail: lease.isMail, done });
    const done: Promise<void> = attempt(service, lease, stop, started)
      .catch((error) => service.log.warn({ err: error, hookId: lease.hookId }, 'A delivery is postponed'))
      .finally(started);
  });
}
