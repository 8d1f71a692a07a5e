/** Routes for the caller's holiday. */
import { Away, AwayRequest, EndAwayQuery } from '../contract/players.js';
import { endAway, readAway, setAway } from '../service/players/holidays.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const common = {
  tags: ['Absence'],
  token: 'required' as const,
  response: { 200: describeResponse('The holiday and the remaining allowance.', Away) },
};

export function holidayRoutes(app: App, service: Service): void {
  app.get('/v1/me/away', {
    schema: { ...common, operationId: 'getAway', summary: "Read the caller's holiday" },
    handler: (request) => readAway(service, callerOf(request)),
  });

  app.put('/v1/me/away', {
    schema: {
      ...common,
      operationId: 'setAway',
      summary: 'Start, book or change a holiday',
      description:
        "Pauses the caller's clocks in every game. The caller can still make moves. A player can have one current " +
        'holiday and one booked, which must not overlap. With a future `from`, this sets or replaces the booked one. ' +
        'Otherwise it starts the current one, or changes its end.',
      body: AwayRequest,
    },
    handler: (request) => setAway(service, callerOf(request), request.body),
  });

  app.delete('/v1/me/away', {
    schema: {
      ...common,
      operationId: 'endAway',
      summary: 'End a holiday early, or cancel a booked one',
      querystring: EndAwayQuery,
    },
    handler: (request) => endAway(service, callerOf(request), request.query),
  });
}
