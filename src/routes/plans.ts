/** Routes for a seat's plan. */
import { Type } from 'typebox';
import { NewPlan, Plan } from '../contract/plans.js';
import { GameId } from '../contract/requests.js';
import { dropPlan, readPlan, setPlan } from '../service/games/plans.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const common = { tags: ['Acting'], token: 'required' as const, params: GameId };

export function planRoutes(app: App, service: Service): void {
  app.get('/v1/games/:id/plan', {
    schema: {
      ...common,
      operationId: 'getPlan',
      summary: "Read the caller's plan, the goals that it can set, and a suggested plan",
      errorCodes: ['not-seated', 'not-found'],
      response: { 200: describeResponse('The plan. It is empty unless the game is running.', Plan) },
    },
    handler: (request) => readPlan(service, callerOf(request), request.params.id),
  });

  app.put('/v1/games/:id/plan', {
    schema: {
      ...common,
      operationId: 'setPlan',
      summary: "Replace the caller's plan",
      description:
        'The steps are played as soon as the turn reaches the seat, or at once if the game is waiting on it. ' +
        'Other players learn nothing of a plan until it makes a move. If a step is refused, the earlier plan is kept.',
      takesIdempotencyKey: true,
      body: NewPlan,
      errorCodes: [
        'not-seated',
        'not-found',
        'not-started',
        'game-over',
        'stale-prompt',
        'illegal-action',
        'ambiguous-command',
      ],
      response: { 200: describeResponse('What remains of the plan.', Plan) },
    },
    handler: (request) => setPlan(service, callerOf(request), request.params.id, request.body),
  });

  app.delete('/v1/games/:id/plan', {
    schema: {
      ...common,
      operationId: 'dropPlan',
      summary: "Drop the caller's plan",
      errorCodes: ['not-seated', 'not-found'],
      response: { 204: Type.Null({ description: 'The seat has no plan.' }) },
    },
    async handler(request, reply) {
      await dropPlan(service, callerOf(request), request.params.id);
      return reply.status(204).send(null);
    },
  });
}
