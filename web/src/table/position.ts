/** The picture and the hand of the position on show, which may be the present or a past one. */
import { useEffect, useState } from 'preact/hooks';
import { api, ofGame } from '../api/client.js';
import { ask } from '../api/errors.js';
import type { Game } from '../api/types.js';
import { useLoaded } from '../state/tasks.js';

/** A slider that is being dragged fetches nothing until it rests this long. */
const REST_MS = 160;

function useRested(past: number | null): number | null {
  const [rested, setRested] = useState(past);
  useEffect(() => {
    const timer = setTimeout(() => setRested(past), REST_MS);
    return () => clearTimeout(timer);
  }, [past]);
  return past === null ? null : rested;
}

export function usePosition(game: Game, wanted: number | null) {
  const past = useRested(wanted);
  const version = past ?? game.version;
  // The picture also names the players and says how the game stands, which can change with no move.
  const caption = JSON.stringify([game.status, game.paused, game.you, game.seats.map(({ name }) => name)]);

  const { value, failure } = useLoaded(
    async (end) => {
      const params = { ...ofGame(game.id), query: { version } };
      const [svg, then] = await Promise.all([
        ask((signal) => api.GET('/v1/games/{id}/board.svg', { params, parseAs: 'text', signal }), end),
        past === null ? null : ask((signal) => api.GET('/v1/games/{id}', { params, signal }), end),
      ]);
      return { version, svg, hand: then?.view.hand };
    },
    [version, past === null, caption],
  );

  return {
    svg: value?.svg,
    /** False while the picture is still that of another version. */
    isDrawn: value?.version === (wanted ?? game.version),
    hand: (wanted !== null && value?.hand) || game.view.hand,
    failure,
  };
}
