/** A bounded queue for worker-thread tasks that is fair between accounts. */
import { Problem } from '../../contract/problem-error.js';
import { CallerQueues } from '../scheduler.js';

export type PerAccountQueue = <Result>(accountId: string, task: () => Promise<Result>) => Promise<Result>;

/**
 * Runs each account's tasks one at a time, so a task waits behind at most one from each other account.
 * `limits` caps the running and waiting tasks of `each` account and of `all` together. `taskName` is a plural noun.
 */
export function perAccountQueue(limits: { each: number; all: number }, taskName: string): PerAccountQueue {
  const queues = new CallerQueues(1);

  return async (accountId, task) => {
    if (queues.countOf(accountId) >= limits.each || queues.total >= limits.all)
      throw new Problem('unavailable', `Too many ${taskName} are waiting. Nothing was changed; try again shortly.`);
    return queues.add(accountId, task);
  };
}
