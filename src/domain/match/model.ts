/** A game from lobby to result, as plain data. The JSON fields are stored as they are, so their names are a released format. */
import type { Operation } from 'fast-json-patch';
import type { Result } from '../../contract/games.js';
import type { AutomaticMove, BotLevel, ForcedMoves, Reactions } from '../engine/autoplay.js';
import type { Plan } from '../engine/plans.js';
import type { Barrier } from '../engine/undo.js';

/** Times inside JSON columns are in milliseconds since 1970. */
export interface Holiday {
  from: number;
  until: number;
}

export interface Player {
  id: string;
  name: string;
  /** The player's own id, or its owner's if it is a sub-player. */
  accountId: string;
  /** A sub-player's key. */
  key: string | null;
  /** In order, without overlaps. The last may not have started yet. */
  holidays: Holiday[];
  /** An IANA name. Default: UTC. */
  timeZone?: string | null;
  /** Set on a caller who is a sub-player with a token of its own, and so has none of its owner's rights. */
  hasOwnToken?: true;
}

/** One period in which a player or bot holds a seat. */
export interface Tenure {
  number: number;
  seat: number;
  player: Player | null;
  bot: BotLevel | null;
  name: string | null;
  reactions: Reactions;
  autopilot: boolean;
  forcedMoves: ForcedMoves;
  plan: Plan | null;
  fromVersion: number;
  toVersion: number | null;
  toSeq: number | null;
  /** The host or the other players ended it. */
  removed: boolean;
}

/** What a tenure starts with. */
export const DEFAULT_ORDERS = { reactions: 'auto', autopilot: false, forcedMoves: 'ask', plan: null } as const;

export interface Clock {
  seconds: number | null;
  remindAfterSeconds: number | null;
  onTimeout: 'caretaker' | 'wait';
  /** Games that were stored before this field existed lack it. Default: `run`. */
  weekends?: 'run' | 'pause';
}

/** An unbroken period, within one turn, in which the game waits on a person. Its deadline is derived, never stored. */
export interface Wait {
  /** The ruleset's `turnKey`. This field's name is in stored games, so it cannot change. */
  go: string;
  since: number;
  /** The time that the seat's previous holder had used by `since`. */
  used?: number;
  /** Set if weekends pause. It is the holder's zone at `since`, so that a change of zone cannot move a deadline. */
  weekendZone?: string;
  /** How far holidays had put the deadline back when it was last announced, in milliseconds. Default: 0. */
  announcedDelay?: number | undefined;
  reminded?: true;
  ranOut?: true;
}

/** The activity of a seat's holder. */
export interface Attendance {
  wait?: Wait | undefined;
  /** When the seat was first awaited since its holder last did anything. */
  silentSince?: number | undefined;
  /** Time-outs in a row. */
  timeouts?: number | undefined;
  /** The `turnKey` of the turn that a stand-in is playing for the holder. */
  coveredGo?: string | undefined;
  /** The last event of the holder's own last move. */
  actedSeq?: number;
  /** How much of its allowance of table talk the seat has used. */
  talk?: number;
  offer?: { invite: string; byHolder: boolean } | undefined;
  rewindTo?: number | undefined;
  /** The numbers of the tenures that the holder has voted to end. */
  votesToReplace?: number[] | undefined;
}

export interface Undoable {
  seat: number;
  /** The position before each move that can be undone, with the seat's wait then, oldest first. */
  steps: { version: number; wait: Wait | undefined }[];
  /** What stops the seat from going further back. */
  barrier: Barrier | null;
}

/** The sequence number of an entry's event. */
export const seqOf = ({ lastSeq, events }: LoggedEvents, index: number) => lastSeq - events.length + index + 1;

type FinalStatus = 'finished' | 'abandoned';
export type Status = 'lobby' | 'active' | FinalStatus;

/** A game that is over never runs again. */
export const isOver = <Game extends { status: Status }>(game: Game): game is Game & { status: FinalStatus } =>
  game.status === 'finished' || game.status === 'abandoned';

/** Everything that a list of games needs. It leaves out the state. */
export interface GameHeader {
  id: string;
  ruleset: string;
  name: string;
  status: Status;
  visibility: 'private' | 'unlisted' | 'public';
  practice: boolean;
  host: Player;
  ref: string | null;
  invite: string;
  seatCount: number;
  options: object;
  packId: string;
  seedHash: string;
  version: number;
  waitingOn: number[];
  result: Result | null;
  clock: Clock | null;
  attendance: Attendance[];
  imported: boolean;
  forkOf: { gameId: string; version: number } | null;
  seriesId: string | null;
  rematchId: string | null;
  /** In a rematch's lobby: for each seat, the id of the player that it is kept for, or an empty string. */
  keptFor: string[] | null;
  /** Those of `keptFor` who still exist. */
  keptPlayers: Player[] | null;
  /** Set once an idle lobby has been warned. */
  closesAt: Date | null;
  /** The operator has made it private. */
  hidden: boolean;
  createdAt: Date;
  updatedAt: Date;
  tenures: Tenure[];
}

export interface GameModel extends GameHeader {
  seed: string;
  chanceMethod: string;
  draws: number;
  state: object | null;
  stateFormat: number;
  askedAt: number[];
  lastSeq: number;
  /** The size of the log as JSON. */
  logBytes: number;
  /** How much of its allowance of table talk a host with no seat has used. */
  hostTalk: number;
  /** Counts the writes, for optimistic locking. 0 for a game that is not stored yet. */
  lockVersion: number;
  undo: Undoable | null;
  /** The last event when a turn was last notified. The next recap for a game's hook starts after it. */
  recappedSeq: number;
  /** When background work is next due: a reminder, a deadline, an idle lobby, or automatic moves that remain. */
  dueAt: Date | null;
  /** When a strong bot's search may next start. */
  searchAt: Date | null;
}

export interface LogEntry {
  lastSeq: number;
  version: number;
  /** The revision of the rules that it was played under. */
  revision: number;
  seat: number | null;
  by: 'player' | AutomaticMove['by'] | null;
  action: object | null;
  events: { type: string }[];
  drawn: readonly number[];
  back: Operation[];
  backFormat: number;
  at: Date;
}

/** The part of a log entry that its events are rendered from. */
export type LoggedEvents = Pick<LogEntry, 'lastSeq' | 'version' | 'seat' | 'by' | 'events' | 'at'>;
