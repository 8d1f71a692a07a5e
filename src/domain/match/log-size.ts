/** Bounds the size of a game's log, so that its exported record always fits in an import. */
import { LIMITS } from '../../contract/common.js';
import { Problem } from '../../contract/problem-error.js';
import { memoize } from '../engine/memoize.js';
import type { GameModel, LogEntry } from './model.js';

/** A new entry is measured and then stored, and does not change in between. */
export const jsonOfNewEntry = memoize((entry: LogEntry): string => JSON.stringify(entry));

/** Slightly more than the entries take in an exported record. */
export const totalBytesOf = (entries: LogEntry[]): number =>
  entries.reduce((sum, entry) => sum + Buffer.byteLength(JSON.stringify(entry)), 0);

export const LOG_FULL = "This game's log is nearly full, so it takes only moves.";

/** The space that is left is reserved for playing the game to its end. */
export const isLogNearlyFull = ({ logBytes }: Pick<GameModel, 'logBytes'>) => logBytes >= LIMITS.logSoftBytes;

export function requireLogSpace(game: GameModel): void {
  if (isLogNearlyFull(game)) throw new Problem('forbidden', LOG_FULL);
}

/** Call it before a seat is taken at someone's request. */
export function requireSeatings({ tenures }: GameModel): void {
  if (tenures.length >= LIMITS.seatings)
    throw new Problem('forbidden', `The seats of a game may be taken at most ${LIMITS.seatings} times in all.`);
}

/** A running game whose log is full is abandoned. It takes tens of thousands of moves to get there. */
export const isLogFull = ({ logBytes }: GameModel) => logBytes >= LIMITS.logHardBytes;
