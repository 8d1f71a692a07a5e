/** Routes for the caller's holiday. */
import { Away, AwayRequest } from '../contract/players.js';
import { readAway, setAway } from '../service/players/holidays.js';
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
      summary: 'Start a holiday, or change its end',
      description: "Pauses the caller's clocks in every game. The caller can still make moves.",
      body: AwayRequest,
    },
    handler: (request) => setAway(service, callerOf(request), request.body.until),
  });

  app.delete('/v1/me/away', {
    schema: { ...common, operationId: 'endAway', summary: 'End a holiday early' },
    handler: (request) => setAway(service, callerOf(request), null),
  });
}
