/** Routes to export and import a game's record. */
import { LIMITS } from '../contract/common.js';
import { Game } from '../contract/games.js';
import { GameRecord } from '../contract/record.js';
import { GameId } from '../contract/requests.js';
import { exportGame, importGame } from '../service/games/records.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';
import { sendNewGame } from './plugins/created.js';

const tags = ['Record'];

export function recordRoutes(app: App, service: Service): void {
  app.get('/v1/games/:id/export', {
    schema: {
      operationId: 'exportGame',
      summary: 'Export the record of a game that has ended',
      description: 'The record includes the seed and all hidden information. `turnkeep verify FILE` checks it offline.',
      tags,
      token: 'optional',
      params: GameId,
      errorCodes: ['not-found', 'not-finished'],
      response: { 200: describeResponse('The record.', GameRecord) },
    },
    handler: (request) => exportGame(service, callerOf(request), request.params.id),
  });

  app.post('/v1/imports', {
    bodyLimit: LIMITS.recordBytes,
    schema: {
      operationId: 'importGame',
      summary: 'Import an exported record',
      description:
        'The record is verified move by move. The imported game is unlisted, has no players, ' +
        'and can be read or forked. If this server lacks its pack, the pack is also validated and stored.',
      tags,
      token: 'required',
      body: GameRecord,
      errorCodes: ['invalid-record', 'invalid-pack'],
      response: { 201: describeResponse('The imported game.', Game) },
    },
    handler: async (request, reply) => sendNewGame(reply, await importGame(service, callerOf(request), request.body)),
  });
}
