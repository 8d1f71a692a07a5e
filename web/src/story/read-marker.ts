/** The last event that the viewer has seen. A player's is kept on the server too, so that every device shares it. */
import { api, gameParams, NO_RETRIES } from '../api/client.js';
import type { Game } from '../api/types.js';
import { identity } from '../state/identity.js';
import { loadStored, saveStored } from '../state/storage.js';

/** The server is told at once, and then no more often than this. */
const SEND_INTERVAL_MS = 2000;

export interface ReadMarker {
  /** 0 if the viewer has never looked at the game. */
  read(game: Game, signal: AbortSignal): Promise<number>;
  advance(game: Game, seq: number): void;
}

export function readMarkerOf(gameId: string): ReadMarker {
  const params = gameParams(gameId);
  const playerId = identity.get()?.id;
  const key = `seen:${playerId ?? ''}:${gameId}`;
  /** `localStorage` may be unavailable. */
  let seen = 0;
  let sent = 0;
  let isSeated = false;
  let isWaiting = false;

  function send(): void {
    if (isWaiting || !isSeated || seen <= sent || identity.get()?.id !== playerId) return;
    sent = seen;
    isWaiting = true;
    // If this is lost, the next `read` finds the server behind, and the next `advance` sends it again.
    api.PUT('/v1/games/{id}/seen', { params, body: { seq: seen }, ...NO_RETRIES }).catch(() => {});
    setTimeout(() => {
      isWaiting = false;
      send();
    }, SEND_INTERVAL_MS);
  }

  return {
    async read({ you }, signal) {
      if (you !== null) sent = (await api.GET('/v1/games/{id}/seen', { params, signal })).data?.seq ?? 0;
      return Math.max(seen, sent, loadStored<number>(key) ?? 0);
    },
    advance({ you }, seq) {
      isSeated = you !== null;
      seen = seq;
      saveStored(key, seq);
      send();
    },
  };
}
