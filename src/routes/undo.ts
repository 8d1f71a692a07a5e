/** Routes for undo and rewind. */
import { ActionResult } from '../contract/events.js';
import { GameId, RewindRequest, UndoRequest } from '../contract/requests.js';
import { rewind, undo } from '../service/games/undo.js';
import type { Service } from '../service/service.js';
import { type App, replying } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const common = {
  tags: ['Record'],
  token: 'required' as const,
  params: GameId,
  response: { 200: replying('The game as it now stands, and what happened.', ActionResult) },
};

export function undoRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/undo', {
    schema: {
      ...common,
      operationId: 'undo',
      summary: "Take back the caller's last move",
      description:
        'Refused if it used chance, showed a hidden card, put a question to another seat, or is not the last move ' +
        'in the game. `version` still rises, and the deadline does not move.',
      body: UndoRequest,
      refusals: ['not-seated', 'not-found', 'not-started', 'stale-prompt', 'game-over', 'undo-blocked'],
    },
    handler: (request) => undo(service, callerOf(request), request.params.id, request.body),
  });

  app.post('/v1/games/:id/rewind', {
    schema: {
      ...common,
      operationId: 'rewind',
      summary: 'Vote to go back to an earlier version',
      description:
        'It happens when all the people at the table have named one version, with no move in between. ' +
        'The decks are reshuffled, and the game becomes `practice`.',
      body: RewindRequest,
      refusals: ['not-seated', 'not-found', 'not-started', 'game-over'],
    },
    handler: (request) => rewind(service, callerOf(request), request.params.id, request.body.version),
  });
}
