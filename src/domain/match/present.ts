/** Builds a game, field by field, as one caller may see it. */
import type { Game, GameSummary, Seat as SeatView } from '../../contract/games.js';
import type { Rules } from '../engine/kernel.js';
import type { Seat } from '../engine/ruleset.js';
import { awayUntil, deadlineOf, earliest, isPaused } from './clock.js';
import type { GameHeader, GameModel, Player } from './model.js';
import { holderOf, isInsider, namesAt, seatsOf, tenureOf } from './seats.js';
import { presentPosition, situationOf, viewOf } from './situation.js';
import { lastUndoStep } from './undoable.js';

function attendanceView(game: GameHeader, seat: Seat, holder: Player, now: Date): Partial<SeatView> {
  if (game.status !== 'active') return {};
  const { timeouts, rewindTo } = game.attendance[seat] ?? {};
  const deadline = deadlineOf(game, seat);
  const away = awayUntil(holder.holidays, now);
  return {
    ...(deadline && { deadline: new Date(deadline).toISOString() }),
    ...(timeouts && { timeouts }),
    ...(away && { awayUntil: away }),
    ...(rewindTo && { rewindTo }),
  };
}

function seatView(game: GameHeader, seat: Seat, viewer: Player | null, now: Date): SeatView {
  const name = namesAt(game)(seat);
  const holder = holderOf(game, seat);
  if (!holder) return { seat, kind: 'open', name };
  const { player, bot } = holder;
  if (bot) return { seat, kind: 'bot', name, level: bot };
  if (!player) return { seat, kind: 'human', name };
  const sharesOwnerWith = seatsOf(game).filter(
    (other) => other !== seat && holderOf(game, other)?.player?.accountId === player.accountId,
  );
  const key = player.accountId === viewer?.accountId ? player.key : null;
  return {
    seat,
    kind: 'human',
    name,
    playerId: player.id,
    sharesOwnerWith,
    ...(key !== null && { as: key }),
    ...attendanceView(game, seat, player, now),
  };
}

export function presentSummary(game: GameHeader, viewer: Player | null, now: Date): GameSummary {
  const tenure = tenureOf(game, viewer);
  return {
    id: game.id,
    ruleset: game.ruleset,
    name: game.name,
    status: game.status,
    version: game.version,
    practice: game.practice,
    imported: game.imported,
    // Knowing an unlisted game's id gives access to it, so only the account that forked it sees this.
    forkOf: game.host.accountId === viewer?.accountId ? game.forkOf : null,
    visibility: game.visibility,
    host: { id: game.host.id, name: game.host.name },
    ref: game.host.accountId === viewer?.accountId ? game.ref : null,
    options: game.options,
    pack: game.packId,
    clock: game.clock,
    deadline: earliest(seatsOf(game).map((seat) => deadlineOf(game, seat)))?.toISOString() ?? null,
    paused: isPaused(game),
    seats: seatsOf(game).map((seat) => seatView(game, seat, viewer, now)),
    // In a past position, a seat that the viewer did not hold yet is not theirs.
    you: tenure && tenure.fromVersion <= game.version ? tenure.seat : null,
    waitingOn: game.waitingOn,
    invite: game.status === 'lobby' && isInsider(game, viewer) ? game.invite : null,
    seedHash: game.seedHash,
    result: game.result,
    createdAt: game.createdAt.toISOString(),
    updatedAt: game.updatedAt.toISOString(),
  };
}

/** Needs no rules, so it also works for a damaged game. */
export function presentWithoutPosition(game: GameHeader, viewer: Player | null, now: Date): Game {
  const position = { prompt: null, legal: [], canUndo: false, view: { type: 'empty', hand: [] } };
  return Object.assign(presentSummary(game, viewer, now), position);
}

export function presentGame(game: GameModel, rules: Rules, viewer: Player | null, now: Date): Game {
  const shown = presentWithoutPosition(game, viewer, now);
  if (game.state === null) return shown;

  const situation = situationOf(game, rules);
  if (game.status !== 'active') return Object.assign(shown, { view: viewOf(situation, shown.you) });
  const canUndo = !('blocked' in lastUndoStep(game, shown.you, now));
  return Object.assign(shown, presentPosition(situation, shown.you), { canUndo });
}
