/** Records that are stored along with a game. The game's own model is in `domain/match/model.ts`. */
import type { PlanStop } from '../contract/plans.js';
import type { GameHeader } from '../domain/match/model.js';
import type { TableEvent } from '../domain/match/table-events.js';

export interface StoredKey {
  playerId: string;
  key: string;
  fingerprint: string;
  receipt: object;
  createdAt: Date;
}

/** Something that players can change back and forth, and how a notice leaves it. Both strings are only compared. */
export type Topic = {
  name: string;
  state: string;
  /** It is sent at once, even if it follows soon after other news of its topic. */
  isUrgent?: true;
};

export type NotableEvent = { seq: number; type: TableEvent['type'] };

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
  /** The `turnKey` of that turn. */
  turn?: string | undefined;
  /** The player has asked for this message, so it is not held. */
  isRequested?: true;
  /** The events that people are told of. A notice that an earlier version queued has none. */
  notable?: NotableEvent[] | undefined;
  topic?: Topic | undefined;
}

/** The answer to a reply by mail. The position in it is the one at the time of sending. */
export interface AnswerNotice {
  type: 'mail.answer';
  playerId: string;
  gameId: string | null;
  inReplyTo: string | null;
  /** What came of the reply, as sentences. */
  remarks: string[];
  /** The last event before those that the reply made. Null if it changed nothing. */
  afterSeq: number | null;
  wantsHelp: boolean;
}

/** Mails that their reader has asked for. They are sent even if the hook is off. */
export type MailNotice = { type: 'mail.confirmation' } | { type: 'mail.sign-in' } | AnswerNotice;

/** A notice, for the game's hooks and those of these players. */
export interface OutboxEntry {
  notice: Notice;
  playerIds: string[];
  /** The kinds of hook for which it should be sent in a format for people. */
  chatHooks: ('player' | 'game')[];
  /** For an announcement: the players, and the game, whose hooks for people get it even without `game.updated`. */
  announcedTo?: string[];
}
