/** The transitions that no request asks for: reminders, time-outs, idle lobbies and bots' turns. */
import type { Seat, Types } from '../../engine/ruleset.js';
import { fireAlarms } from '../attendance.js';
import { awaitedStrongBot, playChosenMove, runAutomaticMoves, searchQueueTime } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { abandon, changeOf, type Draft, draftOf, logEvent } from '../draft.js';
import { LOBBY_NOTICE_MS, nextLobbyAlarm } from '../lobby-expiry.js';
import type { GameModel } from '../model.js';
import { situationOf, turnKeyOf } from '../situation.js';
import type { Task } from '../task.js';

export const MAX_SEARCHED_MOVES = 20;

/** The notice is given in full even if the server was down when it fell due. */
function expireLobby(draft: Draft): void {
  const { game, now } = draft;
  if (nextLobbyAlarm(game) > now) return;
  if (game.closesAt === null) {
    logEvent(draft, { type: 'game.expiring' });
    game.closesAt = new Date(now.getTime() + LOBBY_NOTICE_MS);
    return;
  }
  logEvent(draft, { type: 'game.expired' });
  abandon(draft);
}

/** Does whatever is due at `context.now`. */
export function* runDue(game: GameModel, context: MatchContext): Task<Change> {
  const draft = draftOf(game, context.now);
  if (game.status === 'lobby') expireLobby(draft);
  fireAlarms(draft);
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

/**
 * Plays a strong bot's whole turn as one change, so that the moves' times reveal nothing about how hard each was.
 * `resultFor` gives the search's choice in a position. If it has none, that position is returned in place of a change.
 */
export function* playStrongTurn(
  before: GameModel,
  context: MatchContext,
  resultFor: (game: GameModel, seat: Seat) => Types['action'] | undefined,
): Task<Change | { needsSearch: { game: GameModel; seat: Seat } }> {
  const { rules, now } = context;
  const draft = draftOf(before, now);
  const { game } = draft;
  const currentTurn = () => turnKeyOf(situationOf(game, rules));
  yield* runAutomaticMoves(draft, context);

  const turn = currentTurn();
  for (let made = 0; made < MAX_SEARCHED_MOVES && currentTurn() === turn; made++) {
    const seat = awaitedStrongBot(game, rules);
    if (seat === undefined) break;
    const action = resultFor(game, seat);
    if (!action) return { needsSearch: { game, seat } };
    playChosenMove(draft, rules, { seat, action, by: 'bot' });
    yield* runAutomaticMoves(draft, context);
  }
  // Moves the game to the back of the queue, so that games share the search threads.
  game.searchAt &&= searchQueueTime(draft);
  return changeOf(draft);
}
