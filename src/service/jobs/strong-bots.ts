/** Plays the strong bots' moves in the background. Which games wait on one is stored, so a restart loses nothing. */

import { sha256 } from '../../domain/engine/chance.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { steadyChoice } from '../../domain/engine/playout.js';
import type { Seat, Types } from '../../domain/engine/ruleset.js';
import { goIn, placeInLine, play, settle, thinkerIn } from '../../domain/match/automatic-moves.js';
import { draftOf } from '../../domain/match/draft.js';
import type { GameModel } from '../../domain/match/model.js';
import { matchOf } from '../../domain/match/present.js';
import { claimGame } from '../../persistence/due-games.js';
import { loadGame } from '../../persistence/load.js';
import { saveDraft } from '../games/change.js';
import { requirePlayable } from '../games/damage.js';
import { loadRules } from '../games/rules.js';
import type { Service } from '../service.js';

/** Another instance takes over a game whose thinker has been silent this long. */
const LEASE_MS = 10_000;
const MOST_MOVES_AT_ONCE = 20;
const MOST_PASSES = 5;

/** The search is the same each time, so one that failed would fail for ever, and the game with it. */
function thought(service: Service, game: GameModel, rules: Rules, seat: Seat): Promise<Types['action']> {
  return service.searchPool.search(game, rules, seat).catch((error) => {
    service.log.error({ err: error, gameId: game.id }, 'A search failed, so the steady move is made');
    return steadyChoice(rules, matchOf(game, rules).state, seat);
  });
}

/**
 * Plays on to the end of the go, and stores it as one change, so that the moves' times say nothing about how hard
 * each was. A pass that had to think stores nothing: the next replays its answers on the game as it is by then.
 */
async function playGo(service: Service, gameId: string, answers: Map<string, Types['action']>): Promise<boolean> {
  const game = await loadGame(service.database, gameId);
  if (!game?.thinkAt) return true;
  const draft = draftOf(game, service.now());
  const rules = await loadRules(service.database, game);
  requirePlayable(game, rules);
  const known = answers.size;

  await settle(draft, rules, service.botMovesAtOnce);
  const go = goIn(game, rules);
  for (let made = 0; made < MOST_MOVES_AT_ONCE && goIn(game, rules) === go; made++) {
    const seat = thinkerIn(game, rules);
    if (seat === undefined) break;
    const question = sha256(JSON.stringify([seat, game.state]));
    const action = answers.get(question) ?? (await thought(service, game, rules, seat));
    answers.set(question, action);
    if (play(draft, rules, { seat, action, by: 'bot' })) throw new Error(`A strong bot's move was refused`);
    await settle(draft, rules, service.botMovesAtOnce);
  }
  // To the back of the line, so that games take turns.
  game.thinkAt &&= placeInLine(draft);
  return answers.size === known && (await saveDraft(service, draft, null));
}

/** Plays a go in one game that waits on a strong bot, and says whether there was one. */
export async function playOneStrongTurn(service: Service): Promise<boolean> {
  const now = service.now();
  const gameId = await claimGame(service.database, 'think_at', now, new Date(now.getTime() + LEASE_MS));
  if (gameId === undefined) return false;
  try {
    const answers = new Map<string, Types['action']>();
    for (let pass = 0; pass < MOST_PASSES; pass++) if (await playGo(service, gameId, answers)) break;
  } catch (error) {
    service.log.error({ err: error, gameId }, 'A strong bot could not move');
  }
  return true;
}
