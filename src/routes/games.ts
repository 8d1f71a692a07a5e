/** Routes to create, list and read games. */
import { EventList } from '../contract/events.js';
import { Game, GameList, Position } from '../contract/games.js';
import { PieceList } from '../contract/pieces.js';
import { EventsQuery, GameId, GamesQuery, NewGame, VersionQuery } from '../contract/requests.js';
import { createGame } from '../service/games/create.js';
import { listEvents } from '../service/games/history.js';
import { listGames } from '../service/games/lists.js';
import { readGame, readPieces, readPosition } from '../service/games/read.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';
import { sendNewGame } from './plugins/created.js';

const tags = ['Games'];

export function gameRoutes(app: App, service: Service): void {
  app.post('/v1/games', {
    config: { isCostly: ({ seats }: NewGame) => seats.every(({ kind }) => kind === 'bot') },
    schema: {
      operationId: 'createGame',
      summary: 'Create a game',
      description: 'The game starts immediately unless a seat is open. A game with only bots plays itself to the end.',
      tags,
      token: 'required',
      body: NewGame,
      errorCodes: ['invalid-pack'],
      response: { 201: describeResponse('The new game.', Game) },
    },
    handler: async (request, reply) => sendNewGame(reply, await createGame(service, callerOf(request), request.body)),
  });

  app.get('/v1/games', {
    schema: {
      operationId: 'listGames',
      summary: 'List games',
      description:
        'Lists public games, newest first. With `ref`, lists the games that the caller or its sub-players ' +
        'created with that `ref`.',
      tags,
      token: 'optional',
      querystring: GamesQuery,
      response: { 200: describeResponse('A page of games.', GameList) },
    },
    handler: (request) => listGames(service, callerOf(request), request.query),
  });

  app.get('/v1/games/:id', {
    schema: {
      operationId: 'getGame',
      summary: 'Read a game',
      description:
        'Returns what the caller may see, or without a token what a spectator sees. A past version has no prompt.',
      tags,
      token: 'optional',
      hasEtag: true,
      params: GameId,
      querystring: VersionQuery,
      errorCodes: ['not-found'],
      response: { 200: describeResponse('The game.', Game) },
    },
    handler: (request) => readGame(service, callerOf(request), request.params.id, request.query.version),
  });

  app.get('/v1/games/:id/pieces', {
    schema: {
      operationId: 'listPieces',
      summary: 'List what is on the table',
      description: 'Every piece, room and card that the caller can see, with its name, numbers and text.',
      tags,
      token: 'optional',
      hasEtag: true,
      params: GameId,
      querystring: VersionQuery,
      errorCodes: ['not-found'],
      response: { 200: describeResponse('The pieces. A game that has not started has none.', PieceList) },
    },
    handler: (request) => readPieces(service, callerOf(request), request.params.id, request.query.version),
  });

  app.get('/v1/games/:id/position', {
    schema: {
      operationId: 'getPosition',
      summary: 'Read the position, for a bot that searches',
      description:
        'Pass the reply to `dealGame` of `turnkeep/engine`. What the caller cannot see has been dealt again at random.',
      tags,
      token: 'optional',
      hasEtag: true,
      params: GameId,
      errorCodes: ['not-found', 'not-started', 'game-over'],
      response: { 200: describeResponse('The position.', Position) },
    },
    handler: (request) => readPosition(service, callerOf(request), request.params.id),
  });

  app.get('/v1/games/:id/events', {
    schema: {
      operationId: 'listEvents',
      summary: "List a game's events",
      tags,
      token: 'optional',
      params: GameId,
      querystring: EventsQuery,
      errorCodes: ['not-found'],
      response: { 200: describeResponse('A page of events, oldest first.', EventList) },
    },
    handler: (request) => listEvents(service, callerOf(request), request.params.id, request.query),
  });
}
