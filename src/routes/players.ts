/** Routes for registration, and for the caller's profile, token and inbox. */
import { GameList } from '../contract/games.js';
import { Credentials, NewPlayer, Profile, ProfileChange } from '../contract/players.js';
import { InboxQuery, NoBody } from '../contract/requests.js';
import { inbox } from '../service/games/lists.js';
import { profile, register, rename, replaceToken } from '../service/players/accounts.js';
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
    handler: (request) => profile(service, callerOf(request)),
  });

  app.patch('/v1/me', {
    schema: {
      operationId: 'updateMe',
      summary: "Change the caller's name",
      description: 'With `Turnkeep-As`, renames that sub-player. The name changes in every game.',
      tags,
      token: 'required',
      body: ProfileChange,
      response: { 200: describeResponse('The updated profile.', Profile) },
    },
    handler: (request) => rename(service, callerOf(request), request.body.name),
  });

  app.post('/v1/me/token', {
    config: { issuesToken: true },
    schema: {
      operationId: 'replaceToken',
      summary: 'Get a new token',
      description: 'The old token stays valid until the new one is first used.',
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
      description: 'Games in which the caller, or any of its sub-players, holds a seat. Newest first.',
      tags,
      token: 'required',
      querystring: InboxQuery,
      response: { 200: describeResponse('A page of games.', GameList) },
    },
    handler: (request) => inbox(service, callerOf(request), request.query),
  });
}
