/** Routes for how far a player has read a game's events. */
import { Seen } from '../contract/events.js';
import { GameId } from '../contract/requests.js';
import { markSeen, readSeen } from '../service/games/read-markers.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const common = {
  tags: ['Games'],
  token: 'required' as const,
  params: GameId,
  errorCodes: ['not-seated' as const, 'not-found' as const],
  response: { 200: describeResponse('The last event that the caller has seen.', Seen) },
};

export function readMarkerRoutes(app: App, service: Service): void {
  app.get('/v1/games/:id/seen', {
    schema: {
      ...common,
      operationId: 'getSeen',
      summary: "Read how far the caller has read a game's events",
      description: "It is the same on every device, and is never before the caller's own last move.",
    },
    handler: (request) => readSeen(service, callerOf(request), request.params.id),
  });

  app.put('/v1/games/:id/seen', {
    schema: {
      ...common,
      operationId: 'setSeen',
      summary: "Mark a game's events as read",
      description: 'The marker only moves forward. Other players cannot see it, and it does not count as activity.',
      body: Seen,
    },
    handler: (request) => markSeen(service, callerOf(request), request.params.id, request.body),
  });
}
