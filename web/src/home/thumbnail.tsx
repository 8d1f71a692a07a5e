/** A small picture of where the action is in a game, which is fetched once it comes into view. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { api, dataOf, gameParams } from '../api/client.js';
import type { GameSummary } from '../api/types.js';
import { croppedToFocus } from '../board/picture.js';
import { Icon } from '../parts/icon.js';
import { useLoaded } from '../state/tasks.js';

const CELLS_ACROSS = 5;

/** An `img` would fetch it without the token, which a private game needs. */
async function readMap({ id, version }: GameSummary, signal: AbortSignal): Promise<string> {
  const params = { ...gameParams(id), query: { version, part: 'map' } as const };
  const svg = await dataOf(api.GET('/v1/games/{id}/board.svg', { params, parseAs: 'text', signal }));
  return `data:image/svg+xml,${encodeURIComponent(croppedToFocus(svg, CELLS_ACROSS))}`;
}

export function Thumbnail({ game }: { game: GameSummary }) {
  const frame = useRef<HTMLSpanElement>(null);
  const [wasSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((one) => one.isIntersecting) && setSeen(true));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const isWanted = wasSeen && game.version > 0;
  const { value } = useLoaded(
    async (signal) => (isWanted ? readMap(game, signal) : undefined),
    [isWanted, game.version],
  );

  return (
    <span class="thumbnail" ref={frame}>
      {value && <img src={value} alt="" />}
      {game.version === 0 && <Icon name="person" />}
    </span>
  );
}
