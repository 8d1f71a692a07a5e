/** Retries an optimistic write that lost a race to another. */
import pRetry from 'p-retry';
import { Problem } from '../contract/problem-error.js';

const MAX_ATTEMPTS = 40;
const MAX_DELAY_MS = 50;

/** Runs `attempt` until it returns a result. It returns undefined when it lost a race and stored nothing. */
export async function retryOnConflict<Result>(attempt: () => Promise<Result | undefined>): Promise<Result> {
  // Nearly every first attempt succeeds, so it skips p-retry's set-up.
  const result = await attempt();
  return result === undefined ? retryWithBackoff(attempt) : result;
}

function retryWithBackoff<Result>(attempt: () => Promise<Result | undefined>): Promise<Result> {
  const conflict = new Problem(
    'unavailable',
    'Too many requests are changing this game at once. Nothing was changed; try again.',
  );

  async function attemptOrThrow(): Promise<Result> {
    const result = await attempt();
    if (result === undefined) throw conflict;
    return result;
  }

  return pRetry(attemptOrThrow, {
    // One attempt has been made, and p-retry does not count its own first attempt as a retry.
    retries: MAX_ATTEMPTS - 2,
    minTimeout: 1,
    randomize: true,
    // p-retry applies the cap after the jitter, so with a fixed cap the competing requests would retry in step.
    maxTimeout: (MAX_DELAY_MS * (1 + Math.random())) / 2,
    shouldRetry: ({ error }) => error === conflict,
  });
}
