/** Routes for chat messages and recaps. */
import { Type } from 'typebox';
import { LIMITS } from '../contract/common.js';
import { ActionResult } from '../contract/events.js';
import { GameId, NewMessage, RecapQuery } from '../contract/requests.js';
import { readRecap, say } from '../service/games/talk.js';
import type { Service } from '../service/service.js';
import { type App, replying } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Record'];

export function messageRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/messages', {
    schema: {
      operationId: 'sendMessage',
      summary: 'Say something at the table',
      description: 'It becomes an event that everyone who may watch can read. It works before and after the game too.',
      tags,
      token: 'required',
      params: GameId,
      body: NewMessage,
      refusals: ['not-seated', 'forbidden', 'not-found'],
      response: { 200: replying('The game as it now stands, and what happened.', ActionResult) },
    },
    handler: (request) => say(service, callerOf(request), request.params.id, request.body.text),
  });

  app.get('/v1/games/:id/recap', {
    schema: {
      operationId: 'getRecap',
      summary: 'Read what has happened, ready for a forum',
      description: `Public facts only, and the last ${LIMITS.recapEvents} events at most.`,
      tags,
      token: 'optional',
      params: GameId,
      querystring: RecapQuery,
      refusals: ['not-found'],
      response: { 200: { description: 'The recap.', content: { 'text/plain': { schema: Type.String() } } } },
    },
    async handler(request, reply) {
      const recap = await readRecap(service, callerOf(request), request.params.id, request.query);
      return reply.type('text/plain; charset=utf-8').send(recap);
    },
  });
}
