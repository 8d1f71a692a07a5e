/** Gives each request an id, for its reply and its log lines. */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { App } from '../openapi/operation.js';

export const REQUEST_ID = 'x-request-id';

/** Wide enough for the ids of common proxies and tracers. Any other is replaced, since a request is not wrong for it. */
const SANE_ID = /^[\w.:=/+@-]{1,128}$/;

export const newRequestId = (): string => randomUUID();

function idOf({ headers }: IncomingMessage): string {
  const given = headers[REQUEST_ID];
  return typeof given === 'string' && SANE_ID.test(given) ? given : newRequestId();
}

export const requestIdOptions = { genReqId: idOf };

export function echoRequestId(app: App): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID, request.id);
    done();
  });
}
