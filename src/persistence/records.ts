/** What is stored beside a game. The game itself is in `domain/match/model.ts`. */
import type { GameHeader } from '../domain/match/model.js';

export const MOVE_FORMAT = 1;

export interface StoredKey {
  playerId: string;
  key: string;
  fingerprint: string;
  receipt: object;
  createdAt: Date;
}

/** What a hook is told, as it stood at the write. Public facts only. */
export interface Notice extends Pick<GameHeader, 'status' | 'version' | 'waitingOn'> {
  type: 'turn.waiting' | 'turn.reminder' | 'game.updated' | 'game.finished';
  gameId: string;
  /** The events that it covers. A game's hook starts after `gameAfterSeq`. */
  afterSeq: number;
  gameAfterSeq: number;
  lastSeq: number;
  /** Whose turn it is. */
  tenure: number | null;
  deadline: number | null;
}

/** A notice, for the game's hooks and those of these players. */
export interface OutboxEntry {
  notice: Notice;
  playerIds: string[];
  /** The kinds of hook for which it is worth a chat message. */
  chatHooks: ('player' | 'game')[];
}
