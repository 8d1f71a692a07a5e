/** Builds a game, field by field, as one caller may see it. */
import type { Game, GameSummary, Seat as SeatView } from '../../contract/games.js';
import type { Rules } from '../engine/kernel.js';
import type { Seat } from '../engine/ruleset.js';
import { distinct } from '../shared/deck.js';
import { awayUntil, completeClock, deadlineOf, earliest, isPaused } from './clock.js';
import { closingTime } from './lobby-expiry.js';
import type { GameHeader, GameModel, Player } from './model.js';
import { tenureName, unseatedName } from './names.js';
import {
  hasAccountTokenOf,
  holderOf,
  isInsider,
  isOfTheGroup,
  namesAt,
  personWithClaimOn,
  playerKeptFor,
  seatsOf,
  tenureOf,
  votersAgainst,
  wasRemoved,
} from './seats.js';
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
    ...votesView(game, seat),
  };
}

function votesView(game: GameHeader, seat: Seat): Partial<SeatView> {
  const target = game.status === 'active' ? personWithClaimOn(game, seat) : undefined;
  const replacementVotes = target ? votersAgainst(game, target) : [];
  return replacementVotes.length > 0 ? { replacementVotes } : {};
}

/** The name that the game's events use, for someone who has had a seat. */
function personView(game: GameHeader, person: Player): { id: string; name: string } {
  const { id } = person;
  const tenure = game.tenures.findLast(({ player }) => player?.id === id);
  return { id, name: tenure ? tenureName(game, tenure) : unseatedName(game, person) };
}

function keptView(game: GameHeader, seat: Seat): Partial<SeatView> {
  const player = playerKeptFor(game, seat);
  return player ? { keptFor: personView(game, player), ...votesView(game, seat) } : {};
}

function removedIds(game: GameHeader, viewer: Player | null): string[] {
  const ids = game.tenures.flatMap(({ player, removed }) =>
    removed && player && wasRemoved(game, player) ? [player.id] : [],
  );
  return ids.length > 0 && isInsider(game, viewer) ? distinct(ids) : [];
}

function seatView(game: GameHeader, seat: Seat, viewer: Player | null, now: Date): SeatView {
  const name = namesAt(game)(seat);
  const holder = holderOf(game, seat);
  if (!holder) return { seat, kind: 'open', name, ...keptView(game, seat) };
  const { player, bot } = holder;
  if (bot) return { seat, kind: 'bot', name, level: bot, ...keptView(game, seat) };
  if (!player) return { seat, kind: 'human', name };
  const sharesOwnerWith = seatsOf(game).filter(
    (other) => other !== seat && holderOf(game, other)?.player?.accountId === player.accountId,
  );
  const key = hasAccountTokenOf(player, viewer) ? player.key : null;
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
  // These ids lead to the group's other games, so a spectator of one game is not given them.
  const showsLinks = (game.seriesId ?? game.rematchId) !== null && isOfTheGroup(game, viewer);
  return {
    id: game.id,
    ruleset: game.ruleset,
    name: game.name,
    status: game.status,
    version: game.version,
    practice: game.practice,
    imported: game.imported,
    // Knowing an unlisted game's id gives access to it, so only the account that forked it sees this.
    forkOf: hasAccountTokenOf(game.host, viewer) || game.host.id === viewer?.id ? game.forkOf : null,
    visibility: game.visibility,
    host: personView(game, game.host),
    ref: hasAccountTokenOf(game.host, viewer) ? game.ref : null,
    options: game.options,
    pack: game.packId,
    clock: completeClock(game.clock),
    deadline: earliest(seatsOf(game).map((seat) => deadlineOf(game, seat)))?.toISOString() ?? null,
    paused: isPaused(game),
    seats: seatsOf(game).map((seat) => seatView(game, seat, viewer, now)),
    // In a past position, a seat that the viewer did not hold yet is not theirs.
    you: tenure && tenure.fromVersion <= game.version ? tenure.seat : null,
    waitingOn: game.waitingOn,
    invite: game.status === 'lobby' && isInsider(game, viewer) ? game.invite : null,
    closesAt: game.status === 'lobby' ? closingTime(game).toISOString() : null,
    removed: removedIds(game, viewer),
    series: showsLinks ? game.seriesId : null,
    rematch: showsLinks ? game.rematchId : null,
    seedHash: game.seedHash,
    result: game.result,
    createdAt: game.createdAt.toISOString(),
    updatedAt: game.updatedAt.toISOString(),
  };
}

const NO_UNDO: Record<GameHeader['status'], string> = {
  lobby: 'The game has not started.',
  active: 'The game cannot be read.',
  finished: 'The game is over.',
  abandoned: 'The game is over.',
};

/** Needs no rules, so it also works for a damaged game. */
export function presentWithoutPosition(game: GameHeader, viewer: Player | null, now: Date): Game {
  const undoBlockedBy = NO_UNDO[game.status];
  const position = { prompt: null, legal: [], canUndo: false, undoBlockedBy, view: { type: 'empty', hand: [] } };
  return Object.assign(presentSummary(game, viewer, now), position);
}

/** Says what each seat of a lobby will play. */
export function withRoles<Shown extends GameSummary>(shown: Shown, { ruleset, pack }: Rules): Shown {
  if (shown.status !== 'lobby') return shown;
  const seats = shown.seats.map((seat) => {
    const role = ruleset.roleOf(shown.options, shown.seats.length, seat.seat, pack);
    return role === null ? seat : { ...seat, role };
  });
  return { ...shown, seats };
}

export function presentGame(game: GameModel, rules: Rules, viewer: Player | null, now: Date): Game {
  const shown = presentWithoutPosition(game, viewer, now);
  if (game.state === null) return withRoles(shown, rules);

  const situation = situationOf(game, rules);
  if (game.status !== 'active') return Object.assign(shown, { view: viewOf(situation, shown.you) });
  const step = lastUndoStep(game, shown.you, now);
  const undoBlockedBy = 'blocked' in step ? step.blocked : null;
  return Object.assign(shown, presentPosition(situation, shown.you), {
    canUndo: undoBlockedBy === null,
    undoBlockedBy,
  });
}
