/** Routes for the caller's holiday. */
import { Away, AwayRequest } from '../contract/players.js';
import { readAway, setAway } from '../service/players/holidays.js';
import type { Service } from '../service/service.js';
import { type App, replying } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';

const common = {
  tags: ['Absence'],
  token: 'required' as const,
  response: { 200: replying('The holiday, and what is left of the allowance.', Away) },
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
      summary: 'Begin a holiday, or move its end',
      description: "The caller's clocks stand still in every game. It may still move.",
      body: AwayRequest,
    },
    handler: (request) => setAway(service, callerOf(request), request.body.until),
  });

  app.delete('/v1/me/away', {
    schema: { ...common, operationId: 'endAway', summary: 'End a holiday early' },
    handler: (request) => setAway(service, callerOf(request), null),
  });
}
