/** Reading one game. */
import type { Game, Position } from '../../contract/games.js';
import type { PieceList } from '../../contract/pieces.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { presentDealtPosition } from '../../domain/match/dealt-position.js';
import { gameAt } from '../../domain/match/history.js';
import type { GameModel } from '../../domain/match/model.js';
import { presentGame } from '../../domain/match/present.js';
import { namesAt, requireRunning, tenureOf } from '../../domain/match/seats.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { loadHistory } from './history.js';
import { loadMatchContext } from './match-context.js';

/** The game as one viewer sees it, with the stored game and its rules. */
export interface LoadedView {
  game: Game;
  stored: GameModel;
  rules: Rules;
}

/** The caller's view, now or at an earlier version. */
export async function loadView(
  service: Service,
  caller: Caller,
  gameId: string,
  version?: number,
): Promise<LoadedView> {
  const request = await loadRequestContext(service, caller, gameId);
  const stored = requireVisibleGame(request);
  const { rules, now } = await loadMatchContext(service, stored);
  if (version === undefined || version === stored.version)
    return { game: presentGame(stored, rules, request.player, now), stored, rules };

  const past = gameAt(stored, rules, await loadHistory(service, stored, version), version);
  const unplayable = { prompt: null, legal: [], undoBlockedBy: 'This is an earlier position.' };
  return { game: { ...presentGame(past, rules, request.player, now), ...unplayable }, stored, rules };
}

export async function readGame(service: Service, caller: Caller, gameId: string, version?: number): Promise<Game> {
  return (await loadView(service, caller, gameId, version)).game;
}

export async function readPieces(
  service: Service,
  caller: Caller,
  gameId: string,
  version?: number,
): Promise<PieceList> {
  const { game, stored, rules } = await loadView(service, caller, gameId, version);
  if (game.view.type === 'empty') return { pieces: [] };
  const context = { view: game.view, pack: rules.pack, seat: game.you, nameOf: namesAt(stored, game.version) };
  return { pieces: rules.ruleset.explainer.pieces(context) };
}

export async function readPosition(service: Service, caller: Caller, gameId: string): Promise<Position> {
  const request = await loadRequestContext(service, caller, gameId);
  const game = requireVisibleGame(request);
  requireRunning(game);
  const { rules } = await loadMatchContext(service, game);
  return presentDealtPosition(game, rules, tenureOf(game, request.player)?.seat ?? null);
}
