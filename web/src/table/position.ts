/** The picture and the hand of the displayed position, which may be the current one or a past one. */
import { useEffect, useState } from 'preact/hooks';
import { api, dataOf, gameParams } from '../api/client.js';
import type { Game } from '../api/types.js';
import { useLoaded } from '../state/tasks.js';

/** Nothing is fetched until the history slider has been still for this long. */
const DEBOUNCE_MS = 160;

function useDebounced(past: number | null): number | null {
  const [debounced, setDebounced] = useState(past);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(past), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [past]);
  return past === null ? null : debounced;
}

export function usePosition(game: Game, wanted: number | null) {
  const past = useDebounced(wanted);
  const version = past ?? game.version;
  // The picture also names the players and says how the game stands, which can change with no move.
  const caption = JSON.stringify([game.status, game.paused, game.you, game.seats.map(({ name }) => name)]);

  const { value, failure } = useLoaded(
    async (signal) => {
      const params = { ...gameParams(game.id), query: { version } };
      const [svg, pastGame] = await Promise.all([
        dataOf(api.GET('/v1/games/{id}/board.svg', { params, parseAs: 'text', signal })),
        past === null ? null : dataOf(api.GET('/v1/games/{id}', { params, signal })),
      ]);
      return { version, svg, hand: pastGame?.view.hand };
    },
    [version, past === null, caption],
  );

  return {
    svg: value?.svg,
    /** False while the picture is still that of another version. */
    isCurrent: value?.version === (wanted ?? game.version),
    hand: (wanted !== null && value?.hand) || game.view.hand,
    failure,
  };
}
