/** What follows from an attempt: when to try again, and when to give an endpoint up. */

import { DAY_MS } from '../../domain/match/clock.js';
import type { StoredDelivery, StoredHook } from '../../persistence/hooks.js';
import type { Outcome } from './post.js';

const [MINUTE, HOUR] = [60, 3600];
/** Seconds after each failure: over 31 hours in all. Each is lengthened by up to a tenth. */
const RETRY_GAPS = [2, 5, 30, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR];
/** Later deliveries wait behind a failed one for this long, so a short outage keeps their order and a bad one blocks nobody. */
const LONGEST_HOLD_MS = 60_000;
const ATTEMPTS_KEPT = 20;

/** Discord and Slack answer these for a webhook that was deleted or revoked, and penalise a sender that goes on. */
const GONE = { standard: [410], discord: [401, 403, 404, 410], slack: [403, 404, 410] };

function retryAfterMs(outcome: Outcome, now: number): number {
  const header = 'status' in outcome ? (outcome.retryAfter ?? '') : '';
  const asked = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return asked > 0 ? Math.min(Math.ceil(asked), DAY_MS) : 0;
}

function noteAttempt(delivery: StoredDelivery, status: number | null, error: string | null, now: Date): void {
  delivery.attempts = [...delivery.attempts, { at: now.toISOString(), status, error }].slice(-ATTEMPTS_KEPT);
}

/** A message that cannot be worded is given up at once, so that it neither holds up its hook nor counts against it. */
export function noteUnsendable(delivery: StoredDelivery, hook: StoredHook, now: Date): void {
  noteAttempt(delivery, null, 'Turnkeep could not prepare the message.', now);
  Object.assign(delivery, { status: 'failed', dueAt: null });
  hook.freeAt = now;
}

/** Changes the delivery and its hook in place. */
export function noteOutcome(delivery: StoredDelivery, hook: StoredHook, outcome: Outcome, now: Date): void {
  const status = 'status' in outcome ? outcome.status : null;
  noteAttempt(delivery, status, 'error' in outcome ? outcome.error : null, now);

  if (status !== null && status >= 200 && status < 300) {
    Object.assign(delivery, { status: 'delivered', dueAt: null });
    Object.assign(hook, { freeAt: now, answeredAt: now });
    return;
  }

  const gap = RETRY_GAPS[delivery.failures];
  const rest = retryAfterMs(outcome, now.getTime());
  const backoff = (gap ?? 0) * 1000 * (1 + Math.random() / 10);
  const after = (delay: number) => new Date(now.getTime() + Math.max(rest, delay));
  delivery.failures += 1;
  delivery.dueAt = after(backoff);
  hook.freeAt = after(Math.min(backoff, LONGEST_HOLD_MS));

  if (status !== null && GONE[hook.format].includes(status)) hook.offBecause = `The endpoint answered ${status}.`;
  if (gap !== undefined) return;
  Object.assign(delivery, { status: 'failed', dueAt: null });
  if (now.getTime() - (hook.answeredAt?.getTime() ?? 0) > DAY_MS)
    hook.offBecause ??= 'Every attempt failed for more than a day.';
}
