/** Handling unexpected errors. */

import { Problem } from '../../contract/problem-error.js';
import { isUnavailable, PoolBusy } from '../../persistence/errors.js';
import type { Caller } from '../players/request-context.js';
import type { Service } from '../service.js';
import { type Damage, damaged, findDamage } from './damage.js';

/** The reply for an unexpected error. */
export function unexpected(error: unknown): Problem {
  return isUnavailable(error)
    ? new Problem('unavailable', 'The database cannot be reached. Try again shortly, with the same Idempotency-Key.')
    : new Problem('internal', 'Turnkeep has a fault, and has logged it.');
}

/** Never rejects. `gameId` is the game that the request was about, if any. */
export async function explainFailure(
  service: Service,
  error: unknown,
  caller: () => Caller,
  gameId: string | undefined,
): Promise<{ problem: Problem; damage?: Damage }> {
  if (error instanceof PoolBusy) {
    service.metrics.shed.inc({ reason: 'connections' });
    const detail = 'The database is too busy. Try again shortly, with the same Idempotency-Key.';
    return { problem: new Problem('unavailable', detail) };
  }
  if (gameId === undefined || isUnavailable(error)) return { problem: unexpected(error) };

  try {
    const damage = await findDamage(service, caller(), gameId);
    if (!damage) return { problem: unexpected(error) };
    service.metrics.damaged.inc();
    return { problem: damaged(damage), damage };
  } catch {
    // The first error is the one to report.
    return { problem: unexpected(error) };
  }
}

/** For work that will be retried anyway. An outage gives `fallback`, and any other failure is thrown. */
export function orFallbackIfUnavailable<Result>(work: Promise<Result>, fallback: Result): Promise<Result> {
  return work.catch((error) => {
    if (isUnavailable(error)) return fallback;
    throw error;
  });
}
