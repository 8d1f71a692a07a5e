/** The job that plays strong bots' turns. The queue is a column of the games, so a restart loses nothing. */
import { sha256 } from '../../domain/engine/chance.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { steadyChoice } from '../../domain/engine/playout.js';
import type { Seat, Types } from '../../domain/engine/ruleset.js';
import type { GameModel } from '../../domain/match/model.js';
import { snapshotOf } from '../../domain/match/situation.js';
import * as match from '../../domain/match/transitions/index.js';
import { claimGame, renewSearchLease } from '../../persistence/due-games.js';
import { loadGame } from '../../persistence/load.js';
import { saveChange } from '../games/change.js';
import { loadMatchContext, runTask } from '../games/match-context.js';
import type { Service } from '../service.js';

/** Another instance takes over a game whose lease has not been renewed for this long. */
const LEASE_MS = 10_000;
const RENEW_EVERY_MS = 2500;
/** Enough for a whole turn to be searched several times over, if other writes keep changing the game. */
const MAX_PASSES = 5 * match.MAX_SEARCHED_MOVES;

const keyOf = (game: GameModel, seat: Seat) => sha256(JSON.stringify([seat, game.state]));

/** The search is deterministic, so one that fails would fail on every retry and block the game. */
function searchOrSteady(service: Service, game: GameModel, rules: Rules, seat: Seat): Promise<Types['action']> {
  return service.searchPool.search(game, rules, seat).catch((error) => {
    service.log.error({ err: error, gameId: game.id }, 'A search failed, so the steady move is made');
    return steadyChoice(rules, snapshotOf(game, rules).state, seat);
  });
}

/** Each pass replays the results so far. If a search ran, the game is reloaded before saving: it may have changed. */
async function playTurn(service: Service, gameId: string): Promise<void> {
  const results = new Map<string, Types['action']>();
  const resultFor = (position: GameModel, seat: Seat) => results.get(keyOf(position, seat));
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const game = await loadGame(service.database, gameId);
    if (!game?.searchAt) return;
    const context = await loadMatchContext(service, game);
    const outcome = await runTask(game.host, match.playStrongTurn(game, context, resultFor));
    if ('needsSearch' in outcome) {
      const { game: position, seat } = outcome.needsSearch;
      results.set(keyOf(position, seat), await searchOrSteady(service, position, context.rules, seat));
    } else if (await saveChange(service, outcome, null)) return;
  }
}

const newLeaseEnd = ({ now }: Service) => new Date(now().getTime() + LEASE_MS);

/** Returns a function that stops the renewals. */
function keepLease(service: Service, gameId: string, firstEnd: Date): () => void {
  const held = { firstEnd, lastEnd: firstEnd };
  async function renew(): Promise<void> {
    const end = newLeaseEnd(service);
    if (await renewSearchLease(service.database, gameId, held, end)) held.lastEnd = end;
  }
  const timer = setInterval(() => {
    renew().catch((error) => service.log.warn({ err: error, gameId }, "A search's lease could not be renewed"));
  }, RENEW_EVERY_MS).unref();
  return () => clearInterval(timer);
}

/** Returns whether any game was waiting on a strong bot. */
export async function playOneStrongTurn(service: Service): Promise<boolean> {
  const leaseEnd = newLeaseEnd(service);
  const gameId = await claimGame(service.database, 'think_at', service.now(), leaseEnd);
  if (gameId === undefined) return false;
  const stopRenewing = keepLease(service, gameId, leaseEnd);
  await playTurn(service, gameId)
    .catch((error) => service.log.error({ err: error, gameId }, 'A strong bot could not move'))
    .finally(stopRenewing);
  return true;
}
