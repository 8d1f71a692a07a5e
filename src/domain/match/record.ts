/** Converting between a game with its log and the exported record. */
import { Problem } from '../../contract/problem-error.js';
import { type GameRecord, RECORD_FORMAT, type RecordedMove } from '../../contract/record.js';
import type { Rules } from '../engine/kernel.js';
import { FIRST_REVISION } from '../engine/revisions.js';
import { DEFAULT_ORDERS, type GameHeader, type GameModel, isOver, type LogEntry, type Tenure } from './model.js';
import { tenureName } from './names.js';

export function requireExportable(game: GameHeader): GameRecord['status'] {
  if (isOver(game)) return game.status;
  throw new Problem('not-finished', 'The record holds every secret, so it is given once the game is over.');
}

/** Whether a player or its standing orders answered stays secret, even after the game. */
function recordedMove(entry: LogEntry): RecordedMove {
  const { version, revision, at, seat, by, action, drawn, events, back, backFormat } = entry;
  const mover = { seat, by: by === 'orders' ? 'player' : by, action };
  return { version, revision, at: at.toISOString(), ...mover, drawn, events, back, backFormat } as RecordedMove;
}

export function recordOf(game: GameModel, { pack }: Rules, log: LogEntry[]): GameRecord {
  const { ruleset, name, practice, result, seed, seedHash, chanceMethod, options, seatCount } = game;
  const status = requireExportable(game);
  const tenures = game.tenures.map((tenure) => {
    const { seat, bot, fromVersion, toVersion } = tenure;
    return { seat, name: bot ? null : tenureName(game, tenure), bot, fromVersion, toVersion };
  });
  return {
    format: RECORD_FORMAT,
    ...{ ruleset, name, status, practice, seed, seedHash, chanceMethod, options, seatCount, tenures },
    winners: result?.winners ?? null,
    moves: log.map(recordedMove),
    state: game.state,
    stateFormat: game.stateFormat,
    packId: game.packId,
    pack,
  } as GameRecord;
}

/** Release 0.1.0 wrote no revisions. */
export const revisionOfMove = (move: RecordedMove): number => move.revision ?? FIRST_REVISION;

export function entriesOf({ moves }: GameRecord): LogEntry[] {
  let lastSeq = 0;
  return moves.map((move) => {
    lastSeq += move.events.length;
    return { ...move, revision: revisionOfMove(move), lastSeq, at: new Date(move.at) } as LogEntry;
  });
}

/** The record's tenures. None belongs to a player on this server. */
export function tenuresOf({ tenures }: GameRecord): Tenure[] {
  return tenures.map((tenure, number) => ({
    ...tenure,
    number,
    player: null,
    toSeq: null,
    removed: false,
    ...DEFAULT_ORDERS,
  }));
}
