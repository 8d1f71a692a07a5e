/** The move that the strong bot would make in the caller's place. */

import type { Hint } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import { sameJson } from '../../domain/engine/json.js';
import { presentGame } from '../../domain/match/present.js';
import { currentPeople, requireRunning, requireTenure } from '../../domain/match/seats.js';
import { perAccountQueue } from '../players/account-queue.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { requirePlayable } from './damage.js';
import { loadRules } from './rules.js';

export const HINT_QUEUE_LIMITS = { each: 4, all: 16 };

/** Hints share the strong bots' threads, so one account's must not fill them. */
const inTurn = perAccountQueue(HINT_QUEUE_LIMITS, 'hints');

export async function readHint(service: Service, caller: Caller, gameId: string): Promise<Hint> {
  const visit = await authenticate(service, caller, gameId);
  const game = requireVisibleGame(visit);
  const { seat } = requireTenure(game, visit.player);
  requireRunning(game);
  if (!game.practice && currentPeople(game).length > 1)
    throw new Problem('forbidden', 'Hints are only for practice games, and for games with one person.');

  const rules = await loadRules(service.database, game);
  requirePlayable(game, rules);
  const { prompt, legal } = presentGame(game, rules, visit.player, service.now());
  if (!prompt?.blocking) throw new Problem('not-your-turn', 'The game is not waiting on you.', { legal });

  const action = await inTurn(visit.player.accountId, () => service.searchPool.search(game, rules, seat));
  const entry = legal.find((offered) => sameJson(offered.action, action));
  if (!entry) throw new Error(`The hint for game ${game.id} is not on offer`);
  return { prompt: prompt.id, ...entry };
}
