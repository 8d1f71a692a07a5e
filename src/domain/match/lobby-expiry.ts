/** When an idle lobby is warned and closed. */
import { LIMITS } from '../../contract/common.js';
import { DAY_MS } from './clock.js';
import type { GameHeader } from './model.js';

export const LOBBY_NOTICE_MS = LIMITS.lobbyNoticeDays * DAY_MS;

export function closingTime({ closesAt, updatedAt }: GameHeader): Date {
  return closesAt ?? new Date(updatedAt.getTime() + LIMITS.idleLobbyDays * DAY_MS);
}

/** The time of the warning, or once that has been given the time of closing. */
export function nextLobbyAlarm(game: GameHeader): Date {
  return game.closesAt ?? new Date(closingTime(game).getTime() - LOBBY_NOTICE_MS);
}
