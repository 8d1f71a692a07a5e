/** Routes for standing orders. */
import { Orders } from '../contract/games.js';
import { GameId, OrdersChange } from '../contract/requests.js';
import { readOrders, setOrders } from '../service/games/orders.js';
import type { Service } from '../service/service.js';
import { type App, replying } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Acting'];

export function orderRoutes(app: App, service: Service): void {
  app.get('/v1/games/:id/orders', {
    schema: {
      operationId: 'getOrders',
      summary: "Read the caller's standing orders",
      tags,
      token: 'required',
      params: GameId,
      refusals: ['not-seated', 'not-found'],
      response: { 200: replying('The orders.', Orders) },
    },
    handler: (request) => readOrders(service, callerOf(request), request.params.id),
  });

  app.put('/v1/games/:id/orders', {
    schema: {
      operationId: 'setOrders',
      summary: "Set the caller's standing orders",
      description: 'They are secret, and they also answer a question that is open now.',
      tags,
      token: 'required',
      params: GameId,
      body: OrdersChange,
      refusals: ['not-seated', 'not-found', 'game-over'],
      response: { 200: replying('The orders.', Orders) },
    },
    handler: (request) => setOrders(service, callerOf(request), request.params.id, request.body),
  });
}
