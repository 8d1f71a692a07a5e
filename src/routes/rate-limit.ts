/** Limits each caller's requests, counted in this instance's memory. */
import rateLimit from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { sha256 } from '../domain/engine/chance.js';
import { counted } from '../domain/shared/phrases.js';
import { Problem } from '../service/problem.js';
import { bearerToken } from './caller.js';
import type { App } from './operation.js';

/** Each sub-player has its own allowance. A route that ignores tokens counts by address, so a made-up token buys nothing. */
function callerKey(request: FastifyRequest): string {
  const token = bearerToken(request);
  const usesToken = ['required', 'optional'].includes(request.routeOptions.schema?.token ?? 'none');
  return token && usesToken ? sha256(`${token} ${request.headers['turnkeep-as'] ?? ''}`) : request.ip;
}

export async function limitRate(app: App, perMinute: number): Promise<void> {
  if (perMinute === 0) return;
  await app.register(rateLimit, {
    max: perMinute,
    timeWindow: 60_000,
    keyGenerator: callerKey,
    errorResponseBuilder: (_request, { ttl }) =>
      new Problem('rate-limited', `Too many requests. Try again in ${counted(Math.ceil(ttl / 1000), 'second')}.`),
  });
}
