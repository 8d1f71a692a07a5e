/** Loads the server's drawing of a move that the player is considering. */
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { api, dataOf, gameParams, NO_RETRIES } from '../api/client.js';
import type { Game } from '../api/types.js';
import { type Picture, parsePicture } from './picture.js';

/** A pointer that only crosses a move asks for nothing. */
const DELAY_MS = 90;

export function usePreview(game: Game, command: string | undefined): Picture | undefined {
  const previews = useMemo(() => new Map<string, Picture>(), [game.version, game.prompt?.id]);
  const [, setLastLoaded] = useState<Picture>();

  useLayoutEffect(() => {
    if (command === undefined || previews.has(command)) return;
    const controller = new AbortController();
    async function load(preview: string) {
      const params = { ...gameParams(game.id), query: { part: 'map', preview } as const };
      const options = { params, parseAs: 'text', signal: controller.signal, ...NO_RETRIES } as const;
      previews.set(preview, parsePicture(await dataOf(api.GET('/v1/games/{id}/board.svg', options))));
      setLastLoaded(previews.get(preview));
    }
    // Without its drawing, the move is still described in words and its spot is marked.
    const timer = setTimeout(() => load(command).catch(() => undefined), DELAY_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [command, previews]);

  return command === undefined ? undefined : previews.get(command);
}
