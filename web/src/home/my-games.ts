/** The player's games, kept up to date, with those that wait on the player first. */
import { useEffect, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import { errorMessage } from '../api/errors.js';
import { subscribe } from '../api/streams.js';
import type { GameSummary, Schemas } from '../api/types.js';
import { isMyTurn } from '../format.js';

const PAGE_SIZE = 100;

/** Reads every active game, because the oldest may be waiting on the player. Of other games, only the first page. */
async function readGames(signal: AbortSignal): Promise<GameSummary[]> {
  const read = (query: { status?: 'active'; cursor?: string }) =>
    dataOf(api.GET('/v1/me/games', { params: { query: { limit: PAGE_SIZE, ...query } }, signal }));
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
    const controller = new AbortController();
    const report = (error: unknown) => setFailure(errorMessage(error));
    let after: number | undefined;

    async function catchUp() {
      const read = await readGames(controller.signal);
      // The stream may have delivered a newer version while the list was loading.
      setGames((known) =>
        read.map((game) => known.find(({ id, version }) => id === game.id && version > game.version) ?? game),
      );
      setFailure(undefined);
    }

    subscribe(
      {
        catchUp,
        open: (options) => dataOf(api.GET('/v1/me/stream', { params: { query: { after } }, ...options })),
        onMessage({ id, event, data }) {
          after = Number(id);
          // The stream starts at the present, so a move made since the list was read would be missed.
          if (event === 'ready') return void catchUp().catch(report);
          const { game }: Schemas['GameUpdate'] = JSON.parse(data);
          setGames((known) => [game, ...known.filter((other) => other.id !== game.id)]);
        },
        onRejection(error) {
          after = undefined;
          report(error);
        },
      },
      controller.signal,
    );
    return () => {
      controller.abort();
      setGames([]);
    };
  }, [playerId]);

  return { games: [...games].sort(byUrgency), failure };
}
