/** Turns every thrown error into an RFC 9457 problem response. */
import { type IncomingMessage, maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { invalid, Problem, RateLimited } from '../../contract/problem-error.js';
import { explainFailure, unexpected } from '../../service/games/failure.js';
import type { Service } from '../../service/service.js';
import type { App } from '../openapi/operation.js';
import { callerOf } from './caller.js';
import type { AuthFailureLimiter } from './rate-limit.js';
import { newRequestId, REQUEST_ID_HEADER } from './request-id.js';

const MAX_DRAIN_MS = 2000;
const RETRY_AFTER_SECONDS = 2;

/** Discards the rest of an upload. Closing a socket with unread data resets it, which can lose the response. */
function drain(upload: IncomingMessage): Promise<void> {
  if (upload.complete) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, MAX_DRAIN_MS).unref();
    const finish = () => resolve(clearTimeout(timer));
    upload.once('end', finish).once('close', finish).resume();
  });
}

function toProblem(error: FastifyError | Problem, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error.statusCode === 413)
    return new Problem('too-large', `A request body may be at most ${request.routeOptions.bodyLimit} bytes.`);
  if (error.statusCode === 414) return new Problem('not-found', 'The id in the path is too long.');
  if (error.statusCode && error.statusCode < 500)
    return invalid({ pointer: 'request', detail: `is malformed: ${error.message.slice(0, 200)}` });
  request.log.error({ err: error }, 'A request failed');
  return unexpected(error);
}

function routeNotFound(request: FastifyRequest): Problem {
  const docs = `${request.pathPrefix}/docs`;
  return new Problem('not-found', `There is no ${request.method} route at this path. See ${docs} for the routes.`);
}

export async function sendProblem(
  error: FastifyError | Problem,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const { body } = toProblem(error, request);
  // A URL that the router cannot parse arrives here without running any hook.
  reply.header(REQUEST_ID_HEADER, request.id);
  if (body.code === 'too-large') await drain(request.raw);
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  if (error instanceof RateLimited) reply.header('retry-after', error.retryAfterSeconds);
  if (body.status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  await reply.status(body.status).type('application/problem+json').send(JSON.stringify(body));
}

/** The game that the request's resource belongs to, if any. */
function gameIdOf({ routeOptions, params }: FastifyRequest): string | undefined {
  return routeOptions.url?.startsWith('/v1/games/:id') ? (params as { id: string }).id : undefined;
}

/** Logs an unexpected error, and returns the problem that names its cause. Any other error is returned unchanged. */
async function diagnose(
  service: Service,
  error: FastifyError | Problem,
  request: FastifyRequest,
): Promise<FastifyError | Problem> {
  if (error instanceof Problem || (error.statusCode ?? 500) < 500) return error;
  const gameId = gameIdOf(request);
  const { problem, damage } = await explainFailure(service, error, () => callerOf(request), gameId);
  request.log.error({ err: error, ...(damage && { gameId, damage }) }, 'A request failed');
  return problem;
}

export function registerErrorHandlers(app: App, service: Service, limitAuthFailures: AuthFailureLimiter): void {
  app.setNotFoundHandler((request, reply) => sendProblem(routeNotFound(request), request, reply));
  app.setErrorHandler<FastifyError>(async (error, request, reply) => {
    const diagnosed = await diagnose(service, error, request);
    await sendProblem(await limitAuthFailures(diagnosed, request, reply), request, reply);
  });
}

/** Answers a request that Node.js could not parse, which never reaches a route. */
export function handleClientError({ code }: ConnectionError, socket: Socket): void {
  const { body } =
    code === 'HPE_HEADER_OVERFLOW'
      ? new Problem('too-large', `The URL and headers may be at most ${maxHeaderSize} bytes together.`)
      : invalid({ pointer: 'request', detail: 'is not valid HTTP, or arrived too slowly' });
  const json = JSON.stringify(body);
  const head = [
    `HTTP/1.1 ${body.status} ${STATUS_CODES[body.status]}`,
    'Connection: close',
    `${REQUEST_ID_HEADER}: ${newRequestId()}`,
    'Content-Type: application/problem+json',
    `Content-Length: ${Buffer.byteLength(json)}`,
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${json}`);
  socket.destroy();
}
