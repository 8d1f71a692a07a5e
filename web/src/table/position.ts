/** The picture, the pieces and the hand of the displayed position: the current one, a past one or one being replayed. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { api, dataOf, gameParams } from '../api/client.js';
import type { Game } from '../api/types.js';
import { parsePicture } from '../board/picture.js';
import { useLoaded } from '../state/tasks.js';
import type { Playback } from '../story/playback.js';

/** Nothing is fetched until the history slider has been still for this long. */
const DEBOUNCE_MS = 160;
/** How many positions are loaded ahead of the one being replayed. */
const READ_AHEAD = 2;

function useDebounced(past: number | null): number | null {
  const [debounced, setDebounced] = useState(past);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(past), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [past]);
  return past === null ? null : debounced;
}

async function readPosition(gameId: string, version: number, signal: AbortSignal) {
  const { path } = gameParams(gameId);
  const query = { version, part: 'map' } as const;
  const [svg, { pieces }] = await Promise.all([
    dataOf(api.GET('/v1/games/{id}/board.svg', { params: { path, query }, parseAs: 'text', signal })),
    dataOf(api.GET('/v1/games/{id}/pieces', { params: { path, query: { version } }, signal })),
  ]);
  return { version, picture: parsePicture(svg), pieces };
}

/** Loads each position once, for as long as it is wanted. */
function createReader(gameId: string) {
  const reads = new Map<number, { controller: AbortController; position: ReturnType<typeof readPosition> }>();

  function read(version: number) {
    const known = reads.get(version);
    if (known) return known.position;
    const controller = new AbortController();
    const position = readPosition(gameId, version, controller.signal);
    reads.set(version, { controller, position });
    // A failure is reported only if the position is shown, and it is tried again then.
    position.catch(() => reads.get(version)?.controller === controller && reads.delete(version));
    return position;
  }

  function keepOnly(isWanted: (version: number) => boolean): void {
    for (const [version, { controller }] of reads) {
      if (isWanted(version)) continue;
      controller.abort();
      reads.delete(version);
    }
  }

  return {
    /** Gives the position that is `shown`, starts to load those `ahead`, and abandons all others. */
    readWith(shown: number, ahead: number[]) {
      keepOnly((version) => version === shown || ahead.includes(version));
      const position = read(shown);
      for (const version of ahead) read(version);
      return position;
    },
    close: () => keepOnly(() => false),
  };
}

export function usePosition(game: Game, wanted: number | null, { version: replayed, steps }: Playback) {
  const past = useDebounced(wanted);
  const version = past ?? replayed ?? game.version;
  // The picture and the pieces also name the players and say how the game stands, which can change with no move.
  const caption = JSON.stringify([game.status, game.paused, game.you, game.seats.map(({ name }) => name)]);
  const reader = useMemo(() => createReader(game.id), [caption]);
  useEffect(() => reader.close, [reader]);

  const { value, failure } = useLoaded(
    async (signal) => {
      const toCome = new Set([...steps.map((step) => step.version), game.version].filter((later) => later > version));
      const ahead = replayed === null ? [] : [...toCome].slice(0, READ_AHEAD);
      const params = { ...gameParams(game.id), query: { version } };
      const [position, pastGame] = await Promise.all([
        reader.readWith(version, ahead),
        past === null ? null : dataOf(api.GET('/v1/games/{id}', { params, signal })),
      ]);
      return { ...position, hand: (pastGame ?? game).view.hand };
    },
    [version, past === null, reader],
  );

  return {
    picture: value?.picture,
    pieces: value?.pieces ?? [],
    /** False while the picture is still that of another version. */
    isCurrent: value?.version === (wanted ?? replayed ?? game.version),
    hand: value?.hand ?? game.view.hand,
    failure,
  };
}
