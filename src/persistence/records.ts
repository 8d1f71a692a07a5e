/** What is stored, as the service sees it. `prisma/schema.prisma` explains the fields. */
import type { Operation } from 'fast-json-patch';
import type { BotLevel, Reactions } from '../domain/engine/autoplay.js';

export interface Player {
  id: string;
  name: string;
  /** The player's own id, or its owner's if it is a sub-player. */
  accountId: string;
  /** A sub-player's key. */
  key: string | null;
}

export interface Tenure {
  number: number;
  seat: number;
  player: Player | null;
  bot: BotLevel | null;
  reactions: Reactions;
  fromVersion: number;
  toVersion: number | null;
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
  createdAt: Date;
  updatedAt: Date;
  tenures: Tenure[];
}

export interface StoredGame extends GameHeader {
  seed: string;
  chanceMethod: string;
  draws: number;
  state: object | null;
  stateFormat: number;
  askedAt: number[];
  lastSeq: number;
  /** 0 for a game that is not stored yet. */
  revision: number;
  botDueAt: Date | null;
}

export const MOVE_FORMAT = 1;

export interface StoredMove {
  lastSeq: number;
  version: number;
  seat: number | null;
  by: 'player' | 'orders' | 'bot' | null;
  action: object | null;
  events: { type: string }[];
  drawn: readonly number[];
  back: Operation[];
  backFormat: number;
  at: Date;
}

export interface StoredKey {
  playerId: string;
  key: string;
  fingerprint: string;
  receipt: object;
  createdAt: Date;
}
