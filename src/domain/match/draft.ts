/** A game being changed in memory, and all that its one write will store. */
import jsonPatch from 'fast-json-patch';
import type { Stopped } from '../../contract/problems.js';
import type { BotLevel } from '../engine/autoplay.js';
import type { Rules } from '../engine/kernel.js';
import { tell } from '../engine/narrate.js';
import type { Outcome, Seat, Types } from '../engine/ruleset.js';
import { firstSnapshot, type Played } from '../engine/snapshot.js';
import { stateFormat } from '../engine/upgrade.js';
import { isPaused } from './clock.js';
import type { TableEvent } from './events.js';
import type { GameHeader, GameModel, LogEntry, Player, Tenure } from './model.js';
import { namesAt, openSeats } from './seats.js';

export interface Draft {
  game: GameModel;
  now: Date;
  /** The game as it was loaded. */
  before: Pick<GameModel, 'status' | 'lastSeq' | 'waitingOn'>;
  moves: LogEntry[];
  changedTenures: Set<Tenure>;
  /** Whether the log has the game as paused. */
  paused: boolean;
  /** The seat whose holder asked for the change. */
  actor?: Seat;
  /** The seats to tell that the game waits on them. */
  newWaits: Set<Seat>;
  reminders: Set<Seat>;
  /** What a repeat of the request must be told again. */
  keepsake: { stopped?: Stopped; invite?: string };
}

export type Mover = Pick<LogEntry, 'seat' | 'by' | 'action'>;
const NOBODY: Mover = { seat: null, by: null, action: null };

export function draftOf(game: GameModel, now: Date): Draft {
  const { status, lastSeq, waitingOn } = game;
  return {
    game,
    now,
    before: { status, lastSeq, waitingOn },
    moves: [],
    changedTenures: new Set(),
    paused: isPaused(game),
    newWaits: new Set(),
    reminders: new Set(),
    keepsake: {},
  };
}

function append(
  { game, moves, now }: Draft,
  entry: Mover & Pick<LogEntry, 'events' | 'drawn' | 'back' | 'backFormat'>,
): void {
  game.lastSeq += entry.events.length;
  game.updatedAt = now;
  moves.push({ ...entry, lastSeq: game.lastSeq, version: game.version, revision: 1, at: now });
}

export function announce(draft: Draft, event: TableEvent): void {
  append(draft, { ...NOBODY, events: [event], drawn: [], back: [], backFormat: draft.game.stateFormat });
}

/** A new version lapses every vote to rewind. */
function lapseVotes({ attendance }: GameModel): void {
  for (const seat of attendance) seat.rewindTo = undefined;
}

export function seatHolder(draft: Draft, seat: Seat, holder: { player: Player } | { bot: BotLevel }): void {
  const { tenures, version } = draft.game;
  const tenure: Tenure = {
    number: tenures.length,
    seat,
    player: null,
    bot: null,
    name: null,
    reactions: 'auto',
    autopilot: false,
    fromVersion: version,
    toVersion: null,
    toSeq: null,
    ...holder,
  };
  tenures.push(tenure);
  draft.changedTenures.add(tenure);
  announce(draft, { type: 'game.joined', tenure: tenure.number });
}

/** Runs no rule. In a running game it takes a version, since names and views go by version. */
export function unseat(draft: Draft, tenure: Tenure, type: 'game.left' | 'game.replaced'): void {
  const { game } = draft;
  if (game.status === 'active') game.version += 1;
  announce(draft, { type, tenure: tenure.number });
  Object.assign(tenure, { toVersion: game.version, toSeq: game.lastSeq });
  draft.changedTenures.add(tenure);
  game.attendance[tenure.seat] = { talk: game.attendance[tenure.seat]?.talk };
  game.undo = null;
  lapseVotes(game);
}

export function resultOf(game: GameHeader, rules: Rules, { winners, event }: Outcome<Types>): GameHeader['result'] {
  return { winners, summary: tell(rules, event, null, namesAt(game)).text };
}

/** Logs a change of position, made by a move or else for the reason that a table event gives. */
export function logPosition(draft: Draft, rules: Rules, played: Played, cause: Mover | TableEvent): void {
  const { game } = draft;
  const { match, drawn } = played;
  const [mover, events] = 'type' in cause ? [NOBODY, [cause, ...played.events]] : [cause, played.events];
  // Compared with the state as stored, so the patch also leads back across a change of shape.
  const back = game.state ? jsonPatch.compare(match.state, game.state) : [];
  const backFormat = game.stateFormat;
  Object.assign(game, match, { stateFormat: stateFormat(rules.ruleset) });
  append(draft, { ...mover, events, drawn, back, backFormat });
  lapseVotes(game);

  const { outcome } = match.state;
  game.status = outcome ? 'finished' : 'active';
  game.result = outcome && resultOf(game, rules, outcome);
}

export function startIfFull(draft: Draft, rules: Rules): void {
  const { game } = draft;
  if (openSeats(game).length > 0) return;
  logPosition(draft, rules, firstSnapshot(rules, game.options, game.seatCount, game.seed), { type: 'game.started' });
}
