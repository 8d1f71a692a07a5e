/** Joining and leaving a game. */
import { invalid, Problem } from '../../../contract/problem-error.js';
import type { Rules } from '../../engine/kernel.js';
import type { Seat } from '../../engine/ruleset.js';
import { sameSecret } from '../../shared/same-secret.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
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
import { requireSeatings } from '../log-size.js';
import type { GameModel, Player, Tenure } from '../model.js';
import {
  currentPeople,
  holderOf,
  isAmong,
  keptSeatOf,
  namesAt,
  openSeats,
  playerKeptFor,
  requireNotOver,
  requireTenure,
  tenureOf,
  wasRemoved,
} from '../seats.js';
import type { Task } from '../task.js';
import { startIfFull } from './create.js';
import { countVotes, handSeatToBot } from './departure.js';
import { substitute, tenureOfferedWith } from './substitutes.js';

/** Whether `invite` is the lobby's or a substitute's. Either gives access to a private game. */
export function acceptsInvite(game: GameModel, invite: string): boolean {
  return tenureOfferedWith(game, invite) !== undefined || sameSecret(invite, game.invite);
}

interface Joining {
  invite: string;
  seat?: Seat | undefined;
}

/** Someone who was removed needs the new invite, even to a public game. */
function requireWelcome(game: GameModel, player: Player, invite: string): void {
  if (sameSecret(invite, game.invite) || isAmong([game.host], player)) return;
  if (wasRemoved(game, player)) throw new Problem('forbidden', 'The host has removed you from this game.');
  if (game.visibility === 'public' || tenureOf(game, player) || keptSeatOf(game, player) !== undefined) return;
  const wrongInvite = 'That is not the invite of this game. The host may have a newer one.';
  throw new Problem('forbidden', invite ? wrongInvite : 'This game needs an invite.');
}

function requireFreeSeat(game: GameModel, player: Player, seat: Seat): void {
  if (seat >= game.seatCount) throw invalid({ pointer: '/seat', detail: `must be at most ${game.seatCount - 1}` });
  if (holderOf(game, seat)) throw new Problem('seat-taken', `${namesAt(game)(seat)} has that seat.`);
  const kept = playerKeptFor(game, seat);
  if (kept && kept.id !== player.id) throw new Problem('seat-taken', `That seat is kept for ${kept.name}.`);
}

function gameFull(game: GameModel, invite: string): Problem {
  if (openSeats(game).length > 0) return new Problem('game-full', 'Every open seat is kept for someone else.');
  const isOtherInvite = invite && !sameSecret(invite, game.invite);
  const note = isOtherInvite ? " A substitute's invite is good once, and lapses when the holder moves." : '';
  return new Problem('game-full', `Every seat is taken.${note}`);
}

function takeOpenSeat(draft: Draft, rules: Rules, player: Player, { invite, seat: wanted }: Joining): void {
  const { game } = draft;
  const own = tenureOf(game, player);
  // A second click on an invite changes nothing.
  if (own && (game.status !== 'lobby' || (wanted ?? own.seat) === own.seat)) return;

  const kept = keptSeatOf(game, player);
  const firstFree = kept ?? openSeats(game).find((seat) => !playerKeptFor(game, seat));
  if (firstFree === undefined && !own) throw gameFull(game, invite);
  const seat = wanted ?? firstFree ?? 0;
  requireWelcome(game, player, invite);
  requireFreeSeat(game, player, seat);
  requireSeatings(game);
  if (kept !== undefined) releaseSeat(draft, kept);
  if (own) moveToSeat(draft, own, seat);
  else fillSeat(draft, seat, { player });
  startIfFull(draft, rules);
}

/** The holder that a joiner takes over from: the one whose invite it has, or the bot in a seat that it left. */
function outgoingHolder(game: GameModel, player: Player, { invite, seat }: Joining): Tenure | undefined {
  if (game.status !== 'active') return undefined;
  const kept = keptSeatOf(game, player);
  const holder = tenureOfferedWith(game, invite) ?? (kept === undefined ? undefined : holderOf(game, kept));
  if (holder && seat !== undefined && seat !== holder.seat)
    throw new Problem('seat-taken', `The game has started, and you can take only seat ${holder.seat}.`);
  return holder;
}

export function* join(
  game: GameModel,
  context: MatchContext,
  player: Player,
  invite: string,
  seat?: Seat,
): Task<Change> {
  requireNotOver(game);
  const draft = draftOf(game, context.now);
  const outgoing = outgoingHolder(draft.game, player, { invite, seat });
  if (outgoing) substitute(draft, outgoing, player);
  else takeOpenSeat(draft, context.rules, player, { invite, seat });
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

/**
 * Runs no rule, so that a damaged game can still be left. If a bot takes the seat, the game is left due at once.
 * A host cancels its lobby, or its game of bots alone. Someone whose seat is kept declines it.
 */
export function leave(game: GameModel, now: Date, player: Player): Change {
  requireNotOver(game);
  const draft = draftOf(game, now);
  const kept = keptSeatOf(game, player);
  const isHost = game.host.id === player.id;
  if (isHost && (game.status === 'lobby' || currentPeople(game).length === 0)) abandon(draft);
  else if (game.status !== 'lobby') {
    handSeatToBot(draft, requireTenure(draft.game, player), 'game.left');
    countVotes(draft);
  } else if (kept === undefined) vacateSeat(draft, requireTenure(draft.game, player), 'game.left');
  else if (releaseSeat(draft, kept)) logEvent(draft, { type: 'game.seat-opened' });
  return changeOf(draft);
}
