/** Routes for sign-in links and sessions. */
import { Type } from 'typebox';
import { NewSession, NewSignInLink, OpenedSession, SessionList, SignInLink } from '../contract/sessions.js';
import { strictObject } from '../domain/engine/schema.js';
import { createSignInLink, endSession, listSessions, openSession } from '../service/players/sessions.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf, idempotencyKeyOf } from './plugins/caller.js';

const tags = ['Sessions'];

export function sessionRoutes(app: App, service: Service): void {
  app.post('/v1/me/sign-in-links', {
    schema: {
      operationId: 'createSignInLink',
      summary: 'Get a link that signs in another device',
      description:
        'It works once, within an hour. With `Turnkeep-As`, it signs in as that sub-player alone, ' +
        'so a chat bot can give it to one of its users.',
      tags,
      token: 'required',
      body: NewSignInLink,
      response: { 201: describeResponse('The link.', SignInLink) },
    },
    handler: async (request, reply) =>
      reply.status(201).send(await createSignInLink(service, callerOf(request), request.body)),
  });

  app.post('/v1/sessions', {
    config: { issuesToken: true },
    schema: {
      operationId: 'createSession',
      summary: "Exchange a sign-in link's code for a token",
      description:
        "A sub-player's token acts as that sub-player alone: it cannot use `Turnkeep-As`, `as` or `ref`. " +
        'A code that is unknown, used or expired gets `not-found`.',
      tags,
      token: 'none',
      takesIdempotencyKey: true,
      body: NewSession,
      errorCodes: ['not-found', 'forbidden'],
      response: { 201: describeResponse('The session, with its token.', OpenedSession) },
    },
    handler: async (request, reply) =>
      reply.status(201).send(await openSession(service, request.body, idempotencyKeyOf(request))),
  });

  app.get('/v1/me/sessions', {
    schema: {
      operationId: 'listSessions',
      summary: "List the caller's sessions",
      tags,
      token: 'required',
      response: { 200: describeResponse('The sessions, oldest first.', SessionList) },
    },
    handler: (request) => listSessions(service, callerOf(request)),
  });

  app.delete('/v1/me/sessions/:id', {
    schema: {
      operationId: 'endSession',
      summary: 'End a session',
      description: 'Its token stops working, and its unused sign-in links and its `push` hooks are deleted.',
      tags,
      token: 'required',
      params: strictObject({ id: Type.String({ description: "The session's id." }) }),
      errorCodes: ['not-found'],
      response: { 204: Type.Null({ description: 'The session has ended.' }) },
    },
    async handler(request, reply) {
      await endSession(service, callerOf(request), request.params.id);
      return reply.status(204).send(null);
    },
  });
}
