/** Rejects an unauthenticated request before its body is read, while that is still cheap. */
import { LIMITS } from '../../contract/common.js';
import { authenticate, noToken } from '../../service/players/request-context.js';
import type { Service } from '../../service/service.js';
import type { App } from '../openapi/operation.js';
import { callerOf } from './caller.js';

export function registerAdmission(app: App, service: Service): void {
  app.addHook('preParsing', async (request) => {
    const { schema, bodyLimit } = request.routeOptions;
    if (schema?.token !== 'required') return;
    const caller = callerOf(request);
    if (caller.token === null) throw noToken();

    // Looking up a token costs more than parsing a small body, so other routes leave it to their use case's own read.
    if (bodyLimit > LIMITS.bodyBytes) await authenticate(service, caller);
  });
}
