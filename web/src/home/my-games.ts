/** The player's games, kept up to date, with those that wait on the player first. */
import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client.js';
import { ask, wordsFor } from '../api/errors.js';
import type { GameSummary, Schemas } from '../api/types.js';
import { follow } from '../api/streams.js';
import { isMyTurn } from '../format.js';

const PAGE = 100;

/** Every running game is read, since the oldest may be the one that waits. Of the rest, the newest page will do. */
async function readGames(end: AbortSignal): Promise<GameSummary[]> {
  const read = (query: { status?: 'active'; cursor?: string }) =>
    ask((signal) => api.GET('/v1/me/games', { params: { query: { limit: PAGE, ...query } }, signal }), end);
  const { games, next } = await read({});
  for (let cursor = next; cursor !== null; ) {
    const page = await read({ status: 'active', cursor });
    games.push(...page.games);
    cursor = page.next;
  }
  return games;
}

const byUrgency = (one: GameSummary, other: GameSummary) =>
  Number(isMyTurn(other)) - Number(isMyTurn(one)) || other.updatedAt.localeCompare(one.updatedAt);

export function useMyGames(playerId: string | undefined): { games: GameSummary[]; failure?: string } {
  const [games, setGames] = useState<GameSummary[]>([]);
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    if (!playerId) return;
    const ender = new AbortController();
    const report = (error: unknown) => setFailure(wordsFor(error));
    let after: number | undefined;

    async function catchUp() {
      const read = await readGames(ender.signal);
      // The stream may have told of a move while the list was on its way.
      setGames((known) =>
        read.map((game) => known.find(({ id, version }) => id === game.id && version > game.version) ?? game),
      );
      setFailure(undefined);
    }

    follow(
      {
        catchUp,
        open: (signal) => api.GET('/v1/me/stream', { params: { query: { after } }, parseAs: 'stream', signal }),
        onMessage({ id, event, data }) {
          after = Number(id);
          // The stream starts at the present, so a move made since the list was read would be missed.
          if (event === 'ready') return void catchUp().catch(report);
          const { game }: Schemas['GameUpdate'] = JSON.parse(data);
          setGames((known) => [game, ...known.filter((other) => other.id !== game.id)]);
        },
        onRefusal(error) {
          after = undefined;
          report(error);
        },
      },
      ender.signal,
    );
    return () => {
      ender.abort();
      setGames([]);
    };
  }, [playerId]);

  return { games: [...games].sort(byUrgency), failure };
}
