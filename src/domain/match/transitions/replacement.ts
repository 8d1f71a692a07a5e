/** Replacing a player with a bot, when all the other people at the table vote for it. */
import { Problem } from '../../../contract/problem-error.js';
import type { Seat } from '../../engine/ruleset.js';
import { draftForSeat } from '../attendance.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { changeOf, logEvent } from '../draft.js';
import { requireLogSpace } from '../log-size.js';
import type { GameModel, Tenure } from '../model.js';
import {
  attendanceOf,
  isVoteAgainst,
  personWithClaimOn,
  requireHolder,
  requireRunning,
  requireSeat,
  votersAgainst,
} from '../seats.js';
import type { Task } from '../task.js';
import { countVotes, electorateFor, MIN_VOTERS } from './departure.js';

function requireTarget(game: GameModel, voter: Seat, seat: Seat): Tenure {
  requireSeat(game, seat);
  const target = personWithClaimOn(game, seat);
  if (!target) throw new Problem('forbidden', 'A bot has that seat, and only a person can be replaced.');
  if (seat === voter) throw new Problem('forbidden', 'That is your own seat. To give it up, leave the game.');
  return target;
}

export function* voteToReplace(before: GameModel, context: MatchContext, voter: Seat, seat: Seat): Task<Change> {
  requireRunning(before);
  const draft = draftForSeat(before, context.now, voter);
  const { game } = draft;
  const target = requireTarget(game, voter, seat);
  if (electorateFor(game, target).length < MIN_VOTERS) {
    const detail = "It takes two or more players to replace another. You can leave, or ask the server's operator.";
    throw new Problem('forbidden', detail);
  }

  const own = requireHolder(game, voter);
  if (!votersAgainst(game, target).includes(voter)) {
    requireLogSpace(game);
    const attendance = attendanceOf(game, voter);
    attendance.votesToReplace = [...(attendance.votesToReplace ?? []), target.number];
    logEvent(draft, { type: 'game.replacement-asked', tenure: own.number, against: target.number });
  }
  countVotes(draft);
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

/** If the seat has not voted, nothing is logged. */
export function* withdrawVoteToReplace(
  before: GameModel,
  context: MatchContext,
  voter: Seat,
  seat: Seat,
): Task<Change> {
  requireRunning(before);
  requireSeat(before, seat);
  const draft = draftForSeat(before, context.now, voter);
  const { game } = draft;
  const target = personWithClaimOn(game, seat);
  if (target && votersAgainst(game, target).includes(voter)) {
    const attendance = attendanceOf(game, voter);
    attendance.votesToReplace = attendance.votesToReplace?.filter((vote) => !isVoteAgainst(game, vote, target));
    const tenure = requireHolder(game, voter).number;
    logEvent(draft, { type: 'game.replacement-withdrawn', tenure, against: target.number });
  }
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}
