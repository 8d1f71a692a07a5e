/** One game and its story, kept level with the server. */
import { api, ofGame } from '../api/client.js';
import { ask, wordsFor } from '../api/errors.js';
import type { Game, GameEvent } from '../api/types.js';
import { follow } from '../api/streams.js';
import { identity } from '../state/identity.js';
import { recall, remember } from '../state/storage.js';
import { type Store, storeOf } from '../state/store.js';

/** A burst of events costs one read, and a busy game at most five a second. */
const GATHER_MS = 200;
const EVENTS_PAGE = 1000;

export interface Snapshot {
  game: Game | null;
  /** From the first, with no gaps, so an event's `seq` is one more than its index. */
  events: GameEvent[];
  /** What happened while the player was not looking. */
  missed: GameEvent[];
  /** The story is new after this `seq`: where the player last moved, or last looked. */
  newAfter: number;
  failure: string | null;
}

export interface LiveGame {
  snapshot: Store<Snapshot>;
  /** Takes in the reply to something that the player did. */
  accept(result: { game: Game; events: GameEvent[] }): void;
  refresh(): Promise<void>;
  /** The player has read all there is. */
  markRead(): void;
  close(): void;
}

/** Replies can overtake each other. */
const isOlder = (game: Game, than: Game) =>
  game.version === than.version ? game.updatedAt < than.updatedAt : game.version < than.version;

export function openGame(gameId: string): LiveGame {
  const params = ofGame(gameId);
  const seenKey = `seen:${identity.get()?.id ?? ''}:${gameId}`;
  const ender = new AbortController();
  const snapshot = storeOf<Snapshot>({ game: null, events: [], missed: [], newAfter: 0, failure: null });
  const update = (change: Partial<Snapshot>) => snapshot.set({ ...snapshot.get(), ...change });
  const lastSeq = () => snapshot.get().events.length;
  const report = (error: unknown) => update({ failure: wordsFor(error) });
  /** The last event that the game on show is known to reflect. */
  let reflected = 0;
  let isGathering = false;

  function showGame(game: Game, seq: number): void {
    const shown = snapshot.get().game;
    if (!shown || !isOlder(game, shown)) update({ game, failure: null });
    reflected = Math.max(reflected, seq);
  }

  /** Events beyond a gap are left for the stream, which brings them in order. */
  function addEvents(arrived: GameEvent[]): void {
    const fresh = arrived.filter(({ seq }) => seq > lastSeq());
    if (fresh[0]?.seq === lastSeq() + 1) update({ events: [...snapshot.get().events, ...fresh] });
  }

  function noteSeen(): void {
    if (!document.hidden) remember(seenKey, lastSeq());
  }

  async function refresh(): Promise<void> {
    const seq = lastSeq();
    showGame(await ask((signal) => api.GET('/v1/games/{id}', { params, signal }), ender.signal), seq);
  }

  function refreshSoon(): void {
    if (isGathering) return;
    isGathering = true;
    setTimeout(async () => {
      if (reflected < lastSeq()) await refresh().catch(report);
      isGathering = false;
      if (reflected < lastSeq() && !snapshot.get().failure) refreshSoon();
    }, GATHER_MS);
  }

  async function catchUp(): Promise<void> {
    for (let after: number | null = lastSeq(); after !== null; ) {
      const paged = { ...params, query: { after, limit: EVENTS_PAGE } };
      const read = (signal: AbortSignal) => api.GET('/v1/games/{id}/events', { params: paged, signal });
      const page: { events: GameEvent[]; next: number | null } = await ask(read, ender.signal);
      addEvents(page.events);
      after = page.next;
    }
    await refresh();

    const { events, missed } = snapshot.get();
    const seen = recall<number>(seenKey);
    if (seen !== null && seen < lastSeq()) {
      const newAfter = missed[0] ? missed[0].seq - 1 : seen;
      update({ missed: events.slice(newAfter), newAfter });
    }
    noteSeen();
  }

  follow(
    {
      catchUp,
      open: (signal) =>
        api.GET('/v1/games/{id}/stream', {
          params: { ...params, query: { after: lastSeq() } },
          parseAs: 'stream',
          signal,
        }),
      onMessage({ data }) {
        addEvents([JSON.parse(data)]);
        noteSeen();
        refreshSoon();
      },
      onRefusal: report,
    },
    ender.signal,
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
    close: () => ender.abort(),
  };
}
