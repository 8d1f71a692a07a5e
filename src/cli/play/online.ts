/** A table on a server. */
import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS } from '../../contract/common.js';
import type { Event } from '../../contract/events.js';
import type { Game } from '../../contract/games.js';
import { type Api, dataIn, type Schemas } from './connect.js';
import type { Table } from './session.js';

/** Polls are quick just after something has happened, and slow down while nothing does. */
const POLL = { firstMs: 200, growth: 1.25, slowestMs: 2000 };

export function onlineTable(api: Api, id: string): Table {
  const path = { id };
  let known: { game: Game; tag: string | undefined } | undefined;

  /** Gives the very same object for as long as the game is unchanged. */
  async function look(signal?: AbortSignal): Promise<Game> {
    const header = { 'If-None-Match': known?.tag };
    const reply = await api.GET('/v1/games/{id}', { params: { path, header }, signal });
    if (!known || reply.response.status !== 304)
      known = { game: dataIn(reply), tag: reply.response.headers.get('etag') ?? undefined };
    return known.game;
  }

  return {
    look,

    async eventsAfter(seq) {
      const events: Event[] = [];
      for (let after: number | null = seq; after !== null; ) {
        const params = { path, query: { after, limit: LIMITS.eventsPage } };
        const page: Schemas['EventList'] = dataIn(await api.GET('/v1/games/{id}/events', { params }));
        events.push(...page.events);
        after = page.next;
      }
      return events;
    },

    async board({ version }) {
      const params = { path, query: { version } };
      return dataIn(await api.GET('/v1/games/{id}/board.txt', { params, parseAs: 'text' }));
    },

    async act(answer, prompt) {
      // An action is always one that the server has offered.
      const body = { ...answer, prompt } as Schemas['ActionRequest'];
      return dataIn(await api.POST('/v1/games/{id}/actions', { params: { path }, body })).stopped;
    },

    hint: async () => dataIn(await api.GET('/v1/games/{id}/hint', { params: { path } })),

    async say(text) {
      dataIn(await api.POST('/v1/games/{id}/messages', { params: { path }, body: { text } }));
    },

    async undo({ version }) {
      dataIn(await api.POST('/v1/games/{id}/undo', { params: { path }, body: { version } }));
    },

    async changeFrom(game, stop) {
      let pauseMs = POLL.firstMs;
      do {
        await pause(pauseMs, undefined, { signal: stop });
        pauseMs = Math.min(pauseMs * POLL.growth, POLL.slowestMs);
      } while ((await look(stop)) === game);
    },
  };
}
