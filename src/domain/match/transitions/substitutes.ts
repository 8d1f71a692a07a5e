/** Handing a seat to a substitute. */
import { Problem } from '../../../contract/problem-error.js';
import type { Seat } from '../../engine/ruleset.js';
import { sameSecret } from '../../shared/same-secret.js';
import { updatePause } from '../attendance.js';
import type { Change } from '../change.js';
import { DAY_MS, formatUtc, startWait, timeUsed, weekendZoneOf } from '../clock.js';
import { changeOf, type Draft, draftOf, fillSeat, vacateSeat } from '../draft.js';
import { requireSeatings } from '../log-size.js';
import type { GameModel, Player, Tenure } from '../model.js';
import { tenureName } from '../names.js';
import { whenElapsed } from '../pauses.js';
import {
  attendanceOf,
  currentTenures,
  hasPlayedIn,
  isAmong,
  requireHolder,
  requireRunning,
  requireSeat,
  tenureBeforeBot,
  tenureOf,
  wasRemoved,
} from '../seats.js';

const INACTIVE_AFTER_MS = 3 * DAY_MS;

/** If the host has left, or is the inactive player, any seated player may act for the host. */
function actsAsHost(game: GameModel, player: Player, holder: Tenure): boolean {
  if (isAmong([game.host], player)) return true;
  const hostTenure = tenureOf(game, game.host);
  const hasLeft = hostTenure === undefined && game.tenures.some((tenure) => tenure.player?.id === game.host.id);
  return (hasLeft || hostTenure === holder) && tenureOf(game, player) !== undefined;
}

function requireInactive(game: GameModel, now: Date, holder: Tenure): void {
  const { silentSince, wait } = attendanceOf(game, holder.seat);
  const name = tenureName(game, holder);
  if (silentSince === undefined) throw new Problem('forbidden', `${name} is not keeping the game waiting.`);
  const weekendZone = wait?.weekendZone ?? weekendZoneOf(game, holder.player);
  const pauses = { holidays: holder.player?.holidays ?? [], weekendZone };
  const from = new Date(whenElapsed(silentSince, INACTIVE_AFTER_MS, pauses));
  if (from <= now) return;
  const detail = `The seat of ${name} can be offered from ${formatUtc(from)}, after three silent days.`;
  throw new Problem('forbidden', detail);
}

/** `newInvite` is used unless the seat already has one. The one in force is in `replayData.invite`. */
export function offerSeat(game: GameModel, now: Date, player: Player, seat: Seat, newInvite: string): Change {
  requireRunning(game);
  requireSeat(game, seat);
  const holder = requireHolder(game, seat);

  const byHolder = holder.player?.id === player.id;
  if (!byHolder) {
    if (!actsAsHost(game, player, holder))
      throw new Problem('forbidden', 'Only its holder or the host can offer a seat.');
    // Nobody is coming back to the seat of a player who was replaced by vote.
    if (!tenureBeforeBot(game, seat)?.removed) requireInactive(game, now, holder);
  }
  const draft = draftOf(game, now);
  const attendance = attendanceOf(draft.game, seat);
  // The holder's own offer must not reuse an invite that the host knows.
  if (!attendance.offer || (byHolder && !attendance.offer.byHolder)) attendance.offer = { invite: newInvite, byHolder };
  draft.replayData.invite = attendance.offer.invite;
  return changeOf(draft);
}

/** The holder of the seat that a substitute's invite is for. */
export function tenureOfferedWith(game: GameModel, invite: string): Tenure | undefined {
  return currentTenures(game).find(({ seat }) => {
    const { offer } = attendanceOf(game, seat);
    return offer !== undefined && sameSecret(invite, offer.invite);
  });
}

/** Stops an account from seeing a second seat's hand. A seat that was given up in the lobby had no hand. */
function requireNoOtherSeat(game: GameModel, player: Player, seat: Seat): void {
  if (tenureOf(game, player)) throw new Problem('forbidden', 'You hold another seat in this game.');
  const held = game.tenures.filter((tenure) => tenure.player?.accountId === player.accountId && tenure.toVersion !== 0);
  if (held.length > 0 && !held.some((tenure) => tenure.seat === seat))
    throw new Problem('forbidden', 'This token has held another seat in the game, so it cannot take over this one.');
}

export function substitute(draft: Draft, holder: Tenure, player: Player): void {
  if (holder.player?.id === player.id) return;
  if (hasPlayedIn(draft.game, player) && wasRemoved(draft.game, player))
    throw new Problem('forbidden', 'The other players voted to replace you in this game.');
  requireNoOtherSeat(draft.game, player, holder.seat);
  requireSeatings(draft.game);
  const { wait, offer } = attendanceOf(draft.game, holder.seat);
  vacateSeat(draft, holder, 'game.replaced');
  fillSeat(draft, holder.seat, { player });
  // The clock carries over. Otherwise a holder could reset it for ever by passing the seat between its own players.
  if (wait && offer?.byHolder) {
    const used = timeUsed(wait, draft.now, holder.player?.holidays ?? []);
    const restarted = startWait(draft.game, holder.seat, wait.go, draft.now);
    attendanceOf(draft.game, holder.seat).wait = { ...wait, ...restarted, used };
    draft.newWaits.add(holder.seat);
  }
  updatePause(draft);
}
