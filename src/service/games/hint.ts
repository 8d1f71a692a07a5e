/** The move that the strong bot would make in the caller's place. */
import type { Hint } from '../../contract/games.js';
import { presentHint, requireHintAllowed } from '../../domain/match/hint.js';
import { requireTenure } from '../../domain/match/seats.js';
import { perAccountQueue } from '../players/account-queue.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { loadMatchContext } from './match-context.js';

export const HINT_QUEUE_LIMITS = { each: 4, all: 16 };

/** Hints share the strong bots' threads, so one account must not be able to fill them. */
const enqueue = perAccountQueue(HINT_QUEUE_LIMITS, 'hints');

export async function readHint(service: Service, caller: Caller, gameId: string): Promise<Hint> {
  const request = await authenticate(service, caller, gameId);
  const game = requireVisibleGame(request);
  const { seat } = requireTenure(game, request.player);
  const { rules } = await loadMatchContext(service, game);
  requireHintAllowed(game, rules, seat);
  const action = await enqueue(request.player.accountId, () => service.searchPool.search(game, rules, seat));
  return presentHint(game, rules, seat, action);
}
