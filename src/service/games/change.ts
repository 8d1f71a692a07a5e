/** The write path: load a game, apply a transition from `domain/match`, save it, and start again if another write won. */
import type { ActionResult } from '../../contract/events.js';
import { Problem } from '../../contract/problem-error.js';
import type { ActionRequest } from '../../contract/requests.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import type { Change, MatchContext } from '../../domain/match/change.js';
import type { GameModel } from '../../domain/match/model.js';
import {
  attendanceOf,
  currentTenures,
  followersOf,
  mayWatch,
  requireTenure,
  wasRemoved,
} from '../../domain/match/seats.js';
import * as match from '../../domain/match/transitions/index.js';
import { distinct } from '../../domain/shared/deck.js';
import type { StoredKey } from '../../persistence/records.js';
import { save } from '../../persistence/save.js';
import { earlierReceipt, type Intent, keyToStore } from '../players/idempotency.js';
import {
  type AuthenticatedContext,
  authenticate,
  type Caller,
  noSuchGame,
  requireVisibleGame,
} from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import { retryOnConflict } from '../retry.js';
import { withPriority } from '../scheduler.js';
import type { Service } from '../service.js';
import { OUTBOX, SEARCH } from '../signals.js';
import { loadMatchContext, runTask } from './match-context.js';
import { unseatedFollowersOf } from './news.js';
import { outboxEntriesFor } from './outbox.js';
import { type Receipt, type SavedChange, showChange } from './reply.js';

/** Makes a move, or a chain of them. */
export async function act(
  service: Service,
  caller: Caller,
  gameId: string,
  request: ActionRequest,
): Promise<ActionResult> {
  const chain = match.parseChain(request);
  const intent = { operation: 'act', gameId, body: request };
  let timeoutsAtFirstTry: number | undefined;

  const saved = await changeAsSeat(service, caller, intent, (game, context, seat) => {
    // If the write lost to a time-out, the move was meant for a turn that the caretaker has now played.
    const { timeouts = 0 } = attendanceOf(game, seat);
    timeoutsAtFirstTry ??= timeouts;
    if (timeouts > timeoutsAtFirstTry) {
      const detail = 'Your time ran out just now, and the caretaker has played. Look at the game again.';
      throw new Problem('stale-prompt', detail);
    }
    return runTask(game.host, match.act(game, context, seat, chain));
  });
  return showChange(service, saved);
}

/** `changeGame` for a request that only a seat's holder may make. */
export function changeAsSeat(
  service: Service,
  caller: Caller,
  intent: Intent,
  transition: (game: GameModel, context: MatchContext, seat: Seat) => Promise<Change>,
): Promise<SavedChange> {
  return changeGame(service, caller, intent, async (request) => {
    const game = requireVisibleGame(request);
    const { seat } = requireTenure(game, request.player);
    return transition(game, await loadMatchContext(service, game), seat);
  });
}

/**
 * Applies a request exactly once. A retry that arrives while the original is still running computes the same change,
 * waits for the original's write, loses to it, and then finds its receipt.
 */
export function changeGame(
  service: Service,
  caller: Caller,
  intent: Intent,
  transition: (request: AuthenticatedContext) => Promise<Change> | Change,
): Promise<SavedChange> {
  return retryOnConflict(async () => {
    const request = await withPriority(authenticate(service, caller, intent.gameId));
    const { player, game } = request;
    const earlier = earlierReceipt(request, intent);
    if (earlier) {
      // A retry is answered with the game as it is now, which its sender may no longer be allowed to see.
      const hasDeclined = game && intent.operation === 'leave' && game.version === 0 && !wasRemoved(game, player);
      if (!game || !(mayWatch(game, player) || hasDeclined)) throw noSuchGame();
      return { player, game, receipt: earlier as Receipt, entries: null };
    }

    const change = await transition(request);
    await storeIfNew(service, player);
    const receipt = { afterSeq: change.before.lastSeq, lastSeq: change.game.lastSeq, ...change.replayData };
    const isSaved = await saveChange(service, change, keyToStore(service, caller, player, intent, receipt));
    return isSaved ? { player, game: change.game, receipt, entries: change.entries } : undefined;
  });
}

/** Returns false if another write won. Streams and background jobs are woken only after the commit. */
export async function saveChange(service: Service, change: Change, key: StoredKey | null): Promise<boolean> {
  const { database, signals, metrics } = service;
  const { game, before, entries, changedTenures: tenures, now } = change;
  const followers = followersOf([...currentTenures(game), ...tenures]);
  const outbox = outboxEntriesFor(change, followers);
  const saved = await withPriority(save(database, { game, before, tenures, moves: entries, outbox, key, now }));
  if (!saved) {
    metrics.conflicts.inc();
    return false;
  }
  for (const err of change.planErrors) service.log.error({ err, gameId: game.id }, 'A plan failed, and was stopped');
  if (!game.imported) metrics.countActions(game.ruleset, entries);
  if (entries.length > 0) signals.publish(game.id, distinct([...followers, ...unseatedFollowersOf(change)]));
  if (saved.hasDeliveries) signals.wakeLocal(OUTBOX);
  if (game.searchAt) signals.wakeLocal(SEARCH);
  return true;
}
