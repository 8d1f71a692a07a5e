/** A bounded queue for worker-thread tasks that is fair between accounts. */
import PQueue from 'p-queue';
import { Problem } from '../../contract/problem-error.js';

export type PerAccountQueue = <Result>(accountId: string, task: () => Promise<Result>) => Promise<Result>;

const taskCount = (queue: PQueue) => queue.pending + queue.size;

/**
 * Runs each account's tasks one at a time, so a task waits behind at most one from each other account.
 * `limits` caps the running and waiting tasks of `each` account and of `all` together. `taskName` is a plural noun.
 */
export function perAccountQueue(limits: { each: number; all: number }, taskName: string): PerAccountQueue {
  const queues = new Map<string, PQueue>();

  return async (accountId, task) => {
    const queue = queues.get(accountId) ?? new PQueue({ concurrency: 1 }).on('idle', () => queues.delete(accountId));
    const total = [...queues.values()].reduce((sum, other) => sum + taskCount(other), 0);
    if (taskCount(queue) >= limits.each || total >= limits.all)
      throw new Problem('unavailable', `Too many ${taskName} are waiting. Nothing was changed; try again shortly.`);

    queues.set(accountId, queue);
    return queue.add(task);
  };
}
