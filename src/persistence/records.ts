/** Records that are stored along with a game. The game's own model is in `domain/match/model.ts`. */
import type { PlanStop } from '../contract/plans.js';
import type { GameHeader } from '../domain/match/model.js';

export interface StoredKey {
  playerId: string;
  key: string;
  fingerprint: string;
  receipt: object;
  createdAt: Date;
}

/** The facts for a hook's message, as they were at the write. All but `planStopped` are public. */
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
  /** Only for the player hooks of the seat whose turn it is. */
  planStopped?: PlanStop | undefined;
}

/** A notice, for the game's hooks and those of these players. */
export interface OutboxEntry {
  notice: Notice;
  playerIds: string[];
  /** The kinds of hook for which it should be sent in a chat format. */
  chatHooks: ('player' | 'game')[];
}
