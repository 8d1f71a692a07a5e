/** Reading one game. */
import type { Game } from '../../contract/games.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { gameAt } from '../../domain/match/history.js';
import type { GameModel } from '../../domain/match/model.js';
import { presentGame } from '../../domain/match/present.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { loadHistory } from './history.js';
import { loadMatchContext } from './match-context.js';

/** The game as the caller sees it, now or at an earlier version, with the stored game and its rules. */
export async function loadView(
  service: Service,
  caller: Caller,
  gameId: string,
  version?: number,
): Promise<{ game: Game; stored: GameModel; rules: Rules }> {
  const request = await loadRequestContext(service, caller, gameId);
  const stored = requireVisibleGame(request);
  const { rules, now } = await loadMatchContext(service, stored);
  if (version === undefined || version === stored.version)
    return { game: presentGame(stored, rules, request.player, now), stored, rules };

  const past = gameAt(stored, rules, await loadHistory(service, stored, version), version);
  return { game: { ...presentGame(past, rules, request.player, now), prompt: null, legal: [] }, stored, rules };
}

export async function readGame(service: Service, caller: Caller, gameId: string, version?: number): Promise<Game> {
  return (await loadView(service, caller, gameId, version)).game;
}
