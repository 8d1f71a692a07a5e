/** Identifies the caller from a request's headers. */
import { isIP } from 'node:net';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { HeaderKey } from '../../contract/common.js';
import { invalid, Problem } from '../../contract/problem-error.js';
import { checkerFor } from '../../contract/validation.js';
import type { Caller } from '../../service/players/request-context.js';
import { acceptsIdempotencyKey } from '../openapi/operation.js';

const validateKey = checkerFor(HeaderKey);

export function bearerToken(request: FastifyRequest): string | null {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? null;
}

/** Null if there is no token, or the route ignores it. */
export function tokenInUse(request: FastifyRequest): string | null {
  return (request.routeOptions.schema?.token ?? 'none') === 'none' ? null : bearerToken(request);
}

/** Whose queue a request waits in. Sub-players share their owner's, since a caller can name any number of them. */
export function queueKeyOf(request: FastifyRequest): string {
  const { remoteAddress } = request.socket;
  // A client in this process, such as the Discord bot, names its user there.
  if (remoteAddress && !isIP(remoteAddress)) return `user ${remoteAddress}`;
  const token = tokenInUse(request);
  return token === null ? `address ${addressOf(request)}` : `token ${token}`;
}

/** The client's IP address. An IPv6 /64 counts as one address, since a single machine can use all of it. */
export function addressOf({ ip }: FastifyRequest): string {
  return normalizeIP(ip ?? '');
}

function readKeyHeader(request: FastifyRequest, name: string, unwrap = (value: string) => value): string | null {
  const value = request.headers[name.toLowerCase()];
  if (typeof value !== 'string') return null;
  const key = unwrap(value);
  const [fault] = validateKey(key);
  if (fault) throw invalid({ pointer: name, detail: fault.detail });
  return key;
}

/** The Idempotency-Key draft standard quotes the value, and most clients do not. Both forms are the same key. */
function unquote(value: string): string {
  return /^"(.*)"$/.exec(value)?.[1]?.replace(/\\(["\\])/g, '$1') ?? value;
}

export function idempotencyKeyOf(request: FastifyRequest): string | null {
  const takesKey = acceptsIdempotencyKey(request.method, request.routeOptions.schema);
  return takesKey ? readKeyHeader(request, 'Idempotency-Key', unquote) : null;
}

export function callerOf(request: FastifyRequest): Caller {
  const token = bearerToken(request);
  if (token === null && request.headers.authorization !== undefined) {
    throw new Problem('unauthenticated', 'The Authorization header must have the form `Bearer <token>`.');
  }
  return {
    requestId: request.id,
    token,
    as: readKeyHeader(request, 'Turnkeep-As'),
    idempotencyKey: idempotencyKeyOf(request),
  };
}
