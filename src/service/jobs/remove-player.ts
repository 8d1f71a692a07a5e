/** Removing a player for an operator. Each step uses the game's optimistic lock, so servers may keep running, and it can be rerun. */

import { Problem } from '../../contract/problem-error.js';
import { sha256 } from '../../domain/engine/chance.js';
import { anonymized, remainingPlayers, stillSeated, withNewHost } from '../../domain/match/anonymize.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import { loadGame } from '../../persistence/load.js';
import { wholeLog } from '../../persistence/log.js';
import {
  countHooksOf,
  deleteGame,
  deletePlayerAndSubPlayers,
  findPlayerAndSubPlayers,
  gameIdsOf,
  lockOut,
  type PlayerSummary,
  saveAnonymized,
  saveHost,
} from '../../persistence/removal.js';
import { findRules } from '../games/rules.js';
import { leaveGame } from '../games/seating.js';
import { newId } from '../ids.js';
import { tokenFrom } from '../players/accounts.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';

export interface RemovalPlan {
  player: PlayerSummary;
  subPlayers: number;
  hooks: number;
  /** Games with nobody else in them; open games that they will leave; games that only lose their name. */
  games: Record<'deleted' | 'left' | 'unnamed', number>;
}

export async function planRemoval({ database }: Service, id: string): Promise<RemovalPlan | undefined> {
  const family = await findPlayerAndSubPlayers(database, id);
  const player = family.find((member) => member.id === id);
  if (!player) return undefined;

  const games = { deleted: 0, left: 0, unnamed: 0 };
  for (const gameId of await gameIdsOf(database, id)) {
    const game = await loadGame(database, gameId);
    if (!game) continue;
    if (remainingPlayers(game, id).length === 0) games.deleted += 1;
    else games[stillSeated(game, id) ? 'left' : 'unnamed'] += 1;
  }
  return { player, subPlayers: family.length - 1, hooks: await countHooksOf(database, id), games };
}

async function anonymize({ database }: Service, game: GameModel, id: string): Promise<boolean> {
  // A missing pack must not stop a removal.
  const rules = await findRules(database, game.ruleset, game.packId);
  const changed = anonymized(game, rules, await wholeLog(database, game), id);
  return saveAnonymized(database, changed.game, changed.entries);
}

/** Locks the player out by giving it a token that only this job knows. */
async function replaceTokenOf({ database }: Service, playerId: string): Promise<string> {
  const token = tokenFrom(newId(), newId());
  await lockOut(database, playerId, sha256(token));
  return token;
}

async function leaveFor(service: Service, player: Player, gameId: string): Promise<void> {
  const caller = { token: await replaceTokenOf(service, player.id), as: null, idempotencyKey: null };
  await leaveGame(service, caller, gameId).catch((error) => {
    if (!(error instanceof Problem && error.body.code === 'game-over')) throw error;
  });
}

/** Takes the next step for this game. Returns true once nothing of the player is left in it. */
async function removeFromGame(service: Service, gameId: string, id: string): Promise<true | undefined> {
  const game = await loadGame(service.database, gameId);
  if (!game) return true;
  const [nextHost] = remainingPlayers(game, id);
  const seated = stillSeated(game, id);

  if (!nextHost) return (await deleteGame(service.database, game)) || undefined;
  if (nextHost.id !== game.host.id) await saveHost(service.database, withNewHost(game, nextHost));
  else if (seated) await leaveFor(service, seated, gameId);
  else return (await anonymize(service, game, id)) || undefined;
  return undefined;
}

export async function removePlayer(service: Service, id: string): Promise<void> {
  await replaceTokenOf(service, id);
  await retryOnConflict(async () => {
    for (const gameId of await gameIdsOf(service.database, id))
      await retryOnConflict(() => removeFromGame(service, gameId, id));
    return (await deletePlayerAndSubPlayers(service.database, id)) || undefined;
  });
}
