/** One attempt on a leased hook: load its oldest due delivery, send it, and store the result. */
import { isUnavailable } from '../../persistence/errors.js';
import {
  type DueDelivery,
  findOldestDue,
  type Lease,
  releaseLease,
  storeAttemptResult,
} from '../../persistence/outbox.js';
import type { Service } from '../service.js';
import { loadContent } from './content.js';
import { FORMATS } from './formats/index.js';
import { type Outcome, resultOfAttempt, resultOfUnsendable } from './outcome.js';

export interface Attempt {
  accountId: string;
  /** Resolves once the result is stored. Never rejects. */
  done: Promise<void>;
}

async function storeOutcome(service: Service, lease: Lease, due: DueDelivery, outcome: Outcome): Promise<void> {
  const result = resultOfAttempt(due, outcome, service.now());
  const stored = await storeAttemptResult(service.database, lease, due, result);
  const reason = result.hook.offBecause;
  if (reason && stored?.isHookOff) service.log.info({ hookId: due.hookId, reason }, 'A hook was switched off');
}

async function storeUnsendable(service: Service, lease: Lease, due: DueDelivery, error: unknown): Promise<void> {
  // An outage says nothing about this delivery. It is tried again when the lease expires.
  if (isUnavailable(error)) throw error;
  const stored = await storeAttemptResult(service.database, lease, due, resultOfUnsendable(due, service.now()));
  // If the delivery is gone, its game was deleted during the attempt, which is not a fault.
  if (stored) service.log.error({ err: error, deliveryId: due.id }, 'A delivery could not be rendered');
}

async function attempt(service: Service, lease: Lease, stop: AbortSignal, onLoaded: () => void): Promise<void> {
  const due = await findOldestDue(service.database, lease.hookId, service.now());
  if (!due) return releaseLease(service.database, lease, service.now());

  let outcome: Outcome;
  try {
    const format = FORMATS[due.format];
    const content = await loadContent(service, due, format.audience);
    onLoaded();
    outcome = await format.send(service, due, content, stop);
  } catch (error) {
    return storeUnsendable(service, lease, due, error);
  }

  // An attempt that a shutdown cancelled does not count against the endpoint.
  if (stop.aborted && 'error' in outcome) return releaseLease(service.database, lease, service.now());
  return storeOutcome(service, lease, due, outcome);
}

/** Resolves when the attempt has finished reading the database, so that the sender can limit how many do at once. */
export function startAttempt(service: Service, lease: Lease, stop: AbortSignal): Promise<Attempt> {
  return new Promise((resolve) => {
    const started = () => resolve({ accountId: lease.accountId, done });
    const done: Promise<void> = attempt(service, lease, stop, started)
      .catch((error) => service.log.warn({ err: error, hookId: lease.hookId }, 'A delivery is postponed'))
      .finally(started);
  });
}
