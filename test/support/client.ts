/** A small client for tests. Every reply that it gets is checked against the contract. */

import supertest from 'supertest';
import { expect } from 'vitest';
import { checkReply } from './contract.js';

export function clientOf(url, headers = {}) {
  async function send(method, path, body, extraHeaders = {}) {
    const request = supertest(url)
      [method](path)
      .set({ ...headers, ...extraHeaders });
    const reply = await (body === undefined ? request : request.send(body));
    checkReply(method, path, reply);
    return reply;
  }

  async function bodyOf(sent, status) {
    const reply = await sent;
    expect(reply.status, reply.text).toBe(status);
    return reply.body;
  }

  const client = {
    url,
    headers,
    send,
    get: (path, extra) => send('get', path, undefined, extra),
    post: (path, body, extra) => send('post', path, body, extra),
    as: (key) => clientOf(url, { ...headers, 'Turnkeep-As': key }),
    at: (otherUrl) => clientOf(otherUrl, headers),
    withToken: (token) => clientOf(url, { authorization: `Bearer ${token}` }),

    async register(name) {
      const { id, token } = await bodyOf(client.post('/v1/players', { name }), 201);
      return { ...client.withToken(token), id, token };
    },
    create: (seats, rest) =>
      bodyOf(client.post('/v1/games', { ruleset: 'escape', seats: seats.map(seatOf), ...rest }), 201),
    join: ({ id, invite }) => bodyOf(client.post(`/v1/games/${id}/join`, invite ? { invite } : {}), 200),
    leave: ({ id }) => bodyOf(client.post(`/v1/games/${id}/leave`), 200),
    see: ({ id }, query = '') => bodyOf(client.get(`/v1/games/${id}${query}`), 200),
    order: ({ id }, reactions) => bodyOf(send('put', `/v1/games/${id}/orders`, { reactions }), 200),
    try: ({ id }, body, extra) =>
      client.post(`/v1/games/${id}/actions`, typeof body === 'string' ? { command: body } : body, extra),
    act: (game, body, extra) => bodyOf(client.try(game, body, extra), 200),
    /** Posts to a route of a game, and gives the body of the reply. */
    do: ({ id }, route, body, status = 200) => bodyOf(client.post(`/v1/games/${id}/${route}`, body), status),
    attempt: ({ id }, route, body, extra) => client.post(`/v1/games/${id}/${route}`, body, extra),
    hook: (body, game) => bodyOf(client.post(game ? `/v1/games/${game.id}/hooks` : '/v1/me/hooks', body), 201),
    recap: async ({ id }, query = '') => (await client.get(`/v1/games/${id}/recap${query}`)).text,

    async story({ id }) {
      const events = [];
      for (let after = 0; after !== null; ) {
        const page = await bodyOf(client.get(`/v1/games/${id}/events?after=${after}&limit=1000`), 200);
        events.push(...page.events);
        after = page.next;
      }
      return events;
    },
  };
  return client;
}

const seatOf = (seat) => (typeof seat === 'string' ? { kind: seat } : seat);

export const refusal = ({ status, body }) => `${status} ${body.code}`;

/** Plays as a client that knows no rules, until the game ends or `until` holds. `players` is by seat. */
export async function playOn(players, start, until = () => false) {
  let game = start;
  while (game.status === 'active') {
    const player = players[game.waitingOn[0]];
    if (game.you !== game.waitingOn[0]) game = await player.see(game);
    if (until(game)) break;
    const { action } = game.legal[(game.version * 7) % 5 < 3 ? 0 : game.version % game.legal.length];
    ({ game } = await player.act(game, { action, prompt: game.prompt.id }));
  }
  return game;
}
