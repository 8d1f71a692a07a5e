/** Gives each request an id, for its response and its log lines. */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { App } from '../openapi/operation.js';

export const REQUEST_ID_HEADER = 'x-request-id';

/** Accepts the ids of common proxies and tracers. Any other id is replaced, and the request is still served. */
const VALID_ID = /^[\w.:=/+@-]{1,128}$/;

export const newRequestId = (): string => randomUUID();

function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[REQUEST_ID_HEADER];
  return typeof given === 'string' && VALID_ID.test(given) ? given : newRequestId();
}

export const requestIdOptions = { genReqId: requestIdOf };

export function registerRequestId(app: App): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    done();
  });
}
