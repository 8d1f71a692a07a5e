/** The job that finds games in which something has fallen due. */
import { claimGame } from '../../persistence/due-games.js';
import { runDueWork } from '../games/due.js';
import type { Service } from '../service.js';

const RETRY_AFTER_MS = 30_000;

/** Returns whether there was such a game. One that fails is retried later, and delays no other. */
export async function runOneDueGame(service: Service): Promise<boolean> {
  const now = service.now();
  const gameId = await claimGame(service.database, 'due_at', now, new Date(now.getTime() + RETRY_AFTER_MS));
  if (gameId === undefined) return false;
  await runDueWork(service, gameId).catch((error) =>
    service.log.error({ err: error, gameId }, 'A game could not be continued'),
  );
  return true;
}
