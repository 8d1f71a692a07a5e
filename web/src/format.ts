/** Formatting that several screens share. */
import { capitalised, counted } from '../../src/domain/shared/phrases.js';
import type { GameEvent, GameSummary } from './api/types.js';

export const TIME_UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** Rounded down to its largest unit and the next, such as "1 day 23 hours". */
export function formatDuration(seconds: number): string {
  const largest = TIME_UNITS.findIndex(([, size]) => seconds >= size || size === 1);
  const [[unit, size] = TIME_UNITS[0], smaller] = TIME_UNITS.slice(largest);
  const rest = smaller ? Math.floor((seconds % size) / smaller[1]) : 0;
  const whole = counted(Math.floor(seconds / size), unit);
  return smaller && rest > 0 ? `${whole} ${counted(rest, smaller[0])}` : whole;
}

/** In whole minutes until the last two, so that a clock that has just started still reads as its full length. */
export const formatWait = (seconds: number): string =>
  formatDuration(seconds > 120 ? Math.round(seconds / 60) * 60 : seconds);

export function describeClock(clock: GameSummary['clock']): string {
  if (!clock?.seconds) return 'No clock';
  return `${formatDuration(clock.seconds)} a turn${clock.weekends === 'pause' ? ', not counting weekends' : ''}`;
}

export const formatTime = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const isOver = ({ status }: GameSummary): boolean => status === 'finished' || status === 'abandoned';

export const isMyTurn = ({ you, waitingOn }: GameSummary): boolean => you !== null && waitingOn.includes(you);

export const isTalk = ({ type }: GameEvent): boolean => type === 'game.message' || type === 'game.host-message';

/** Whether the player is the only person in the game. */
export const isAgainstBots = ({ you, seats }: GameSummary): boolean =>
  you !== null && seats.every(({ seat, kind }) => seat === you || kind === 'bot');

/** "turnLimit" becomes "Turn limit". */
export const labelOf = (key: string): string =>
  capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

/** The player's own deadline if there is one, and otherwise the game's. */
export const deadlineOf = ({ you, seats, deadline }: GameSummary): string | null =>
  (you !== null && seats[you]?.deadline) || deadline;

/** Lower-case letters and digits that are easy to type, with 5 bits in each. */
export const randomText = (length = 26): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => (byte % 32).toString(32)).join('');
