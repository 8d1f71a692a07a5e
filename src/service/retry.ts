/** Retrying a write that lost a race to another. */
import { setTimeout as pause } from 'node:timers/promises';
import { Problem } from '../contract/problem-error.js';

const MOST_TRIES = 40;
const MOST_PAUSE_MS = 50;

/** Runs `attempt` until it gives a result. It gives none when it has lost a race and stored nothing. */
export async function retryOnConflict<Result>(attempt: () => Promise<Result | undefined>): Promise<Result> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const result = await attempt();
    if (result !== undefined) return result;
    await pause(Math.random() * Math.min(MOST_PAUSE_MS, 2 ** tries));
  }
  throw new Problem('unavailable', 'Too many requests are changing this game at once. Nothing was changed; try again.');
}
