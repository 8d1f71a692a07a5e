/** Routes for registration and deletion, and for the caller's profile, token and inbox. */
import { Type } from 'typebox';
import { GameList } from '../contract/games.js';
import { Accepted } from '../contract/mail.js';
import { Credentials, DeleteMeQuery, NewPlayer, Profile, ProfileChange } from '../contract/players.js';
import { InboxQuery, NoBody } from '../contract/requests.js';
import { inbox } from '../service/games/lists.js';
import { deleteCaller } from '../service/jobs/delete-account.js';
import { register, replaceToken } from '../service/players/accounts.js';
import { changeProfile, readProfile } from '../service/players/profile.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { bearerToken, callerOf } from './plugins/caller.js';

const tags = ['Players'];

export function playerRoutes(app: App, service: Service): void {
  app.post('/v1/players', {
    config: { issuesToken: true },
    schema: {
      operationId: 'createPlayer',
      summary: 'Create a player',
      tags,
      token: 'none',
      body: NewPlayer,
      errorCodes: ['unauthenticated', 'forbidden'],
      response: { 201: describeResponse('The player, with its token.', Credentials) },
    },
    handler: async (request, reply) =>
      reply.status(201).send(await register(service, request.body, bearerToken(request))),
  });

  app.get('/v1/me', {
    schema: {
      operationId: 'getMe',
      summary: "Read the caller's profile",
      tags,
      token: 'required',
      response: { 200: describeResponse('The profile.', Profile) },
    },
    handler: (request) => readProfile(service, callerOf(request)),
  });

  app.patch('/v1/me', {
    schema: {
      operationId: 'updateMe',
      summary: "Change the caller's name, time zone, quiet hours or digest",
      description: 'With `Turnkeep-As`, changes that sub-player. A name changes in every game.',
      tags,
      token: 'required',
      body: ProfileChange,
      response: { 200: describeResponse('The updated profile.', Profile) },
    },
    handler: (request) => changeProfile(service, callerOf(request), request.body),
  });

  app.delete('/v1/me', {
    schema: {
      operationId: 'deleteMe',
      summary: 'Delete the caller',
      description:
        "With `Turnkeep-As`, or a sub-player's own token, deletes that sub-player alone. Its tokens stop working at once. " +
        'Games that nobody else is in are deleted. In the others, a bot takes its seat, and its name and messages are ' +
        'removed. This cannot be undone.',
      tags,
      token: 'required',
      querystring: DeleteMeQuery,
      response: {
        202: describeResponse('The player is locked out, and the server will finish deleting it.', Accepted),
        204: Type.Null({ description: 'The player has been deleted.' }),
      },
    },
    async handler(request, reply) {
      const isComplete = await deleteCaller(service, callerOf(request), request.query);
      if (isComplete) return reply.status(204).send(null);
      return reply.status(202).send({ detail: 'The player is locked out, and its games are being dealt with.' });
    },
  });

  app.post('/v1/me/token', {
    config: { issuesToken: true },
    schema: {
      operationId: 'replaceToken',
      summary: 'Get a new token',
      description:
        "The old token stays valid until the new one is first used. The player's other sessions are not affected.",
      tags,
      token: 'required',
      body: NoBody,
      errorCodes: ['forbidden'],
      response: { 200: describeResponse('The player, with its new token.', Credentials) },
    },
    handler: (request) => replaceToken(service, callerOf(request)),
  });

  app.get('/v1/me/games', {
    schema: {
      operationId: 'listMyGames',
      summary: "List the caller's games",
      description: 'By default, the games in which the caller or any of its sub-players holds a seat, newest first.',
      tags,
      token: 'required',
      querystring: InboxQuery,
      response: { 200: describeResponse('A page of games.', GameList) },
    },
    handler: (request) => inbox(service, callerOf(request), request.query),
  });
}
