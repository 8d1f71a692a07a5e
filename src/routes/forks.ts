/** The route that forks a game. */
import { Game } from '../contract/games.js';
import { ForkRequest, GameId } from '../contract/requests.js';
import { fork } from '../service/games/create.js';
import type { Service } from '../service/service.js';
import { type App, replying, sendNewGame } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

export function forkRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/forks', {
    schema: {
      operationId: 'forkGame',
      summary: 'Make a practice copy against bots',
      description: 'All that the caller cannot see is dealt anew, from a new seed. Its log starts at the copy.',
      tags: ['Record'],
      token: 'required',
      params: GameId,
      body: ForkRequest,
      refusals: ['not-found', 'not-started', 'game-over'],
      response: { 201: replying('The copy.', Game) },
    },
    handler: async (request, reply) =>
      sendNewGame(reply, await fork(service, callerOf(request), request.params.id, request.body)),
  });
}
