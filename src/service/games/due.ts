/** Running what has fallen due in a game: bots' moves, reminders and time-outs. */
import type { GameModel } from '../../domain/match/model.js';
import * as match from '../../domain/match/transitions/index.js';
import { loadGame } from '../../persistence/load.js';
import { noSuchGame } from '../players/request-context.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { saveChange } from './change.js';
import { loadMatchContext, runTask } from './match-context.js';

/** It uses the same optimistic lock as a request, so each thing happens once, however many instances try. */
export function runDueWork(service: Service, gameId: string): Promise<GameModel> {
  return retryOnConflict(async () => {
    const game = await loadGame(service.database, gameId);
    if (!game) throw noSuchGame();
    if (game.dueAt === null) return game;
    const change = await runTask(game.host, match.runDue(game, await loadMatchContext(service, game)));
    return (await saveChange(service, change, null)) ? change.game : undefined;
  });
}
