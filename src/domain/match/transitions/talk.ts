/** Table talk. */

import { LIMITS } from '../../../contract/common.js';
import { Problem } from '../../../contract/problem-error.js';
import type { Seat } from '../../engine/ruleset.js';
import { draftForSeat } from '../attendance.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { changeOf, draftOf, logEvent } from '../draft.js';
import { requireLogSpace } from '../log-size.js';
import type { GameModel } from '../model.js';
import { attendanceOf, requireHolder } from '../seats.js';
import type { Task } from '../task.js';

/** Even a short message takes a whole log entry, so it counts as at least this many characters. */
const MIN_MESSAGE_COST = 100;

/** The allowance that will have been used once `text` is said. */
function talkAfter(used: number, text: string, speaker: string): number {
  const total = used + Math.max(text.length, MIN_MESSAGE_COST);
  if (total > LIMITS.talk) throw new Problem('forbidden', `${speaker} has used up its table talk for this game.`);
  return total;
}

/** For a host with no seat. */
export function sayAsHost(before: GameModel, now: Date, text: string): Change {
  requireLogSpace(before);
  const draft = draftOf(before, now);
  draft.game.hostTalk = talkAfter(before.hostTalk, text, 'The host');
  logEvent(draft, { type: 'game.host-message', text: text.trim() });
  return changeOf(draft);
}

export function* say(game: GameModel, context: MatchContext, seat: Seat, text: string): Task<Change> {
  requireLogSpace(game);
  const draft = draftForSeat(game, context.now, seat);
  const attendance = attendanceOf(draft.game, seat);
  attendance.talk = talkAfter(attendance.talk ?? 0, text, 'This seat');
  logEvent(draft, { type: 'game.message', tenure: requireHolder(game, seat).number, text: text.trim() });
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}
