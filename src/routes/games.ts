/** Routes to create, list and read games. */
import { EventList } from '../contract/events.js';
import { Game, GameList } from '../contract/games.js';
import { EventsQuery, GameId, GamesQuery, NewGame, VersionQuery } from '../contract/requests.js';
import { createGame } from '../service/games/create.js';
import { listEvents } from '../service/games/history.js';
import { listGames } from '../service/games/lists.js';
import { readGame } from '../service/games/read.js';
import type { Service } from '../service/service.js';
import { type App, replying, sendNewGame } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Games'];

export function gameRoutes(app: App, service: Service): void {
  app.post('/v1/games', {
    schema: {
      operationId: 'createGame',
      summary: 'Create a game',
      description: 'It starts at once unless a seat is open. With only bots seated, it runs on to its result.',
      tags,
      token: 'required',
      body: NewGame,
      refusals: ['invalid-pack'],
      response: { 201: replying('The new game.', Game) },
    },
    handler: async (request, reply) => sendNewGame(reply, await createGame(service, callerOf(request), request.body)),
  });

  app.get('/v1/games', {
    schema: {
      operationId: 'listGames',
      summary: 'List games',
      description: 'Public games, or with `ref` those that the caller or its sub-players made with it. Newest first.',
      tags,
      token: 'optional',
      querystring: GamesQuery,
      response: { 200: replying('A page of games.', GameList) },
    },
    handler: (request) => listGames(service, callerOf(request), request.query),
  });

  app.get('/v1/games/:id', {
    schema: {
      operationId: 'getGame',
      summary: 'Read a game',
      description: 'As the caller may see it; with no token, as a spectator. A past version has no prompt.',
      tags,
      token: 'optional',
      tagged: true,
      params: GameId,
      querystring: VersionQuery,
      refusals: ['not-found'],
      response: { 200: replying('The game.', Game) },
    },
    handler: (request) => readGame(service, callerOf(request), request.params.id, request.query.version),
  });

  app.get('/v1/games/:id/events', {
    schema: {
      operationId: 'listEvents',
      summary: "Read a game's story",
      tags,
      token: 'optional',
      params: GameId,
      querystring: EventsQuery,
      refusals: ['not-found'],
      response: { 200: replying('A page of events, oldest first.', EventList) },
    },
    handler: (request) => listEvents(service, callerOf(request), request.params.id, request.query),
  });
}
