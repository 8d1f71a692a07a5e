/** The sentence that describes a game's status. The web table uses it too, so it must not import Node.js code. */
import type { components } from '../../openapi/schema.js';
import { listed } from '../domain/shared/phrases.js';

type GameStatus = Pick<components['schemas']['GameSummary'], 'status' | 'paused' | 'seats' | 'waitingOn' | 'result'>;

/** For a game that is over. It has no result if it was abandoned. */
export const describeEnding = (result: { summary: string } | null): string =>
  result?.summary ?? 'The game is abandoned.';

export function describeStatus({ status, paused, seats, waitingOn, result }: GameStatus): string {
  if (result || status === 'abandoned') return describeEnding(result);
  if (status === 'lobby') return 'Waiting for players.';
  const names = listed(waitingOn.map((seat) => seats[seat]?.name ?? ''));
  return paused ? `Paused, and waiting on ${names}.` : `Waiting on ${names}.`;
}
