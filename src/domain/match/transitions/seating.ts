/** Joining and leaving a game. */
import { LIMITS } from '../../../contract/common.js';
import { Problem } from '../../../contract/problem-error.js';
import type { Rules } from '../../engine/kernel.js';
import { sameSecret } from '../../shared/same-secret.js';
import { updatePause } from '../attendance.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { abandon, changeOf, type Draft, draftOf, fillSeat, vacateSeat } from '../draft.js';
import type { GameModel, Player, Tenure } from '../model.js';
import { attendanceOf, currentPeople, isAmong, openSeats, requireNotOver, requireTenure, tenureOf } from '../seats.js';
import type { Task } from '../task.js';
import { startIfFull } from './create.js';
import { substitute, tenureOfferedWith } from './substitutes.js';

/** Whether `invite` is the lobby's or a substitute's. Either gives access to a private game. */
export function acceptsInvite(game: GameModel, invite: string): boolean {
  return tenureOfferedWith(game, invite) !== undefined || sameSecret(invite, game.invite);
}

function takeOpenSeat(draft: Draft, rules: Rules, player: Player, invite: string): void {
  const { game } = draft;
  // A second click on an invite changes nothing.
  if (tenureOf(game, player)) return;

  const isInvited = sameSecret(invite, game.invite);
  const [seat] = openSeats(game);
  if (seat === undefined) {
    const note = invite && !isInvited ? " A substitute's invite is good once, and lapses when the holder moves." : '';
    throw new Problem('game-full', `Every seat is taken.${note}`);
  }
  if (!isInvited && game.visibility !== 'public' && !isAmong([game.host], player))
    throw new Problem('forbidden', invite ? 'That is not the invite of this game.' : 'This game needs an invite.');
  fillSeat(draft, seat, { player });
  startIfFull(draft, rules);
}

export function* join(game: GameModel, context: MatchContext, player: Player, invite: string): Task<Change> {
  requireNotOver(game);
  const draft = draftOf(game, context.now);
  const outgoing = tenureOfferedWith(draft.game, invite);
  if (outgoing) substitute(draft, outgoing, player);
  else takeOpenSeat(draft, context.rules, player, invite);
  if (draft.changedTenures.size > 0 && draft.game.tenures.length > LIMITS.seatings)
    throw new Problem('forbidden', `The seats of a game may be taken at most ${LIMITS.seatings} times in all.`);
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

function giveUpSeat(draft: Draft, tenure: Tenure): void {
  const { game, now } = draft;
  vacateSeat(draft, tenure, 'game.left');
  if (game.status === 'lobby') return;
  if (currentPeople(game).length === 0) {
    abandon(draft);
    return;
  }
  fillSeat(draft, tenure.seat, { bot: 'steady' });
  // This lets the host offer the seat to a substitute, as for an inactive player.
  attendanceOf(game, tenure.seat).silentSince = now.getTime();
  game.dueAt = now;
  updatePause(draft);
}

/** Runs no rule, so that a damaged game can still be left. If a bot takes the seat, the game is left due at once. */
export function leave(game: GameModel, now: Date, player: Player): Change {
  requireNotOver(game);
  const draft = draftOf(game, now);
  if (game.status === 'lobby' && game.host.id === player.id) abandon(draft);
  else giveUpSeat(draft, requireTenure(draft.game, player));
  return changeOf(draft);
}
