/** Routes to join a game, leave it, or offer a seat to a substitute. */
import { Game, Offer } from '../contract/games.js';
import { GameId, JoinRequest, NoBody, SeatOfGame } from '../contract/requests.js';
import { joinGame, leaveGame, offerSeat } from '../service/games/seating.js';
import type { Service } from '../service/service.js';
import { type App, replying } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

export function seatRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/join', {
    schema: {
      operationId: 'joinGame',
      summary: "Take an open seat, or a substitute's",
      description: 'The game starts when its last seat fills. For a player who is seated already, nothing changes.',
      tags: ['Games'],
      token: 'required',
      params: GameId,
      body: JoinRequest,
      refusals: ['forbidden', 'not-found', 'game-full', 'game-over'],
      response: { 200: replying('The game.', Game) },
    },
    handler: (request) => joinGame(service, callerOf(request), request.params.id, request.body),
  });

  app.post('/v1/games/:id/leave', {
    schema: {
      operationId: 'leaveGame',
      summary: 'Give up a seat',
      description:
        "In the lobby this frees the seat, and the host's leaving cancels the game. " +
        'Later a bot takes the seat. With no person left the game is abandoned.',
      tags: ['Games'],
      token: 'required',
      params: GameId,
      body: NoBody,
      refusals: ['not-seated', 'not-found', 'game-over'],
      response: { 200: replying('The game, as it stands without the caller.', Game) },
    },
    handler: (request) => leaveGame(service, callerOf(request), request.params.id),
  });

  app.post('/v1/games/:id/seats/:seat/offer', {
    schema: {
      operationId: 'offerSeat',
      summary: 'Get an invite for a substitute',
      description:
        "For the seat's holder, or for the host after three days of silence from it. " +
        'It is good once, and lapses when the holder moves.',
      tags: ['Absence'],
      token: 'required',
      params: SeatOfGame,
      body: NoBody,
      refusals: ['forbidden', 'not-found', 'not-started', 'game-over'],
      response: { 200: replying('The invite.', Offer) },
    },
    handler: (request) => offerSeat(service, callerOf(request), request.params.id, request.params.seat),
  });
}
