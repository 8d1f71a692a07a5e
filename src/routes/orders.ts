/** Routes for standing orders. */
import { Orders } from '../contract/games.js';
import { GameId, OrdersChange } from '../contract/requests.js';
import { readOrders, setOrders } from '../service/games/orders.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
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
      errorCodes: ['not-seated', 'not-found'],
      response: { 200: describeResponse('The standing orders.', Orders) },
    },
    handler: (request) => readOrders(service, callerOf(request), request.params.id),
  });

  app.put('/v1/games/:id/orders', {
    // With autopilot on, bots may play the rest of the game within the request.
    config: { isCostly: ({ autopilot }: OrdersChange) => autopilot === true },
    schema: {
      operationId: 'setOrders',
      summary: "Set the caller's standing orders",
      description: 'Orders are hidden from other players. New orders also apply to a prompt that is already open.',
      tags,
      token: 'required',
      params: GameId,
      body: OrdersChange,
      errorCodes: ['not-seated', 'not-found', 'game-over'],
      response: { 200: describeResponse('The standing orders.', Orders) },
    },
    handler: (request) => setOrders(service, callerOf(request), request.params.id, request.body),
  });
}
