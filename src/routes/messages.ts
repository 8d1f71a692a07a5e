/** Routes for chat messages and recaps. */
import { Type } from 'typebox';
import { LIMITS } from '../contract/common.js';
import { ActionResult } from '../contract/events.js';
import { GameId, NewMessage, RecapQuery } from '../contract/requests.js';
import { readRecap, say } from '../service/games/talk.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Record'];

export function messageRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/messages', {
    schema: {
      operationId: 'sendMessage',
      summary: 'Send a chat message',
      description:
        'The message becomes an event that anyone who may watch the game can read. ' +
        'Messages can also be sent in the lobby, after the game ends, and by a host who has no seat.',
      tags,
      token: 'required',
      params: GameId,
      body: NewMessage,
      errorCodes: ['not-seated', 'forbidden', 'not-found'],
      response: { 200: describeResponse('The updated game and the new events.', ActionResult) },
    },
    handler: (request) => say(service, callerOf(request), request.params.id, request.body.text),
  });

  app.get('/v1/games/:id/recap', {
    schema: {
      operationId: 'getRecap',
      summary: 'Get a recap of recent events, formatted for a forum',
      description: `Contains only public information, and at most the last ${LIMITS.recapEvents} events.`,
      tags,
      token: 'optional',
      params: GameId,
      querystring: RecapQuery,
      errorCodes: ['not-found'],
      response: { 200: { description: 'The recap.', content: { 'text/plain': { schema: Type.String() } } } },
    },
    async handler(request, reply) {
      const recap = await readRecap(service, callerOf(request), request.params.id, request.query);
      return reply.type('text/plain; charset=utf-8').send(recap);
    },
  });
}
