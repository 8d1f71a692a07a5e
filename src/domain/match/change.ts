/** What a transition takes besides the game, and what it returns. */
import type { Stopped } from '../../contract/problems.js';
import type { Rules } from '../engine/kernel.js';
import type { Seat } from '../engine/ruleset.js';
import type { GameModel, LogEntry, Tenure } from './model.js';

export interface MatchContext {
  rules: Rules;
  now: Date;
  /** How many automatic moves may be made in a row. If more remain, the game is left due at once. */
  maxAutomaticMoves: number;
}

/** The game after a transition, and what happened. The game that was passed in is never modified. */
export interface Change {
  game: GameModel;
  before: GameModel;
  now: Date;
  /** The entries to append to the log. */
  entries: LogEntry[];
  changedTenures: Tenure[];
  /** The seat whose holder asked for the change. */
  actor: Seat | null;
  /** The seats to notify that it is their turn. */
  turnsStarted: Seat[];
  /** The seats whose reminder fell due. */
  reminders: Seat[];
  /** Parts of the reply that cannot be rebuilt from the log. They are stored with the idempotency key. */
  replayData: { stopped?: Stopped; invite?: string };
  /** Bugs that stopped a plan without failing the change. The caller should log them. */
  planErrors: unknown[];
}
