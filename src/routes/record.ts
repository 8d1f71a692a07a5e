/** Routes about a game's record: talk, recaps, going back, forks, export and import. */
import { Type } from 'typebox';
import { LIMITS } from '../contract/common.js';
import { ActionResult } from '../contract/events.js';
import { Game } from '../contract/games.js';
import { GameRecord } from '../contract/record.js';
import { ForkRequest, GameId, NewMessage, RecapQuery, RewindRequest, UndoRequest } from '../contract/requests.js';
import { fork } from '../service/games/forks.js';
import { exportGame, importGame } from '../service/games/records.js';
import { readRecap, say } from '../service/games/talk.js';
import { rewind, undo } from '../service/games/undo.js';
import type { Service } from '../service/service.js';
import { type App, replying, sendNewGame } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Record'];
const bySeat = {
  tags,
  token: 'required' as const,
  params: GameId,
  response: { 200: replying('The game as it now stands, and what happened.', ActionResult) },
};

export function recordRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/messages', {
    schema: {
      ...bySeat,
      operationId: 'sendMessage',
      summary: 'Say something at the table',
      description: 'It becomes an event that everyone who may watch can read. It works before and after the game too.',
      body: NewMessage,
      refusals: ['not-seated', 'forbidden', 'not-found'],
    },
    handler: (request) => say(service, callerOf(request), request.params.id, request.body.text),
  });

  app.get('/v1/games/:id/recap', {
    schema: {
      operationId: 'getRecap',
      summary: 'Read what has happened, ready for a forum',
      description: `Public facts only, and the last ${LIMITS.recapEvents} events at most.`,
      tags,
      token: 'optional',
      params: GameId,
      querystring: RecapQuery,
      refusals: ['not-found'],
      response: { 200: { description: 'The recap.', content: { 'text/plain': { schema: Type.String() } } } },
    },
    async handler(request, reply) {
      const recap = await readRecap(service, callerOf(request), request.params.id, request.query);
      return reply.type('text/plain; charset=utf-8').send(recap);
    },
  });

  app.post('/v1/games/:id/undo', {
    schema: {
      ...bySeat,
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
      ...bySeat,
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

  app.post('/v1/games/:id/forks', {
    schema: {
      operationId: 'forkGame',
      summary: 'Make a practice copy against bots',
      description: 'All that the caller cannot see is dealt anew, from a new seed. Its log starts at the copy.',
      tags,
      token: 'required',
      params: GameId,
      body: ForkRequest,
      refusals: ['not-found', 'not-started', 'game-over'],
      response: { 201: replying('The copy.', Game) },
    },
    handler: async (request, reply) =>
      sendNewGame(reply, await fork(service, callerOf(request), request.params.id, request.body)),
  });

  app.get('/v1/games/:id/export', {
    schema: {
      operationId: 'exportGame',
      summary: 'Get the whole record of a game that is over',
      description: 'With its seed and every secret. `turnkeep verify FILE` checks it with no server.',
      tags,
      token: 'optional',
      params: GameId,
      refusals: ['not-found', 'not-finished'],
      response: { 200: replying('The record.', GameRecord) },
    },
    handler: (request) => exportGame(service, callerOf(request), request.params.id),
  });

  app.post('/v1/imports', {
    bodyLimit: LIMITS.recordBytes,
    schema: {
      operationId: 'importGame',
      summary: 'Bring in an exported record',
      description:
        'It is checked move by move. The game is unlisted, seats nobody, and can be read or forked. ' +
        'A pack that this server lacks is checked and stored too.',
      tags,
      token: 'required',
      body: GameRecord,
      refusals: ['invalid-record', 'invalid-pack'],
      response: { 201: replying('The imported game.', Game) },
    },
    handler: async (request, reply) => sendNewGame(reply, await importGame(service, callerOf(request), request.body)),
  });
}
