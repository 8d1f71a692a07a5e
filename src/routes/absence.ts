/** Routes for players who will be away, or have gone. */
import { Offer } from '../contract/games.js';
import { Away, AwayRequest } from '../contract/players.js';
import { NoBody, SeatOfGame } from '../contract/requests.js';
import { offerSeat } from '../service/games/substitutes.js';
import { readAway, setAway } from '../service/players/holidays.js';
import type { Service } from '../service/service.js';
import { type App, replying } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const common = { tags: ['Absence'], token: 'required' as const };
const holiday = { ...common, response: { 200: replying('The holiday, and what is left of the allowance.', Away) } };

export function absenceRoutes(app: App, service: Service): void {
  app.get('/v1/me/away', {
    schema: { ...holiday, operationId: 'getAway', summary: "Read the caller's holiday" },
    handler: (request) => readAway(service, callerOf(request)),
  });

  app.put('/v1/me/away', {
    schema: {
      ...holiday,
      operationId: 'setAway',
      summary: 'Begin a holiday, or move its end',
      description: "The caller's clocks stand still in every game. It may still move.",
      body: AwayRequest,
    },
    handler: (request) => setAway(service, callerOf(request), request.body.until),
  });

  app.delete('/v1/me/away', {
    schema: { ...holiday, operationId: 'endAway', summary: 'End a holiday early' },
    handler: (request) => setAway(service, callerOf(request), null),
  });

  app.post('/v1/games/:id/seats/:seat/offer', {
    schema: {
      ...common,
      operationId: 'offerSeat',
      summary: 'Get an invite for a substitute',
      description:
        "For the seat's holder, or for the host after three days of silence from it. " +
        'It is good once, and lapses when the holder moves.',
      params: SeatOfGame,
      body: NoBody,
      refusals: ['forbidden', 'not-found', 'not-started', 'game-over'],
      response: { 200: replying('The invite.', Offer) },
    },
    handler: (request) => offerSeat(service, callerOf(request), request.params.id, request.params.seat),
  });
}
