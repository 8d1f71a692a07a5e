/** Formatting that several screens share. */
import type { GameSummary } from './api/types.js';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** Rounded down, in the largest unit that fits twice, so that "1 day" never stands for 47 hours. */
export function formatDuration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size || seconds === size) ?? ['second', 1];
  return counted(Math.floor(seconds / size), unit);
}

export const formatTime = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const isMyTurn = ({ you, waitingOn }: GameSummary): boolean => you !== null && waitingOn.includes(you);
