/** Routes for hooks. The same six operations exist for player hooks and for game hooks. */
import type { FastifyRequest } from 'fastify';
import { type TProperties, Type } from 'typebox';
import { CreatedHook, DeliveriesQuery, Delivery, DeliveryList, HookList, NewHook } from '../contract/hooks.js';
import { GameId, NoBody } from '../contract/requests.js';
import { strictObject } from '../domain/engine/schema.js';
import {
  createHook,
  listDeliveries,
  listHooks,
  removeHook,
  type Scope,
  sendManually,
} from '../service/notifications/hooks.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

interface HookRoot {
  path: string;
  params: TProperties;
  /** For operation ids and summaries. */
  kind: 'Player' | 'Game';
  description: string;
}

const ROOTS: HookRoot[] = [
  {
    path: '/v1/me/hooks',
    params: {},
    kind: 'Player',
    description:
      'It covers every game in which the caller or one of its sub-players has a seat, and their turns. An `email` hook ' +
      'gets one mail that asks to confirm the address, and nothing else until then. Adding the same `email` or `push` ' +
      'address again updates its hook.',
  },
  {
    path: '/v1/games/:id/hooks',
    params: GameId.properties,
    kind: 'Game',
    description: "For the game's host and players. It covers every seat's turn, and gets only what a spectator sees.",
  },
];

const hookId = Type.String({ description: "The hook's id." });
const deliveryId = Type.String({ description: "The delivery's id." });

function scopeOf(request: FastifyRequest): Scope {
  return { caller: callerOf(request), gameId: (request.params as { id?: string }).id ?? null };
}

function routesAt(app: App, service: Service, { path, params, kind, description }: HookRoot): void {
  const noun = `${kind.toLowerCase()} hook`;
  const common = { tags: ['Hooks'], token: 'required' as const, errorCodes: ['not-found' as const] };
  const ofHook = { ...common, params: strictObject({ ...params, hookId }) };
  const queued = {
    body: NoBody,
    errorCodes: ['not-found' as const, 'invalid-hook' as const],
    response: { 202: describeResponse('The queued delivery. The hook is now active.', Delivery) },
  };

  app.post(path, {
    config: { requestsMail: (body) => (body as NewHook).format === 'email' },
    schema: {
      ...common,
      operationId: `create${kind}Hook`,
      summary: `Add a ${noun}`,
      description,
      params: strictObject(params),
      body: NewHook,
      errorCodes: ['forbidden', 'not-found', 'invalid-hook'],
      response: { 201: describeResponse('The hook, with its secret.', CreatedHook) },
    },
    handler: async (request, reply) =>
      reply.status(201).send(await createHook(service, scopeOf(request), request.body)),
  });

  app.get(path, {
    schema: {
      ...common,
      operationId: `list${kind}Hooks`,
      summary: `List the caller's ${noun}s`,
      params: strictObject(params),
      response: { 200: describeResponse('The hooks, oldest first.', HookList) },
    },
    handler: (request) => listHooks(service, scopeOf(request)),
  });

  app.delete(`${path}/:hookId`, {
    schema: {
      ...ofHook,
      operationId: `delete${kind}Hook`,
      summary: `Delete a ${noun}, with its deliveries`,
      response: { 204: Type.Null({ description: 'The hook was deleted.' }) },
    },
    async handler(request, reply) {
      await removeHook(service, scopeOf(request), request.params.hookId);
      return reply.status(204).send(null);
    },
  });

  app.post(`${path}/:hookId/test`, {
    schema: { ...ofHook, ...queued, operationId: `test${kind}Hook`, summary: `Send a test message to a ${noun}` },
    handler: async (request, reply) =>
      reply.status(202).send(await sendManually(service, scopeOf(request), request.params.hookId)),
  });

  app.get(`${path}/:hookId/deliveries`, {
    schema: {
      ...ofHook,
      operationId: `list${kind}HookDeliveries`,
      summary: `Read the delivery log of a ${noun}`,
      querystring: DeliveriesQuery,
      response: {
        200: describeResponse('A page of deliveries, newest first. They are kept for 14 days.', DeliveryList),
      },
    },
    handler: (request) => listDeliveries(service, scopeOf(request), request.params.hookId, request.query),
  });

  app.post(`${path}/:hookId/deliveries/:deliveryId/redeliver`, {
    schema: {
      ...common,
      ...queued,
      operationId: `redeliverTo${kind}Hook`,
      summary: `Send a delivery to a ${noun} again`,
      params: strictObject({ ...params, hookId, deliveryId }),
    },
    async handler(request, reply) {
      const { hookId, deliveryId } = request.params;
      return reply.status(202).send(await sendManually(service, scopeOf(request), hookId, deliveryId));
    },
  });
}

export function hookRoutes(app: App, service: Service): void {
  for (const root of ROOTS) routesAt(app, service, root);
}
