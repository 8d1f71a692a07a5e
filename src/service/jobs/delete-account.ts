/** A player's request to be removed. It locks the player out and does one batch, and a background job does any more. */
import type { DeleteMeQuery } from '../../contract/players.js';
import { invalid } from '../../contract/problem-error.js';
import type { Player } from '../../domain/match/model.js';
import { counted } from '../../domain/shared/phrases.js';
import { countRemainingSubPlayers } from '../../persistence/removal.js';
import { authenticate, type Caller } from '../players/request-context.js';
import { type Service, withShortLockWaits } from '../service.js';
import { continueRemoval, startRemoval } from './remove-player.js';

const POINTER = '/withSubPlayers';

/** The parameter is refused for a sub-player, so that no bot sends it by habit and then forgets `Turnkeep-As`. */
async function requireIntent({ database }: Service, player: Player, { withSubPlayers }: DeleteMeQuery): Promise<void> {
  if (player.id !== player.accountId) {
    if (withSubPlayers) throw invalid({ pointer: POINTER, detail: 'is only for deleting a whole account' });
    return;
  }
  const subPlayers = withSubPlayers ? 0 : await countRemainingSubPlayers(database, player.id);
  if (subPlayers === 0) return;
  const detail = `must be true to delete this account and its ${counted(subPlayers, 'sub-player')}`;
  throw invalid({ pointer: POINTER, detail: `${detail}. To delete one sub-player, send \`Turnkeep-As\`` });
}

/** Returns whether the removal is complete. A sub-player that was never stored is already gone. */
export async function deleteCaller(service: Service, caller: Caller, query: DeleteMeQuery): Promise<boolean> {
  const { player } = await authenticate(service, caller);
  await requireIntent(service, player, query);
  await startRemoval(service, player.id);
  try {
    return (await continueRemoval(withShortLockWaits(service), player.id)) === 'done';
  } catch (error) {
    service.log.warn({ err: error, playerId: player.id, reqId: caller.requestId }, 'A removal is postponed');
    return false;
  }
}
