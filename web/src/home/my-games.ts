/** The player's games, kept up to date: those in play by urgency, and the past ones a page at a time. */
import { useEffect, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import { errorMessage } from '../api/errors.js';
import { subscribe } from '../api/streams.js';
import type { GameSummary, Schemas } from '../api/types.js';
import { deadlineOf, isMyTurn } from '../format.js';
import { isHostOf, seatKeptForMe } from '../state/identity.js';
import { useTask } from '../state/tasks.js';

const PAGE_SIZE = 100;
/** A rematch is announced just before its lobby is created, and the stream has no news of a lobby that one has not joined. */
const REMATCH_DELAY_MS = 1000;

type Query = { status?: Schemas['GameStatus']; cursor?: string; latest?: boolean };

const readPage = (query: Query, signal?: AbortSignal) =>
  dataOf(api.GET('/v1/me/games', { params: { query: { role: 'any', limit: PAGE_SIZE, ...query } }, signal }));

/** Every page is read, because the oldest game may be the one that waits on the player. */
async function readAll(query: Query, signal: AbortSignal): Promise<GameSummary[]> {
  const page = await readPage(query, signal);
  return page.next === null ? page.games : [...page.games, ...(await readAll({ ...query, cursor: page.next }, signal))];
}

function isOngoing(game: GameSummary): boolean {
  if (game.status === 'lobby') return game.you !== null || isHostOf(game) || seatKeptForMe(game) !== undefined;
  return game.status === 'active' && (game.you !== null || (isHostOf(game) && !seatKeptForMe(game)));
}

/** Sorts after every ISO time. */
const NO_DEADLINE = 'none';

const byChange = (one: GameSummary, other: GameSummary) => other.updatedAt.localeCompare(one.updatedAt);

/** The stream changes deadlines after the list has been read, so the page sorts the games itself. */
const byUrgency = (one: GameSummary, other: GameSummary) =>
  Number(isMyTurn(other)) - Number(isMyTurn(one)) ||
  (deadlineOf(one) ?? NO_DEADLINE).localeCompare(deadlineOf(other) ?? NO_DEADLINE) ||
  byChange(one, other);

/** A game in the stream has no `latest`, so that is carried forward with its events. */
function updated(known: GameSummary[], { game, events }: Schemas['GameUpdate']): GameSummary[] {
  const before = known.find(({ id }) => id === game.id)?.latest;
  const turn = events.findLast(({ startsTurn }) => startsTurn)?.startsTurn ?? before?.turn ?? null;
  const last = events.findLast(({ weight }) => weight !== 'minor') ?? before;
  const latest = last && { turn, text: last.text, at: last.at };
  return [{ ...game, latest }, ...known.filter(({ id }) => id !== game.id)];
}

const withoutRepeats = (games: GameSummary[]) => [...new Map(games.map((game) => [game.id, game])).values()];

export function useMyGames(playerId: string | undefined) {
  const [games, setGames] = useState<GameSummary[]>([]);
  /** The pages after the first. The stream keeps only `games` up to date. */
  const [older, setOlder] = useState<Schemas['GameList']>();
  const [firstNext, setFirstNext] = useState<string | null>(null);
  const [failure, setFailure] = useState<string>();
  const paging = useTask();

  useEffect(() => {
    if (!playerId) return;
    const controller = new AbortController();
    const { signal } = controller;
    const report = (error: unknown) => setFailure(errorMessage(error));
    let after: number | undefined;

    async function catchUp() {
      const [newest, active] = await Promise.all([
        readPage({}, signal),
        readAll({ status: 'active', latest: true }, signal),
      ]);
      const lobbies = newest.next === null ? [] : await readAll({ status: 'lobby' }, signal);
      const read = withoutRepeats([...newest.games, ...lobbies, ...active]);
      // The stream may have delivered a newer version while the list was loading.
      setGames((known) =>
        read.map((game) => known.find(({ id, version }) => id === game.id && version > game.version) ?? game),
      );
      setFirstNext(newest.next);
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
          const update: Schemas['GameUpdate'] = JSON.parse(data);
          setGames((known) => updated(known, update));
          if (update.events.some(({ type }) => type === 'game.rematch-offered'))
            setTimeout(() => signal.aborted || catchUp().catch(report), REMATCH_DELAY_MS);
        },
        onRejection(error) {
          after = undefined;
          report(error);
        },
      },
      signal,
    );
    return () => {
      controller.abort();
      setGames([]);
      setOlder(undefined);
      setFirstNext(null);
    };
  }, [playerId]);

  async function readOlder(cursor: string) {
    const page = await readPage({ cursor });
    setOlder({ games: [...(older?.games ?? []), ...page.games], next: page.next });
  }

  const all = withoutRepeats([...(older?.games ?? []), ...games]);
  const next = older ? older.next : firstNext;
  return {
    ongoing: all.filter(isOngoing).sort(byUrgency),
    past: all.filter((game) => game.status !== 'lobby' && !isOngoing(game)).sort(byChange),
    readMore: next === null ? undefined : () => paging.run(() => readOlder(next)),
    failure: failure ?? paging.failure,
  };
}
