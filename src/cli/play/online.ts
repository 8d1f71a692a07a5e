/** A session with a game on a server. */
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../contract/common.js';
import type { Event } from '../../contract/events.js';
import type { Game } from '../../contract/games.js';
import { type Client, dataOf, type Schemas } from '../../library/client.js';
import type { GameSession } from './session.js';

/** Polling is fast just after a change, and slows down while nothing happens. */
const POLL = { minMs: 200, factor: 1.25, maxMs: 2000 };

export function onlineSession(api: Client, id: string): GameSession {
  const path = { id };
  let cached: { game: Game; etag: string | undefined } | undefined;

  /** Returns the same object for as long as the game is unchanged. */
  async function getGame(signal?: AbortSignal): Promise<Game> {
    const header = { 'If-None-Match': cached?.etag };
    const sent = api.GET('/v1/games/{id}', { params: { path, header }, signal });
    const { status, headers } = (await sent).response;
    if (!cached || status !== 304) cached = { game: await dataOf(sent), etag: headers.get('etag') ?? undefined };
    return cached.game;
  }

  return {
    getGame,

    async eventsAfter(seq) {
      const events: Event[] = [];
      for (let after: number | null = seq; after !== null; ) {
        const params = { path, query: { after, limit: LIMITS.eventsPage } };
        const page: Schemas['EventList'] = await dataOf(api.GET('/v1/games/{id}/events', { params }));
        events.push(...page.events);
        after = page.next;
      }
      return events;
    },

    board({ version }) {
      const params = { path, query: { version } };
      return dataOf(api.GET('/v1/games/{id}/board.txt', { params, parseAs: 'text' }));
    },

    async act(answer, prompt) {
      // The cast is safe because an action always comes from the server's own list.
      const body = { ...answer, prompt } as Schemas['ActionRequest'];
      const { stopped } = await dataOf(api.POST('/v1/games/{id}/actions', { params: { path }, body }));
      return stopped;
    },

    hint: () => dataOf(api.GET('/v1/games/{id}/hint', { params: { path } })),

    async say(text) {
      await dataOf(api.POST('/v1/games/{id}/messages', { params: { path }, body: { text } }));
    },

    async undo({ version }) {
      await dataOf(api.POST('/v1/games/{id}/undo', { params: { path }, body: { version } }));
    },

    getOrders: () => dataOf(api.GET('/v1/games/{id}/orders', { params: { path } })),
    setOrders: (body) => dataOf(api.PUT('/v1/games/{id}/orders', { params: { path }, body })),
    getPlan: () => dataOf(api.GET('/v1/games/{id}/plan', { params: { path } })),

    async setPlan(body) {
      await dataOf(api.PUT('/v1/games/{id}/plan', { params: { path }, body }));
    },

    async dropPlan() {
      await dataOf(api.DELETE('/v1/games/{id}/plan', { params: { path } }));
    },

    async waitForChange(game, signal) {
      let delayMs = POLL.minMs;
      do {
        await sleep(delayMs, undefined, { signal });
        delayMs = Math.min(delayMs * POLL.factor, POLL.maxMs);
      } while ((await getGame(signal)) === game);
    },
  };
}
