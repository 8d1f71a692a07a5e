/** Suspending a player, and refusing one who is suspended. Nothing is deleted, so it can be undone. */
import { Problem } from '../../contract/problem-error.js';
import { isSuspended, setSuspendedAt } from '../../persistence/suspension.js';
import type { Service } from '../service.js';
import { DISCONNECT, readerTopic } from '../signals.js';

export const SUSPENDED = "The server's operator has suspended this player.";

export const suspended = () => new Problem('forbidden', SUSPENDED);

/** For a way in that does not go through `loadRequestContext`. */
export async function requireNotSuspended({ database }: Service, playerId: string): Promise<void> {
  if (await isSuspended(database, playerId)) throw suspended();
}

export async function suspendPlayer({ database, signals, now }: Service, id: string): Promise<void> {
  await setSuspendedAt(database, id, now());
  signals.publish(DISCONNECT, [readerTopic(id)]);
}

export function unsuspendPlayer({ database }: Service, id: string): Promise<void> {
  return setSuspendedAt(database, id, null);
}
