/** What falls due in a game with no request to set it off: bots' moves, reminders and time-outs. */

import { ringAlarms } from '../../domain/match/attendance.js';
import { settle } from '../../domain/match/automatic-moves.js';
import { draftOf } from '../../domain/match/draft.js';
import type { GameModel } from '../../domain/match/model.js';
import { claimGame } from '../../persistence/due-games.js';
import { loadGame } from '../../persistence/load.js';
import { noSuchGame } from '../players/request-context.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { saveDraft } from './change.js';
import { requirePlayable } from './damage.js';
import { loadRules } from './rules.js';

const RETRY_GAME_MS = 30_000;

/** Its write is guarded like any other, so each thing happens once, whoever else is at the game. */
export function runDueWork(service: Service, gameId: string): Promise<GameModel> {
  return retryOnConflict(async () => {
    const game = await loadGame(service.database, gameId);
    if (!game) throw noSuchGame();
    if (game.dueAt === null) return game;
    const rules = await loadRules(service.database, game);
    requirePlayable(game, rules);
    const draft = draftOf(game, service.now());
    ringAlarms(draft);
    await settle(draft, rules, service.botMovesAtOnce);
    return (await saveDraft(service, draft, null)) ? game : undefined;
  });
}

/** Plays on in one game in which something is due, and says whether there was one. A game that fails holds up no other. */
export async function runOneDueGame(service: Service): Promise<boolean> {
  const now = service.now();
  const gameId = await claimGame(service.database, 'due_at', now, new Date(now.getTime() + RETRY_GAME_MS));
  if (gameId === undefined) return false;
  await runDueWork(service, gameId).catch((error) =>
    service.log.error({ err: error, gameId }, 'A game could not be played on'),
  );
  return true;
}
