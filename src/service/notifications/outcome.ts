/** The retry policy: what an attempt's outcome means for its delivery and its hook. */
import { DAY_MS } from '../../domain/match/clock.js';
import type { DueDelivery } from '../../persistence/outbox.js';
import type { AttemptResult, HookResult } from '../../persistence/outbox-results.js';

/** The receiver replied, whether or not it accepted the message. */
export interface Replied {
  status: number;
  retryAfter?: string | undefined;
  /** The receiver's explanation of a rejection, as short plain text. */
  reason?: string | undefined;
  /** The address no longer exists, so the hook should be switched off. */
  isGone?: boolean;
}

export interface NoReply {
  error: string;
}

export type Outcome = (Replied | NoReply) & {
  /** The operator's mail server has failed. That says nothing about the address, so it does not count against the hook. */
  isOutage?: boolean;
};

export const TIMED_OUT: NoReply = { error: 'The endpoint did not answer in time.' };

export const isSuccess = (status: number) => status >= 200 && status < 300;

const MAX_REASON_LENGTH = 200;
const [MINUTE, HOUR] = [60, 3600];
/** The delay after each failure, before up to 10% of jitter. They add up to over 31 hours. */
const RETRY_DELAYS_SECONDS = [2, 5, 30, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR];
/** During an outage the delays stop growing at this one, so that the backlog is sent soon after it ends. */
const MAX_OUTAGE_FAILURES = RETRY_DELAYS_SECONDS.indexOf(5 * MINUTE);
const MAX_OUTAGE_MS = 30 * DAY_MS;
/** A failed delivery delays later ones by at most this: a short outage keeps their order, and a bad one blocks none. */
const MAX_HOOK_DELAY_MS = 60_000;

function retryAfterMs(header: string, now: Date): number {
  const requested = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now.getTime();
  return requested > 0 ? Math.min(Math.ceil(requested), DAY_MS) : 0;
}

export const mailRefusal = (reason: string) => `The mail was refused for good: ${reason}`;

/** One short line, without control characters, invisible characters or broken surrogate pairs. */
export function plainLine(untrusted: string): string {
  const characters = [...untrusted.replace(/[\p{C}\s]+/gu, ' ').trim()];
  if (characters.length <= MAX_REASON_LENGTH) return characters.join('');
  return `${characters.slice(0, MAX_REASON_LENGTH - 1).join('')}…`;
}

function whySwitchOff(due: DueDelivery, reply: Replied | undefined, wasLastAttempt: boolean, now: Date): string | null {
  if (reply?.isGone && due.format === 'email') return mailRefusal(reply.reason ?? String(reply.status));
  if (reply?.isGone) return `The endpoint answered ${reply.status}.`;
  const msSinceSuccess = now.getTime() - (due.answeredAt?.getTime() ?? 0);
  return wasLastAttempt && msSinceSuccess > DAY_MS ? 'Every attempt failed for more than a day.' : null;
}

export function resultOfAttempt(due: DueDelivery, outcome: Outcome, now: Date): AttemptResult {
  const reply = 'status' in outcome ? outcome : undefined;
  const attempt = {
    at: now.toISOString(),
    status: reply?.status ?? null,
    error: 'error' in outcome ? outcome.error : null,
    ...(reply?.reason && { reason: reply.reason }),
  };
  if (reply && isSuccess(reply.status)) {
    return {
      attempt,
      delivery: { status: 'delivered', failures: due.failures, dueAt: null },
      hook: { freeAt: now, answeredAt: now, offBecause: null },
    };
  }

  const isOutage = outcome.isOutage && now.getTime() - due.createdAt.getTime() < MAX_OUTAGE_MS;
  const failures = isOutage ? Math.min(due.failures, MAX_OUTAGE_FAILURES) : due.failures;
  const delaySeconds = RETRY_DELAYS_SECONDS[failures];
  const wasLastAttempt = delaySeconds === undefined;
  const backoffMs = (delaySeconds ?? 0) * 1000 * (1 + Math.random() / 10);
  const requestedMs = retryAfterMs(reply?.retryAfter ?? '', now);
  const after = (delayMs: number) => new Date(now.getTime() + Math.max(requestedMs, delayMs));
  return {
    attempt,
    delivery: {
      status: wasLastAttempt ? 'failed' : 'pending',
      failures: failures + 1,
      dueAt: wasLastAttempt ? null : after(backoffMs),
    },
    hook: {
      freeAt: after(Math.min(backoffMs, MAX_HOOK_DELAY_MS)),
      answeredAt: null,
      offBecause: outcome.isOutage ? null : whySwitchOff(due, reply, wasLastAttempt, now),
    },
  };
}

/** A message that cannot be rendered fails at once, so that it neither delays its hook nor counts against it. */
export function resultOfUnsendable({ failures }: DueDelivery, now: Date): AttemptResult {
  return {
    attempt: { at: now.toISOString(), status: null, error: 'Turnkeep could not prepare the message.' },
    delivery: { status: 'failed', failures, dueAt: null },
    hook: { freeAt: now, answeredAt: null, offBecause: null },
  };
}

/** The hook waits for the longest of its delays, so after a short outage the failed deliveries are retried first. */
export function combineHookResults(results: AttemptResult[]): HookResult {
  const lastFailure = results.findLast(({ delivery }) => delivery.status !== 'delivered');
  return {
    freeAt: new Date(Math.max(...results.map(({ hook }) => hook.freeAt.getTime()))),
    answeredAt: results.findLast(({ hook }) => hook.answeredAt)?.hook.answeredAt ?? null,
    offBecause: results.find(({ hook }) => hook.offBecause)?.hook.offBecause ?? null,
    lastAttempt: (lastFailure ?? results.at(-1))?.attempt ?? null,
  };
}
