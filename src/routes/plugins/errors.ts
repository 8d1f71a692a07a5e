/** The one place where anything thrown becomes a problem reply. */
import { type IncomingMessage, maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { invalid, Problem } from '../../contract/problem-error.js';
import { explainFailure, unexpected } from '../../service/games/failure.js';
import type { Service } from '../../service/service.js';
import { callerOf } from './caller.js';
import { newRequestId, REQUEST_ID } from './request-id.js';

const DRAIN_MS = 2000;
const RETRY_AFTER_SECONDS = 2;

/** Closing a socket with an upload unread resets it, and the client would lose the refusal. So the rest is discarded first. */
function drain(upload: IncomingMessage): Promise<void> {
  if (upload.complete) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, DRAIN_MS).unref();
    const finish = () => resolve(clearTimeout(timer));
    upload.once('end', finish).once('close', finish).resume();
  });
}

function problemFrom(error: FastifyError | Problem, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error.statusCode === 413)
    return new Problem('too-large', `A request body may be at most ${request.routeOptions.bodyLimit} bytes.`);
  if (error.statusCode === 414) return new Problem('not-found', 'Nothing has an id that long.');
  if (error.statusCode && error.statusCode < 500)
    return invalid({ pointer: 'request', detail: `is malformed: ${error.message.slice(0, 200)}` });
  request.log.error({ err: error }, 'A request failed');
  return unexpected(error);
}

export function noSuchRoute(request: FastifyRequest): Problem {
  const docs = `${request.pathPrefix}/docs`;
  return new Problem('not-found', `There is no ${request.method} route at this path. See ${docs} for the routes.`);
}

export async function sendProblem(
  error: FastifyError | Problem,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const { body } = problemFrom(error, request);
  // An address that the router cannot read comes here without passing any hook.
  reply.header(REQUEST_ID, request.id);
  if (body.code === 'too-large') await drain(request.raw);
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  if (body.status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  await reply.status(body.status).type('application/problem+json').send(JSON.stringify(body));
}

/** Logs a failure that no use case meant, and gives the problem that names its cause. Any other error passes through. */
export async function explained(
  service: Service,
  error: FastifyError | Problem,
  request: FastifyRequest,
): Promise<FastifyError | Problem> {
  if (error instanceof Problem || (error.statusCode ?? 500) < 500) return error;
  const isOfGame = request.routeOptions.url?.startsWith('/v1/games/:id');
  const gameId = isOfGame ? (request.params as { id: string }).id : undefined;
  const { problem, damage } = await explainFailure(service, error, () => callerOf(request), gameId);
  request.log.error({ err: error, ...(damage && { gameId, damage }) }, 'A request failed');
  return problem;
}

/** For a request so broken that Node.js could not read it, which never reaches a route. */
export function refuseUnreadable({ code }: ConnectionError, socket: Socket): void {
  const { body } =
    code === 'HPE_HEADER_OVERFLOW'
      ? new Problem('too-large', `The address and headers may be at most ${maxHeaderSize} bytes together.`)
      : invalid({ pointer: 'request', detail: 'is not valid HTTP, or came too slowly' });
  const json = JSON.stringify(body);
  const head = [
    `HTTP/1.1 ${body.status} ${STATUS_CODES[body.status]}`,
    'Connection: close',
    `${REQUEST_ID}: ${newRequestId()}`,
    'Content-Type: application/problem+json',
    `Content-Length: ${Buffer.byteLength(json)}`,
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${json}`);
  socket.destroy();
}
