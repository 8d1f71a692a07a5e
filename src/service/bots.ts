/** Bot moves that no request has made yet. */
import type { StoredGame } from '../persistence/records.js';
import { saveDraft, untilWon } from './change.js';
import { draftOf, settle } from './draft.js';
import { rulesOf } from './packs.js';
import type { Service } from './service.js';
import { noSuchGame, visit } from './visit.js';

export function playDueBots(service: Service, gameId: string): Promise<StoredGame> {
  return untilWon(async () => {
    const { game } = await visit(service, { token: null, as: null, idempotencyKey: null }, gameId);
    if (!game) throw noSuchGame();
    if (game.botDueAt === null) return game;
    const draft = draftOf(game, service.now());
    await settle(draft, await rulesOf(service.database, game), service.botMovesAtOnce);
    return (await saveDraft(service, draft, null)) ? game : undefined;
  });
}
