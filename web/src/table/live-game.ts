/** One game and its events, kept in sync with the server. */
import { api, dataOf, gameParams } from '../api/client.js';
import { errorMessage, isProblem } from '../api/errors.js';
import { subscribe } from '../api/streams.js';
import type { Game, GameEvent, Schemas } from '../api/types.js';
import { isAgainstBots } from '../format.js';
import { createStore, type Store } from '../state/store.js';
import { readMarkerOf } from '../story/read-marker.js';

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

/** Bots do not mind waiting, so a player's first look at a game against them turns on being asked to react. */
async function askForReactions(gameId: string, signal: AbortSignal): Promise<void> {
  const params = gameParams(gameId);
  const { data: orders } = await api.GET('/v1/games/{id}/orders', { params, signal });
  if (orders?.reactions === 'auto')
    await api.PUT('/v1/games/{id}/orders', { params, body: { reactions: 'ask' }, signal });
}

export function openGame(gameId: string): LiveGame {
  const params = gameParams(gameId);
  const marker = readMarkerOf(gameId);
  const controller = new AbortController();
  const { signal } = controller;
  const snapshot = createStore<Snapshot>({ game: null, events: [], missed: [], newAfter: 0, failure: null });
  const update = (change: Partial<Snapshot>) => snapshot.set({ ...snapshot.get(), ...change });
  const lastSeq = () => snapshot.get().events.length;
  // A game stops being found when it is deleted, or when the player is removed from a private one.
  const report = (error: unknown) =>
    update({ failure: errorMessage(error), ...(isProblem(error, 'not-found') && { game: null }) });
  /** The last event that the displayed game is known to reflect. */
  let reflected = 0;
  let isRefreshScheduled = false;
  let isCatchingUp = false;

  function showGame(game: Game, seq: number): void {
    const shown = snapshot.get().game;
    if (!shown || !isOlder(game, shown)) update({ game, failure: null });
    reflected = Math.max(reflected, seq);
    noteSeen();
  }

  /** Events after a gap are dropped, because the stream will deliver them in order. */
  function addEvents(arrived: GameEvent[]): void {
    const fresh = arrived.filter(({ seq }) => seq > lastSeq());
    if (fresh[0]?.seq !== lastSeq() + 1) return;
    const isOutdated = lastSeq() > 0 && fresh.some(({ type }) => type === 'game.redacted');
    update({ events: [...snapshot.get().events, ...fresh] });
    if (isOutdated) rereadEvents().catch(report);
  }

  /** After a message has been removed, or a player renamed or deleted. */
  async function rereadEvents(): Promise<void> {
    const read: GameEvent[] = [];
    await readEventsAfter(0, (page) => read.push(...page));
    const current = (event: GameEvent) => read[event.seq - 1] ?? event;
    update({ events: snapshot.get().events.map(current), missed: snapshot.get().missed.map(current) });
  }

  async function readEventsAfter(seq: number, onPage: (events: GameEvent[]) => void): Promise<void> {
    for (let after: number | null = seq; after !== null; ) {
      const paged = { ...params, query: { after, limit: EVENTS_PAGE_SIZE } };
      const page: Schemas['EventList'] = await dataOf(api.GET('/v1/games/{id}/events', { params: paged, signal }));
      onPage(page.events);
      after = page.next;
    }
  }

  /** Missed events stay unseen until the player dismisses them or moves, so that a reload lists them again. */
  function noteSeen(): void {
    const { game, missed } = snapshot.get();
    if (game && !document.hidden && !isCatchingUp && missed.length === 0) marker.advance(game, lastSeq());
  }

  const readGame = () => dataOf(api.GET('/v1/games/{id}', { params, signal }));

  async function refresh(): Promise<void> {
    const seq = lastSeq();
    showGame(await readGame(), seq);
  }

  async function findMissed(game: Game): Promise<void> {
    const seen = await marker.read(game, signal);
    if (seen === 0 && game.status === 'active' && isAgainstBots(game)) await askForReactions(gameId, signal);
    const { events, newAfter } = snapshot.get();
    // A first look has missed nothing, unless the caretaker has already played for the player.
    const isFirstLook = seen === 0 && !events.some(({ by, seat }) => by === 'caretaker' && seat === game.you);
    const missed = isFirstLook ? [] : events.slice(seen);
    update({ missed, newAfter: missed.length > 0 ? seen : newAfter });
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
    isCatchingUp = true;
    await readEventsAfter(lastSeq(), addEvents);
    const seq = lastSeq();
    const game = await readGame();
    // A hidden tab polls only for its title, once it has loaded.
    if (!document.hidden || !snapshot.get().game) await findMissed(game);
    isCatchingUp = false;
    showGame(game, seq);
  }

  subscribe(
    {
      catchUp,
      open: (options) =>
        dataOf(api.GET('/v1/games/{id}/stream', { params: { ...params, query: { after: lastSeq() } }, ...options })),
      onMessage({ data }) {
        addEvents([JSON.parse(data)]);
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
    },
    refresh,
    markRead() {
      update({ missed: [], newAfter: lastSeq() });
      noteSeen();
    },
    close: () => controller.abort(),
  };
}
