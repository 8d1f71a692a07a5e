/** Routes to join a game, leave it, offer a seat to a substitute, or replace a player. */
import { ActionResult } from '../contract/events.js';
import { Game, GameSummary, Offer } from '../contract/games.js';
import { GameId, JoinRequest, NoBody, PreviewRequest, SeatOfGame } from '../contract/requests.js';
import { setVoteToReplace } from '../service/games/hosting.js';
import { joinGame, leaveGame, offerSeat, previewGame } from '../service/games/seating.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

export function seatRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/preview', {
    schema: {
      operationId: 'previewGame',
      summary: 'See a game before joining it',
      description:
        'Changes nothing. With an invite it also works for a private game. It is a POST to keep the invite out of the URL.',
      tags: ['Games'],
      token: 'optional',
      params: GameId,
      body: PreviewRequest,
      errorCodes: ['not-found'],
      response: { 200: describeResponse("The game's settings and seats.", GameSummary) },
    },
    handler: (request) => previewGame(service, callerOf(request), request.params.id, request.body),
  });

  app.post('/v1/games/:id/join', {
    schema: {
      operationId: 'joinGame',
      summary: 'Take an open seat, join as a substitute, or take a seat back',
      description:
        'The game starts when its last seat fills. If the caller already has a seat and names no other, nothing changes. ' +
        'Someone who left a running game gets the seat back while a bot holds it.',
      tags: ['Games'],
      token: 'required',
      params: GameId,
      body: JoinRequest,
      errorCodes: ['forbidden', 'not-found', 'game-full', 'seat-taken', 'game-over'],
      response: { 200: describeResponse('The game.', Game) },
    },
    handler: (request) => joinGame(service, callerOf(request), request.params.id, request.body),
  });

  app.post('/v1/games/:id/leave', {
    schema: {
      operationId: 'leaveGame',
      summary: 'Leave a game',
      description:
        'In the lobby, this frees the seat or declines a kept one, or cancels the game if the caller is the host. ' +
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

  const vote = {
    tags: ['Groups'],
    token: 'required' as const,
    params: SeatOfGame,
    response: { 200: describeResponse('The updated game and the new events.', ActionResult) },
  };

  app.post('/v1/games/:id/seats/:seat/replace', {
    schema: {
      ...vote,
      operationId: 'voteToReplace',
      summary: 'Vote to replace a player with a bot',
      description:
        'It happens once every other person at the table has voted, and there must be at least two. Votes are public. ' +
        'The player cannot come back, and the host can offer the seat at once.',
      body: NoBody,
      errorCodes: ['not-seated', 'forbidden', 'not-found', 'not-started', 'game-over'],
    },
    handler: (request) =>
      setVoteToReplace(service, callerOf(request), request.params.id, { seat: request.params.seat, isFor: true }),
  });

  app.delete('/v1/games/:id/seats/:seat/replace', {
    schema: {
      ...vote,
      operationId: 'withdrawVoteToReplace',
      summary: 'Take back a vote to replace a player',
      description: 'If the caller has not voted, there is no event.',
      errorCodes: ['not-seated', 'not-found', 'not-started', 'game-over'],
    },
    handler: (request) =>
      setVoteToReplace(service, callerOf(request), request.params.id, { seat: request.params.seat, isFor: false }),
  });
}
