/** One game and its events, kept in sync with the server. */
import { api, dataOf, gameParams } from '../api/client.js';
import { errorMessage } from '../api/errors.js';
import { subscribe } from '../api/streams.js';
import type { Game, GameEvent, Schemas } from '../api/types.js';
import { identity } from '../state/identity.js';
import { loadStored, saveStored } from '../state/storage.js';
import { createStore, type Store } from '../state/store.js';

/** Refreshes are throttled, so a burst of events causes one read, and a busy game at most five a second. */
const REFRESH_THROTTLE_MS = 200;
const EVENTS_PAGE_SIZE = 1000;

export interface Snapshot {
  game: Game | null;
  /** From the first, with no gaps, so an event's `seq` is one more than its index. */
  events: GameEvent[];
  /** What happened while the player was not looking. */
  missed: GameEvent[];
  /** Events after this `seq` are marked as new. It is where the player last moved or last looked. */
  newAfter: number;
  failure: string | null;
}

export interface LiveGame {
  snapshot: Store<Snapshot>;
  /** Applies the response to one of the player's requests. */
  accept(result: { game: Game; events: GameEvent[] }): void;
  refresh(): Promise<void>;
  /** Marks every event as read. */
  markRead(): void;
  close(): void;
}

/** Responses can arrive out of order. */
const isOlder = (game: Game, than: Game) =>
  game.version === than.version ? game.updatedAt < than.updatedAt : game.version < than.version;

export function openGame(gameId: string): LiveGame {
  const params = gameParams(gameId);
  const seenKey = `seen:${identity.get()?.id ?? ''}:${gameId}`;
  const controller = new AbortController();
  const { signal } = controller;
  const snapshot = createStore<Snapshot>({ game: null, events: [], missed: [], newAfter: 0, failure: null });
  const update = (change: Partial<Snapshot>) => snapshot.set({ ...snapshot.get(), ...change });
  const lastSeq = () => snapshot.get().events.length;
  const report = (error: unknown) => update({ failure: errorMessage(error) });
  /** The last event that the displayed game is known to reflect. */
  let reflected = 0;
  let isRefreshScheduled = false;

  function showGame(game: Game, seq: number): void {
    const shown = snapshot.get().game;
    if (!shown || !isOlder(game, shown)) update({ game, failure: null });
    reflected = Math.max(reflected, seq);
  }

  /** Events after a gap are dropped, because the stream will deliver them in order. */
  function addEvents(arrived: GameEvent[]): void {
    const fresh = arrived.filter(({ seq }) => seq > lastSeq());
    if (fresh[0]?.seq === lastSeq() + 1) update({ events: [...snapshot.get().events, ...fresh] });
  }

  function noteSeen(): void {
    if (!document.hidden) saveStored(seenKey, lastSeq());
  }

  async function refresh(): Promise<void> {
    const seq = lastSeq();
    showGame(await dataOf(api.GET('/v1/games/{id}', { params, signal })), seq);
  }

  function refreshSoon(): void {
    if (isRefreshScheduled) return;
    isRefreshScheduled = true;
    setTimeout(async () => {
      if (reflected < lastSeq()) await refresh().catch(report);
      isRefreshScheduled = false;
      if (reflected < lastSeq() && !snapshot.get().failure) refreshSoon();
    }, REFRESH_THROTTLE_MS);
  }

  async function catchUp(): Promise<void> {
    for (let after: number | null = lastSeq(); after !== null; ) {
      const paged = { ...params, query: { after, limit: EVENTS_PAGE_SIZE } };
      const page: Schemas['EventList'] = await dataOf(api.GET('/v1/games/{id}/events', { params: paged, signal }));
      addEvents(page.events);
      after = page.next;
    }
    await refresh();

    const { events, missed } = snapshot.get();
    const seen = loadStored<number>(seenKey);
    if (seen !== null && seen < lastSeq()) {
      const newAfter = missed[0] ? missed[0].seq - 1 : seen;
      update({ missed: events.slice(newAfter), newAfter });
    }
    noteSeen();
  }

  subscribe(
    {
      catchUp,
      open: (options) =>
        dataOf(api.GET('/v1/games/{id}/stream', { params: { ...params, query: { after: lastSeq() } }, ...options })),
      onMessage({ data }) {
        addEvents([JSON.parse(data)]);
        noteSeen();
        refreshSoon();
      },
      onRejection: report,
    },
    signal,
  );

  return {
    snapshot,
    accept({ game, events }) {
      addEvents(events);
      showGame(game, events.at(-1)?.seq ?? 0);
      noteSeen();
    },
    refresh,
    markRead: () => update({ missed: [], newAfter: lastSeq() }),
    close: () => controller.abort(),
  };
}
