/** Routes to make a move or get a hint. */
import { ActionResult } from '../contract/events.js';
import { Hint } from '../contract/games.js';
import { ActionRequest, GameId } from '../contract/requests.js';
import { act } from '../service/games/change.js';
import { readHint } from '../service/games/hint.js';
import type { Service } from '../service/service.js';
import { type App, replying } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Acting'];

export function actionRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/actions', {
    schema: {
      operationId: 'act',
      summary: 'Make a move',
      description:
        'Send an entry of `legal` as `action`, or typed text as `command`. Bots and standing orders answer ' +
        'within the same request. The reply comes only once the move is committed.',
      tags,
      token: 'required',
      params: GameId,
      body: ActionRequest,
      refusals: [
        'not-seated',
        'not-found',
        'not-started',
        'not-your-turn',
        'stale-prompt',
        'game-over',
        'illegal-action',
        'ambiguous-command',
      ],
      response: { 200: replying('The game as it now stands, and what happened.', ActionResult) },
    },
    handler: (request) => act(service, callerOf(request), request.params.id, request.body),
  });

  app.get('/v1/games/:id/hint', {
    schema: {
      operationId: 'getHint',
      summary: 'Ask what the strong bot would do',
      description:
        'For practice games, and games with one person. It is worked out from what the caller can see, and changes nothing.',
      tags,
      token: 'required',
      params: GameId,
      refusals: ['not-seated', 'forbidden', 'not-found', 'not-started', 'not-your-turn', 'game-over'],
      response: { 200: replying('The move.', Hint) },
    },
    handler: (request) => readHint(service, callerOf(request), request.params.id),
  });
}
