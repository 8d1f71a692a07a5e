/** Routes for a game's host. */
import { Game } from '../contract/games.js';
import { GameChange, SeatChange } from '../contract/hosting.js';
import { GameId, NoBody, SeatOfGame } from '../contract/requests.js';
import { cancelGame, changeSeat, changeSettings, startGame } from '../service/games/hosting.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const common = {
  tags: ['Groups'],
  token: 'required' as const,
  takesIdempotencyKey: true,
  response: { 200: describeResponse('The game.', Game) },
};

export function hostingRoutes(app: App, service: Service): void {
  app.patch('/v1/games/:id', {
    schema: {
      ...common,
      operationId: 'updateGame',
      summary: "Change a game's name, visibility or clock",
      description: 'For the host. Once the game has started, only the name can change.',
      params: GameId,
      body: GameChange,
      errorCodes: ['forbidden', 'not-found', 'already-started', 'game-over'],
    },
    handler: (request) => changeSettings(service, callerOf(request), request.params.id, request.body),
  });

  app.put('/v1/games/:id/seats/:seat', {
    schema: {
      ...common,
      operationId: 'setSeat',
      summary: 'Empty a seat, or give it to a bot',
      description:
        'For the host, in the lobby. `open` removes whoever has the seat, or stops keeping it for someone. ' +
        'Removing a person replaces the invite. `bot` needs a seat with no person in it, and starts the game if it was the last.',
      params: SeatOfGame,
      body: SeatChange,
      errorCodes: ['forbidden', 'not-found', 'seat-taken', 'already-started', 'game-over'],
    },
    handler: (request) => changeSeat(service, callerOf(request), request.params.id, request.params.seat, request.body),
  });

  app.post('/v1/games/:id/start', {
    schema: {
      ...common,
      operationId: 'startGame',
      summary: 'Start with those who are present',
      description:
        'For the host. The open seats are dropped, and the others are renumbered in order. Each player keeps their `role`.',
      params: GameId,
      body: NoBody,
      errorCodes: ['forbidden', 'not-found', 'already-started', 'game-over'],
    },
    handler: (request) => startGame(service, callerOf(request), request.params.id),
  });

  app.post('/v1/games/:id/cancel', {
    schema: {
      ...common,
      operationId: 'cancelGame',
      summary: 'Cancel a game',
      description: 'For the host. A game that has started can be cancelled only by a host who has not played in it.',
      params: GameId,
      body: NoBody,
      errorCodes: ['forbidden', 'not-found', 'game-over'],
    },
    handler: (request) => cancelGame(service, callerOf(request), request.params.id),
  });
}
