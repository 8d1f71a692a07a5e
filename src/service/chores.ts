/** Background work, found by polling the database, so that any instance can do it and a restart loses none. */
import { setTimeout as pause } from 'node:timers/promises';
import { claimDueGame, forgetKeysBefore } from '../persistence/chores.js';
import { playDueBots } from './bots.js';
import type { Service } from './service.js';

const POLL_MS = 1000;
const RETRY_GAME_MS = 30_000;
const HOUR_MS = 3_600_000;
const KEEP_KEYS_MS = 48 * HOUR_MS;

/** Plays on in one game in which a bot is due, and says whether there was one. A game that fails holds up no other. */
export async function playOneDueGame(service: Service): Promise<boolean> {
  const now = service.now();
  const gameId = await claimDueGame(service.database, now, new Date(now.getTime() + RETRY_GAME_MS));
  if (gameId === undefined) return false;
  await playDueBots(service, gameId).catch((error) =>
    service.log.error({ err: error, gameId }, 'A bot could not move'),
  );
  return true;
}

export function forgetOldKeys(service: Service): Promise<void> {
  return forgetKeysBefore(service.database, new Date(service.now().getTime() - KEEP_KEYS_MS));
}

/** Gives a function that stops the work, once the chore in hand is done. */
export function startChores(service: Service): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;

  async function repeat(chore: (service: Service) => Promise<unknown>, restMs: number): Promise<void> {
    while (!signal.aborted) {
      const mayBeMore = await chore(service).catch((error) =>
        service.log.warn({ err: error }, 'Background work failed'),
      );
      // The pause ends early, by rejecting, when the work is stopped.
      if (!mayBeMore) await pause(restMs, undefined, { signal }).catch(() => {});
    }
  }

  const running = Promise.all([repeat(playOneDueGame, POLL_MS), repeat(forgetOldKeys, HOUR_MS)]);
  return async () => {
    stopper.abort();
    await running;
  };
}
