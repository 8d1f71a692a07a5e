/** Routes for undo and rewind. */
import { ActionResult } from '../contract/events.js';
import { GameId, RewindRequest, UndoRequest } from '../contract/requests.js';
import { refuseRewind, rewind, undo } from '../service/games/undo.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const common = {
  tags: ['Record'],
  token: 'required' as const,
  params: GameId,
  response: { 200: describeResponse('The updated game and the new events.', ActionResult) },
};

export function undoRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/undo', {
    schema: {
      ...common,
      operationId: 'undo',
      summary: "Undo the caller's last move",
      description:
        'Rejected if the move used randomness, revealed a hidden card, prompted another seat, or is not the last move ' +
        'in the game. An undo increases `version`, and does not extend the deadline.',
      body: UndoRequest,
      errorCodes: ['not-seated', 'not-found', 'not-started', 'stale-prompt', 'game-over', 'undo-blocked'],
    },
    handler: (request) => undo(service, callerOf(request), request.params.id, request.body),
  });

  app.post('/v1/games/:id/rewind', {
    schema: {
      ...common,
      operationId: 'rewind',
      summary: 'Vote to rewind to an earlier version',
      description:
        'The game rewinds once every human player has voted for the same version, with no move in between. ' +
        'The decks are reshuffled, and the game is marked `practice`.',
      body: RewindRequest,
      errorCodes: ['not-seated', 'forbidden', 'not-found', 'not-started', 'game-over'],
    },
    handler: (request) => rewind(service, callerOf(request), request.params.id, request.body.version),
  });

  app.delete('/v1/games/:id/rewind', {
    schema: {
      ...common,
      operationId: 'refuseRewind',
      summary: 'Decline or withdraw a request to rewind',
      description: 'Clears every vote. If nobody has voted, there is no event.',
      errorCodes: ['not-seated', 'not-found', 'not-started', 'game-over'],
    },
    handler: (request) => refuseRewind(service, callerOf(request), request.params.id),
  });
}
