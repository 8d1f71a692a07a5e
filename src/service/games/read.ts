/** Looking at one game. */
import type { Game } from '../../contract/games.js';
import type { Rules } from '../../domain/engine/kernel.js';
import type { GameModel } from '../../domain/match/model.js';
import { presentGame } from '../../domain/match/present.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { requirePlayable } from './damage.js';
import { gameAt } from './history.js';
import { loadRules } from './rules.js';

/** The game as the caller sees it, now or at an earlier version, and what that was made from. */
export async function look(
  service: Service,
  caller: Caller,
  gameId: string,
  version?: number,
): Promise<{ game: Game; stored: GameModel; rules: Rules }> {
  const visitor = await loadRequestContext(service, caller, gameId);
  const stored = requireVisibleGame(visitor);
  const rules = await loadRules(service.database, stored);
  requirePlayable(stored, rules);
  const shown = (game: GameModel) => presentGame(game, rules, visitor.player, service.now());
  if (version === undefined || version === stored.version) return { game: shown(stored), stored, rules };
  return { game: { ...shown(await gameAt(service, stored, rules, version)), prompt: null, legal: [] }, stored, rules };
}

export async function readGame(service: Service, caller: Caller, gameId: string, version?: number): Promise<Game> {
  return (await look(service, caller, gameId, version)).game;
}
