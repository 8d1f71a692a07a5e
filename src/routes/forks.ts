/** The route that forks a game. */
import { Game } from '../contract/games.js';
import { ForkRequest, GameId } from '../contract/requests.js';
import { fork } from '../service/games/create.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';
import { sendNewGame } from './plugins/created.js';

export function forkRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/forks', {
    schema: {
      operationId: 'forkGame',
      summary: 'Fork a game, to practise against bots',
      description:
        'Everything hidden from the caller is dealt again from a new seed. The new log starts at the forked position.',
      tags: ['Record'],
      token: 'required',
      params: GameId,
      body: ForkRequest,
      errorCodes: ['not-found', 'not-started', 'game-over'],
      response: { 201: describeResponse('The new game.', Game) },
    },
    handler: async (request, reply) =>
      sendNewGame(reply, await fork(service, callerOf(request), request.params.id, request.body)),
  });
}
