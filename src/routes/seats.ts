/** Routes to join a game, leave it, or offer a seat to a substitute. */
import { Game, Offer } from '../contract/games.js';
import { GameId, JoinRequest, NoBody, SeatOfGame } from '../contract/requests.js';
import { joinGame, leaveGame, offerSeat } from '../service/games/seating.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

export function seatRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/join', {
    schema: {
      operationId: 'joinGame',
      summary: 'Take an open seat, or join as a substitute',
      description: 'The game starts when its last seat fills. If the caller already has a seat, nothing changes.',
      tags: ['Games'],
      token: 'required',
      params: GameId,
      body: JoinRequest,
      errorCodes: ['forbidden', 'not-found', 'game-full', 'game-over'],
      response: { 200: describeResponse('The game.', Game) },
    },
    handler: (request) => joinGame(service, callerOf(request), request.params.id, request.body),
  });

  app.post('/v1/games/:id/leave', {
    schema: {
      operationId: 'leaveGame',
      summary: 'Leave a game',
      description:
        'In the lobby, this frees the seat, or cancels the game if the caller is the host. ' +
        'After the start, a bot takes the seat. The game is abandoned when no human player is left.',
      tags: ['Games'],
      token: 'required',
      params: GameId,
      body: NoBody,
      errorCodes: ['not-seated', 'not-found', 'game-over'],
      response: { 200: describeResponse('The game after the caller has left.', Game) },
    },
    handler: (request) => leaveGame(service, callerOf(request), request.params.id),
  });

  app.post('/v1/games/:id/seats/:seat/offer', {
    schema: {
      operationId: 'offerSeat',
      summary: 'Get an invite for a substitute',
      description:
        "The seat's holder may call this at any time, and the host after the holder has been inactive for three days. " +
        'The invite can be used once, and expires when the holder moves.',
      tags: ['Absence'],
      token: 'required',
      params: SeatOfGame,
      body: NoBody,
      errorCodes: ['forbidden', 'not-found', 'not-started', 'game-over'],
      response: { 200: describeResponse('The invite.', Offer) },
    },
    handler: (request) => offerSeat(service, callerOf(request), request.params.id, request.params.seat),
  });
}
