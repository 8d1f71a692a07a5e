/** Handing a seat to a substitute. */
import type { Offer } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import { attendanceOf, notePause } from '../../domain/match/attendance.js';
import { DAY_MS, spokenTime, timeHeld, whenElapsed } from '../../domain/match/clock.js';
import { type Draft, draftOf, seatHolder, unseat } from '../../domain/match/draft.js';
import type { GameModel, Player, Tenure } from '../../domain/match/model.js';
import { currentTenures, holderOf, isAmong, requireRunning, tenureName, tenureOf } from '../../domain/match/seats.js';
import { newId, sameSecret } from '../ids.js';
import { type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';

const SILENCE_MS = 3 * DAY_MS;

/** A host who is the one missing, or who has gone, would leave nobody to mend the game. Then any player may. */
function actsAsHost(game: GameModel, player: Player, holder: Tenure): boolean {
  if (isAmong([game.host], player)) return true;
  const hostsSeat = tenureOf(game, game.host);
  const hasGone = hostsSeat === undefined && game.tenures.some((tenure) => tenure.player?.id === game.host.id);
  return (hasGone || hostsSeat === holder) && tenureOf(game, player) !== undefined;
}

function requireSilent({ game, now }: Draft, holder: Tenure): void {
  const { silentSince } = attendanceOf(game, holder.seat);
  const name = tenureName(game, holder);
  if (silentSince === undefined) throw new Problem('forbidden', `${name} is not keeping the game waiting.`);
  const from = new Date(whenElapsed(silentSince, SILENCE_MS, holder.player?.holidays ?? []));
  if (from > now)
    throw new Problem(
      'forbidden',
      `The seat of ${name} can be offered from ${spokenTime(from)}, after three silent days.`,
    );
}

export async function offerSeat(service: Service, caller: Caller, gameId: string, seat: Seat): Promise<Offer> {
  const { receipt } = await changeGame(
    service,
    caller,
    { operation: 'offer', gameId, body: { seat } },
    async (visit) => {
      const draft = draftOf(requireVisibleGame(visit), service.now());
      const { game } = draft;
      requireRunning(game);
      const holder = holderOf(game, seat);
      if (!holder) throw new Problem('not-found', `The seats of this game are 0 to ${game.seatCount - 1}.`);

      const byHolder = holder.player?.id === visit.player.id;
      if (!byHolder) {
        if (!actsAsHost(game, visit.player, holder))
          throw new Problem('forbidden', 'Only its holder or the host can offer a seat.');
        requireSilent(draft, holder);
      }
      const attendance = attendanceOf(game, seat);
      // An offer that the holder makes must not revive an invite that the host has.
      if (!attendance.offer || (byHolder && !attendance.offer.byHolder))
        attendance.offer = { invite: newId(), byHolder };
      draft.keepsake.invite = attendance.offer.invite;
      return draft;
    },
  );
  return { invite: receipt.invite ?? '' };
}

/** The holder of the seat that an invite is for. */
export function offeredWith(game: GameModel, invite: string): Tenure | undefined {
  return currentTenures(game).find(({ seat }) => {
    const { offer } = attendanceOf(game, seat);
    return offer !== undefined && sameSecret(invite, offer.invite);
  });
}

/** Nobody gets to see a second hand this way. A seat that was given up in the lobby had none. */
function requireStranger(game: GameModel, player: Player, seat: Seat): void {
  if (tenureOf(game, player)) throw new Problem('forbidden', 'You hold another seat in this game.');
  const held = game.tenures.filter((tenure) => tenure.player?.accountId === player.accountId && tenure.toVersion !== 0);
  if (held.length > 0 && !held.some((tenure) => tenure.seat === seat))
    throw new Problem('forbidden', 'This token has held another seat in the game, so it cannot take over this one.');
}

export function substitute(draft: Draft, holder: Tenure, player: Player): void {
  if (holder.player?.id === player.id) return;
  requireStranger(draft.game, player, holder.seat);
  const { wait, offer } = attendanceOf(draft.game, holder.seat);
  unseat(draft, holder, 'game.replaced');
  seatHolder(draft, holder.seat, { player });
  // A holder could otherwise win a fresh clock for ever, by passing the seat between its own players.
  if (wait && offer?.byHolder) {
    const since = wait.since + timeHeld(wait.since, draft.now.getTime(), holder.player?.holidays ?? []);
    attendanceOf(draft.game, holder.seat).wait = { ...wait, since };
    draft.newWaits.add(holder.seat);
  }
  notePause(draft);
}
