/** Retrying on conflicts, and the per-account queue. */
import { setImmediate as nextTick } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { perAccountQueue } from '../../src/service/players/account-queue.js';
import { retryOnConflict } from '../../src/service/retry.js';

const UNAVAILABLE = { body: { code: 'unavailable' } };

describe('retryOnConflict', () => {
  it.each([0, 1, 3])('returns the first result after %i conflicts, even if it is null', async (conflicts) => {
    const attempt = vi.fn(async () => (attempt.mock.calls.length > conflicts ? null : undefined));

    expect(await retryOnConflict(attempt)).toBeNull();
    expect(attempt).toHaveBeenCalledTimes(conflicts + 1);
  });

  it('gives up after 40 attempts', async () => {
    const attempt = vi.fn(async () => undefined);

    await expect(retryOnConflict(attempt)).rejects.toMatchObject(UNAVAILABLE);
    expect(attempt).toHaveBeenCalledTimes(40);
  });

  it('does not retry an attempt that throws', async () => {
    const error = new Error('The write failed');
    const attempt = vi.fn().mockResolvedValueOnce(undefined).mockRejectedValue(error);

    await expect(retryOnConflict(attempt)).rejects.toBe(error);
    expect(attempt).toHaveBeenCalledTimes(2);
  });
});

describe('perAccountQueue', () => {
  it("runs an account's tasks in order, enforces both limits, and carries on after a failure", async () => {
    const enqueue = perAccountQueue({ each: 2, all: 3 }, 'tasks');
    const started = new Map();
    const submit = (account, name) =>
      enqueue(account, () => new Promise((resolve, reject) => started.set(name, { resolve, reject })));

    const [first, second] = [submit('ada', 'first'), submit('ada', 'second')];
    await expect(submit('ada', 'over the account limit')).rejects.toMatchObject(UNAVAILABLE);
    submit('ben', 'other');
    await expect(submit('cy', 'over the total limit')).rejects.toMatchObject(UNAVAILABLE);
    expect([...started.keys()]).toEqual(['first', 'other']);

    started.get('first').reject(new Error('The task failed'));
    await expect(first).rejects.toThrow('The task failed');
    await nextTick();
    started.get('second').resolve('done');
    expect(await second).toBe('done');
    await nextTick();
    submit('ada', 'later');
    submit('cy', 'admitted');
    expect([...started.keys()]).toEqual(['first', 'other', 'second', 'later', 'admitted']);
  });
});
