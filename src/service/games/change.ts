/** Makes a change exactly once: load, change in memory, one guarded write, and start again if another request won. */
import type { Draft } from '../../domain/match/draft.js';
import type { GameModel, LogEntry, Player } from '../../domain/match/model.js';
import { currentTenures, followersOf } from '../../domain/match/seats.js';
import type { StoredKey } from '../../persistence/records.js';
import { save } from '../../persistence/save.js';
import { earlierReceipt, type Intent, keyToStore } from '../players/idempotency.js';
import { authenticate, type Caller, noSuchGame, type RequestContext } from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { OUTBOX, SEARCH } from '../signals.js';
import { prepareMailings } from './outbox.js';

/** The events that a change made, and what else its reply says. */
export type Receipt = { afterSeq: number; lastSeq: number } & Draft['keepsake'];

export interface Changed {
  player: Player;
  game: GameModel;
  receipt: Receipt;
  /** null for a repeat, whose moves are in the log already. */
  moves: LogEntry[] | null;
}

/** False if another request won. Readers and the sender of hooks are woken only after the commit. */
export async function saveDraft(service: Service, draft: Draft, key: StoredKey | null): Promise<boolean> {
  const { database, signals, metrics } = service;
  const { game, moves, now } = draft;
  const tenures = [...draft.changedTenures];
  const followers = followersOf([...currentTenures(game), ...tenures]);
  const mailings = prepareMailings(draft, followers);
  const saved = await save(database, { game, tenures, moves, mailings, key, now });
  if (!saved) {
    metrics.conflicts.inc();
    return false;
  }
  if (!game.imported) metrics.countActions(game.ruleset, moves);
  if (moves.length > 0) signals.publish(game.id, followers);
  if (saved.mailed) signals.wakeLocal(OUTBOX);
  if (game.thinkAt) signals.wakeLocal(SEARCH);
  return true;
}

/**
 * A repeat that arrives while the first is running makes the same change in memory, waits on the first's
 * write, loses to it, and then finds its receipt.
 */
export function changeGame(
  service: Service,
  caller: Caller,
  intent: Intent,
  change: (visit: RequestContext & { player: Player }) => Promise<Draft>,
): Promise<Changed> {
  return retryOnConflict(async () => {
    const visit = await authenticate(service, caller, intent.gameId);
    const { player, game } = visit;
    const earlier = earlierReceipt(visit, intent);
    if (earlier) {
      if (!game) throw noSuchGame();
      return { player, game, receipt: earlier as Receipt, moves: null };
    }

    const draft = await change(visit);
    await storeIfNew(service, player);
    const receipt = { afterSeq: draft.before.lastSeq, lastSeq: draft.game.lastSeq, ...draft.keepsake };
    const won = await saveDraft(service, draft, keyToStore(service, caller, player, intent, receipt));
    return won ? { player, game: draft.game, receipt, moves: draft.moves } : undefined;
  });
}
