/** Sub-players are created on first use, but only by a request that succeeds. */
import { LIMITS } from '../../contract/common.js';
import { Problem } from '../../contract/problem-error.js';
import type { Player } from '../../domain/match/model.js';
import { countSubPlayers } from '../../persistence/counts.js';
import { ensureSubPlayer, findSubPlayer } from '../../persistence/players.js';
import { newId } from '../ids.js';
import type { Service } from '../service.js';
import { requireNotSuspended } from './suspension.js';

const unstored = new WeakSet<Player>();

/** A sub-player that is not stored yet. Its name never comes from its key, which others must not see. */
export function unsavedSubPlayer(accountId: string, key: string): Player {
  const id = newId();
  const player = { id, name: `Guest ${id.slice(0, 4).toUpperCase()}`, accountId, key, holidays: [] };
  unstored.add(player);
  return player;
}

/**
 * Stores those of one account's `players` that are unsaved, or none if they do not all fit its limit. If another request
 * stored one first, it is updated in place to match.
 */
export async function storeIfNew({ database }: Service, ...players: Player[]): Promise<void> {
  const unsaved = players.filter((player): player is Player & { key: string } => unstored.has(player));
  const [first] = unsaved;
  if (!first) return;
  const newKeys = new Set(unsaved.map(({ key }) => key));
  if ((await countSubPlayers(database, first.accountId)) + newKeys.size > LIMITS.subPlayers)
    throw new Problem('forbidden', `A player may have at most ${LIMITS.subPlayers} sub-players.`);
  for (const player of unsaved) {
    Object.assign(player, await ensureSubPlayer(database, player));
    unstored.delete(player);
  }
}

/** A new one is not stored yet. */
export async function subPlayerOf(service: Service, accountId: string, key: string): Promise<Player> {
  const player = (await findSubPlayer(service.database, accountId, key)) ?? unsavedSubPlayer(accountId, key);
  await requireNotSuspended(service, player.id);
  return player;
}
