/** Routes for playing again: rematches and series. */
import { Game } from '../contract/games.js';
import { GameId, NoBody } from '../contract/requests.js';
import { NewSeries, Series, SeriesId } from '../contract/series.js';
import { rematch } from '../service/games/rematch.js';
import { createSeries, readSeries } from '../service/games/series.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';
import { sendNewGame } from './plugins/created.js';

const tags = ['Groups'];

export function seriesRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/rematch', {
    schema: {
      operationId: 'rematch',
      summary: 'Offer or accept a rematch',
      description:
        'The first call creates a lobby with the same settings and bots, hosted by the caller, with seats kept for the ' +
        "same people. Later calls give that game, and take the caller's seat in it. Both games are put in one series.",
      tags,
      token: 'required',
      params: GameId,
      body: NoBody,
      errorCodes: ['not-seated', 'forbidden', 'not-found', 'not-finished'],
      response: { 201: describeResponse('The rematch.', Game) },
    },
    handler: async (request, reply) => sendNewGame(reply, await rematch(service, callerOf(request), request.params.id)),
  });

  app.post('/v1/series', {
    schema: {
      operationId: 'createSeries',
      summary: 'Create a series',
      description: 'Pass its id as `series` when you create a game.',
      tags,
      token: 'required',
      body: NewSeries,
      errorCodes: ['forbidden'],
      response: { 201: describeResponse('The new series.', Series) },
    },
    async handler(request, reply) {
      const series = await createSeries(service, callerOf(request), request.body);
      return reply.status(201).header('location', `/v1/series/${series.id}`).send(series);
    },
  });

  app.get('/v1/series/:id', {
    schema: {
      operationId: 'getSeries',
      summary: "Read a series' games and standings",
      tags,
      token: 'optional',
      params: SeriesId,
      errorCodes: ['not-found'],
      response: { 200: describeResponse('The series.', Series) },
    },
    handler: (request) => readSeries(service, callerOf(request), request.params.id),
  });
}
