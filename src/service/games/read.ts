/** Looking at one game. */
import type { Game, GameSummary } from '../../contract/games.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { presentGame } from '../../domain/match/present.js';
import { listed } from '../../domain/shared/phrases.js';
import type { StoredGame } from '../../persistence/records.js';
import { type Caller, visit, watched } from '../players/request-context.js';
import type { Service } from '../service.js';
import { requirePlayable } from './damage.js';
import { gameAt } from './history.js';
import { rulesOf } from './rules.js';

/** The game as the caller sees it, now or at an earlier version, and what that was made from. */
export async function look(
  service: Service,
  caller: Caller,
  gameId: string,
  version?: number,
): Promise<{ game: Game; stored: StoredGame; rules: Rules }> {
  const visitor = await visit(service, caller, gameId);
  const stored = watched(visitor);
  const rules = await rulesOf(service.database, stored);
  requirePlayable(stored, rules);
  const shown = (game: StoredGame) => presentGame(game, rules, visitor.player, service.now());
  if (version === undefined || version === stored.version) return { game: shown(stored), stored, rules };
  return { game: { ...shown(await gameAt(service, stored, rules, version)), prompt: null, legal: [] }, stored, rules };
}

export async function readGame(service: Service, caller: Caller, gameId: string, version?: number): Promise<Game> {
  return (await look(service, caller, gameId, version)).game;
}

/** How a game stands, in a sentence. */
export function statusOf({ status, paused, seats, waitingOn, result }: GameSummary): string {
  if (result) return result.summary;
  if (status === 'abandoned') return 'The game is abandoned.';
  if (status === 'lobby') return 'Waiting for players.';
  const names = listed(waitingOn.map((seat) => seats[seat]?.name ?? ''));
  return paused ? `Paused, and waiting on ${names}.` : `Waiting on ${names}.`;
}
