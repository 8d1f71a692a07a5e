/** The sentence that says how a game stands. Every client uses it, so it imports nothing that a browser lacks. */
import type { GameSummary } from '../contract/games.js';
import { listed } from '../domain/shared/phrases.js';

export function describeStatus({ status, paused, seats, waitingOn, result }: GameSummary): string {
  if (result) return result.summary;
  if (status === 'abandoned') return 'The game is abandoned.';
  if (status === 'lobby') return 'Waiting for players.';
  const names = listed(waitingOn.map((seat) => seats[seat]?.name ?? ''));
  return paused ? `Paused, and waiting on ${names}.` : `Waiting on ${names}.`;
}
