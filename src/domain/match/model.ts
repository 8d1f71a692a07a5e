/** A game from lobby to result, as plain data. The JSON fields are stored as they are, so their names are a released format. */
import type { Operation } from 'fast-json-patch';
import type { AutomaticMove, BotLevel, Reactions } from '../engine/autoplay.js';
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
  holidays: Holiday[];
}

export interface Tenure {
  number: number;
  seat: number;
  player: Player | null;
  bot: BotLevel | null;
  name: string | null;
  reactions: Reactions;
  autopilot: boolean;
  fromVersion: number;
  toVersion: number | null;
  toSeq: number | null;
}

export interface Clock {
  seconds: number | null;
  remindAfterSeconds: number | null;
  onTimeout: 'caretaker' | 'wait';
}

/** An unbroken stretch of one go in which the game waits on a person. Its deadline is derived, never stored. */
export interface Wait {
  go: string;
  since: number;
  reminded?: true;
  ranOut?: true;
}

/** How the holder of a seat is keeping up. */
export interface Attendance {
  wait?: Wait | undefined;
  /** When the seat was first awaited after its holder's last sign of life. */
  silentSince?: number | undefined;
  /** Time-outs in a row. */
  timeouts?: number | undefined;
  /** The go that a stand-in is playing for the holder. */
  coveredGo?: string | undefined;
  /** The last event of the holder's own last move. */
  actedSeq?: number;
  /** How much of its allowance of table talk the seat has used. */
  talk?: number;
  offer?: { invite: string; byHolder: boolean } | undefined;
  rewindTo?: number | undefined;
}

export interface Undoable {
  seat: number;
  /** The position before each move that can be taken back, with the seat's wait then, oldest first. */
  steps: { version: number; wait: Wait | undefined }[];
  /** What stops the seat from going further back. */
  barrier: Barrier | null;
}

export type Status = 'lobby' | 'active' | 'finished' | 'abandoned';

/** All that a list needs, so that a list never opens a state. */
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
  result: { winners: number[]; summary: string } | null;
  clock: Clock | null;
  attendance: Attendance[];
  imported: boolean;
  forkOf: { gameId: string; version: number } | null;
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
  /** 0 for a game that is not stored yet. */
  lockVersion: number;
  undo: Undoable | null;
  recappedSeq: number;
  dueAt: Date | null;
  thinkAt: Date | null;
}

export interface LogEntry {
  lastSeq: number;
  version: number;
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
