/** How a person's seat in a running game passes to a bot: they leave, or all the others have voted for it. */

import { withNewHost } from '../anonymize.js';
import { updatePause } from '../attendance.js';
import { abandon, type Draft, fillSeat, hostChangeMark, logEvent, vacateSeat } from '../draft.js';
import type { GameHeader, Tenure } from '../model.js';
import { attendanceOf, currentPeople, personWithClaimOn, seatsOf, votersAgainst } from '../seats.js';
import type { Departure } from '../table-events.js';

/** With one vote, either player of a duel could remove the other. */
export const MIN_VOTERS = 2;

export const electorateFor = (game: GameHeader, target: Tenure): Tenure[] =>
  currentPeople(game).filter(({ seat }) => seat !== target.seat);

/** If no person is left, the game is abandoned instead. */
export function handSeatToBot(draft: Draft, tenure: Tenure, departure: Departure): void {
  const { game, now } = draft;
  vacateSeat(draft, tenure, departure);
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

/** Removes someone who has left already, so that leaving first is no way around being removed. */
export function removeAfterLeaving(draft: Draft, tenure: Tenure): void {
  tenure.removed = true;
  draft.changedTenures.add(tenure);
  logEvent(draft, { type: 'game.removed', tenure: tenure.number, hadLeft: true, ...hostChangeMark(draft, tenure) });
}

/** A host who is replaced could still rename the game and talk in it, so a voter becomes the host. */
function replace(draft: Draft, target: Tenure, voters: Tenure[]): void {
  const { game } = draft;
  // A chat bot finds its games by `ref`, which stays only within the host's account.
  const inAccount = game.ref === null ? [] : voters.filter(({ player }) => player?.accountId === game.host.accountId);
  const heirs = inAccount.length > 0 ? inAccount : voters;
  const heir = (heirs.find(({ seat }) => seat === draft.actor) ?? heirs[0])?.player;
  if (heir && target.player?.id === game.host.id) Object.assign(game, withNewHost(game, heir));
  if (target.toVersion === null) handSeatToBot(draft, target, 'game.removed');
  else removeAfterLeaving(draft, target);
}

/** Replaces anyone whom all the others have voted against. A vote can be completed by a voter, or by someone leaving. */
export function countVotes(draft: Draft): void {
  const { game } = draft;
  for (const target of seatsOf(game).flatMap((seat) => personWithClaimOn(game, seat) ?? [])) {
    const voters = electorateFor(game, target);
    if (voters.length >= MIN_VOTERS && votersAgainst(game, target).length === voters.length) {
      replace(draft, target, voters);
      countVotes(draft);
      return;
    }
  }
}
