/** What a host can do: change the settings, arrange the lobby's seats, start early and cancel. */

import { SETTINGS } from '../../../contract/events.js';
import type { GameChange, SeatChange } from '../../../contract/hosting.js';
import { Problem } from '../../../contract/problem-error.js';
import { sameJson } from '../../engine/json.js';
import type { Seat } from '../../engine/ruleset.js';
import { counted } from '../../shared/phrases.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { clockFrom, completeClock } from '../clock.js';
import {
  abandon,
  changeOf,
  type Draft,
  draftOf,
  fillSeat,
  logEvent,
  moveToSeat,
  releaseSeat,
  vacateSeat,
} from '../draft.js';
import { requireLogSpace, requireSeatings } from '../log-size.js';
import type { GameModel, Player, Tenure } from '../model.js';
import { tenureName } from '../names.js';
import { optionsFor } from '../options.js';
import {
  currentTenures,
  hasPlayedIn,
  holderOf,
  playerKeptFor,
  requireHost,
  requireLobby,
  requireNotOver,
  requireSeat,
  tenureOf,
} from '../seats.js';
import type { Task } from '../task.js';
import { startIfFull } from './create.js';
import { removeAfterLeaving } from './departure.js';

/** Starts a change that only the host may ask for. `action` completes "Only the host can …". */
function draftForHost(game: GameModel, now: Date, player: Player, action: string): Draft {
  requireHost(game, player, action);
  const draft = draftOf(game, now);
  draft.actor = tenureOf(game, player)?.seat ?? null;
  return draft;
}

/** A setting that is given its present value is not a change, so a client may send its whole form at any time. */
export function changeSettings(before: GameModel, now: Date, player: Player, request: GameChange): Change {
  const draft = draftForHost(before, now, player, "change the game's settings");
  const { game } = draft;
  const { name = game.name, visibility = game.visibility, clock } = request;
  const wanted = { name: name.trim(), visibility, clock: clock === undefined ? game.clock : clockFrom(clock ?? {}) };
  const present = { ...game, clock: completeClock(game.clock) };
  const settings = SETTINGS.filter((setting) => setting in request && !sameJson(wanted[setting], present[setting]));
  if (settings.length === 0) return changeOf(draft);

  const fixed = settings.find((setting) => setting !== 'name');
  if (fixed) requireLobby(game, `its ${fixed} cannot change`);
  if (game.hidden && settings.includes('visibility'))
    throw new Problem('forbidden', "The server's operator has hidden this game, so it stays private.");
  requireLogSpace(game);
  Object.assign(game, wanted);
  logEvent(draft, { type: 'game.changed', settings });
  return changeOf(draft);
}

/** A removed person could register again and use the old invite, so the invite is replaced. */
function emptySeat(draft: Draft, holder: Tenure, host: Player, newInvite: string): void {
  const isRemoval = holder.player !== null && holder.player.id !== host.id;
  vacateSeat(draft, holder, isRemoval ? 'game.removed' : 'game.left');
  if (isRemoval) draft.game.invite = newInvite;
}

/** Someone who gets up just before the host removes them is removed all the same. */
function removeLastHolder(draft: Draft, seat: Seat, newInvite: string): void {
  const { game } = draft;
  const last = game.tenures.findLast((tenure) => tenure.seat === seat);
  const isTheirLast = last?.player && game.tenures.findLast(({ player }) => player?.id === last.player?.id) === last;
  if (!isTheirLast || last.removed || last.player?.id === game.host.id) return;
  removeAfterLeaving(draft, last);
  game.invite = newInvite;
}

export function* changeSeat(
  before: GameModel,
  context: MatchContext,
  player: Player,
  request: SeatChange & { seat: Seat },
  newInvite: string,
): Task<Change> {
  const draft = draftForHost(before, context.now, player, 'change a seat');
  const { game } = draft;
  const { seat } = request;
  requireLobby(game, 'its seats cannot be changed');
  requireSeat(game, seat);
  const holder = holderOf(game, seat);
  const bot = request.kind === 'bot' ? (request.level ?? 'steady') : null;
  if (bot && holder?.bot === bot) return changeOf(draft);
  // The host may not have seen the person sit down.
  if (bot && holder?.player)
    throw new Problem('seat-taken', `${tenureName(game, holder)} has that seat. Remove them first.`);

  if (holder) emptySeat(draft, holder, game.host, newInvite);
  else if (!bot && !playerKeptFor(game, seat)) removeLastHolder(draft, seat, newInvite);
  if (releaseSeat(draft, seat) && !bot) logEvent(draft, { type: 'game.seat-opened' });
  if (bot) {
    requireSeatings(game);
    fillSeat(draft, seat, { bot });
  }
  startIfFull(draft, context.rules);
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

/** Drops the open seats. Those who are present close up, in the same order. */
export function* startNow(before: GameModel, context: MatchContext, player: Player): Task<Change> {
  const draft = draftForHost(before, context.now, player, 'start the game');
  const { game } = draft;
  const { rules } = context;
  const { ruleset } = rules;
  requireLobby(game, 'it cannot start again');
  const present = currentTenures(game).sort((one, other) => one.seat - other.seat);
  if (present.length < ruleset.seats.min)
    throw new Problem('forbidden', `The game needs at least ${counted(ruleset.seats.min, 'player')} to start.`);

  const seats = present.map(({ seat }) => seat);
  game.options = optionsFor(rules, ruleset.optionsForSeats(game.options, game.seatCount, seats), present.length);
  game.keptFor = null;
  for (const [seat, tenure] of present.entries()) if (tenure.seat !== seat) moveToSeat(draft, tenure, seat);
  game.seatCount = present.length;
  game.attendance = game.attendance.slice(0, present.length);
  draft.actor = tenureOf(game, player)?.seat ?? null;
  startIfFull(draft, rules);
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

/** Runs no rule. A host who has played could otherwise cancel a game that it is losing. */
export function cancel(before: GameModel, now: Date, player: Player): Change {
  const draft = draftForHost(before, now, player, 'cancel the game');
  requireNotOver(before);
  if (before.status === 'active') {
    if (hasPlayedIn(before, before.host))
      throw new Problem('forbidden', 'A host who has played in a game can leave it, but not cancel it.');
    logEvent(draft, { type: 'game.cancelled' });
  }
  abandon(draft);
  return changeOf(draft);
}
