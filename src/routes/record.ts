/** Routes to export and import a game's record. */
import { LIMITS } from '../contract/common.js';
import { Game } from '../contract/games.js';
import { GameRecord } from '../contract/record.js';
import { GameId } from '../contract/requests.js';
import { exportGame, importGame } from '../service/games/records.js';
import type { Service } from '../service/service.js';
import { type App, replying, sendNewGame } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Record'];

export function recordRoutes(app: App, service: Service): void {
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
