/** A short line for work on a thread, in which accounts take turns. */
import { Problem } from '../../contract/problem-error.js';

export type PerAccountQueue = <Result>(accountId: string, work: () => Promise<Result>) => Promise<Result>;

/** An account's tasks start one after another, so another account's waits behind one of them at most. */
export function perAccountQueue(room: { each: number; all: number }, what: string): PerAccountQueue {
  const accounts = new Map<string, { tasks: number; last: Promise<unknown> }>();
  let tasks = 0;

  return async (accountId, work) => {
    const own = accounts.get(accountId) ?? { tasks: 0, last: Promise.resolve() };
    if (own.tasks >= room.each || tasks >= room.all)
      throw new Problem('unavailable', `Too many ${what} are waiting. Nothing was changed; try again shortly.`);

    const result = own.last.then(work, work);
    accounts.set(accountId, own);
    own.last = result;
    own.tasks += 1;
    tasks += 1;
    return result.finally(() => {
      own.tasks -= 1;
      tasks -= 1;
      if (own.tasks === 0) accounts.delete(accountId);
    });
  };
}
