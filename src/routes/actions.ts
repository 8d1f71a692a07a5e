/** Routes to make a move or get a hint. */
import { ActionResult } from '../contract/events.js';
import { Hint } from '../contract/games.js';
import { ActionRequest, GameId } from '../contract/requests.js';
import { act } from '../service/games/change.js';
import { readHint } from '../service/games/hint.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Acting'];

export function actionRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/actions', {
    schema: {
      operationId: 'act',
      summary: 'Make a move',
      description:
        'Send an entry of `legal` as `action`, or typed text as `command`. A command may also be a goal from the plan ' +
        'resource, which plays the whole turn. Bots, plans and standing orders respond ' +
        'within the same request. The response is sent only after the move is committed.',
      tags,
      token: 'required',
      params: GameId,
      body: ActionRequest,
      errorCodes: [
        'not-seated',
        'not-found',
        'not-started',
        'not-your-turn',
        'stale-prompt',
        'game-over',
        'illegal-action',
        'ambiguous-command',
      ],
      response: { 200: describeResponse('The updated game and the new events.', ActionResult) },
    },
    handler: (request) => act(service, callerOf(request), request.params.id, request.body),
  });

  app.get('/v1/games/:id/hint', {
    // A hint waits in a queue of its own, and must not hold up its caller's other reads meanwhile.
    config: { concurrencyLimit: 'requests' },
    schema: {
      operationId: 'getHint',
      summary: 'Get the move that the strong bot would make',
      description:
        'Available in practice games and in games with one human player. ' +
        'It uses only what the caller can see, and does not change the game.',
      tags,
      token: 'required',
      params: GameId,
      errorCodes: ['not-seated', 'forbidden', 'not-found', 'not-started', 'not-your-turn', 'game-over'],
      response: { 200: describeResponse('The suggested move.', Hint) },
    },
    handler: (request) => readHint(service, callerOf(request), request.params.id),
  });
}
