/**
 * Rate limits, counted in this instance's memory with no database query. A caller can invent tokens and sub-player
 * keys, so each request also counts against a token that has worked here, or else against its IP address.
 */
import rateLimit from '@fastify/rate-limit';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { LIMITS, RATES } from '../../contract/common.js';
import { Problem } from '../../contract/problem-error.js';
import { sha256 } from '../../domain/engine/chance.js';
import { counted } from '../../domain/shared/phrases.js';
import type { App } from '../openapi/operation.js';
import { addressOf, tokenInUse } from './caller.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Null if there is no token, or the route ignores it. */
    tokenHash: string | null;
  }
  interface FastifyContextConfig {
    /** Whether a successful request issues a token, which counts against the `newTokens` rate. */
    issuesToken?: boolean;
    /** Whether a request with this validated body counts against the costly rates. Uploads always do. */
    isCostly?(body: unknown): boolean;
    /** Whether a request with this validated body asks for a mail to an address that the caller has chosen. */
    requestsMail?(body: unknown): boolean;
  }
}

/** The remote address of requests that the server injects on behalf of many users. No socket can have it. */
export const IN_PROCESS = 'in-process';

const WINDOWS = { minute: { ms: 60_000, label: 'a minute' }, hour: { ms: 3_600_000, label: 'an hour' } };
const MAX_TRACKED_KEYS = 20_000;

const isExempt = ({ routeOptions, socket }: FastifyRequest) =>
  routeOptions.config.rateLimit === false || socket.remoteAddress === IN_PROCESS;
const isUpload = ({ routeOptions }: FastifyRequest) => routeOptions.bodyLimit > LIMITS.bodyBytes;

function tokenHashOf(request: FastifyRequest): string | null {
  const token = tokenInUse(request);
  return token === null ? null : sha256(token);
}

const byToken = (request: FastifyRequest) => request.tokenHash ?? addressOf(request);
const byRouteAndAddress = (request: FastifyRequest) => `${request.routeOptions.url} ${addressOf(request)}`;

function byCaller(request: FastifyRequest): string {
  const subPlayerKey = request.tokenHash && request.headers['turnkeep-as'];
  return subPlayerKey ? sha256(`${request.tokenHash} ${subPlayerKey}`) : byToken(request);
}

function createLimiters(app: App, perMinute: number) {
  /** `subject` and `scope` are phrases for the error message: what is counted, and for whom. */
  function limiter(name: keyof typeof RATES, keyGenerator: typeof byToken, subject: string, scope: string) {
    const max = Math.max(1, Math.round(perMinute * RATES[name].times));
    const window = WINDOWS[RATES[name].per];
    const count = app.createRateLimit({ max, timeWindow: window.ms, keyGenerator });

    async function consume(request: FastifyRequest, reply: FastifyReply): Promise<void> {
      const usage = await count(request);
      // The headers report the caller's own limit, unless another one is exceeded.
      if (usage.isAllowed || !(usage.isExceeded || name === 'caller')) return;
      const { remaining, ttlInSeconds: wait } = usage;
      reply.headers({ 'x-ratelimit-limit': max, 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': wait });
      if (!usage.isExceeded) return;
      reply.header('retry-after', wait);
      const limit = `the limit is ${max} ${window.label} for ${scope}`;
      throw new Problem('rate-limited', `Too many ${subject}: ${limit}. Try again in ${counted(wait, 'second')}.`);
    }
    return { consume, refund: (request: FastifyRequest) => count(request, { refund: true }) };
  }

  const account = 'a player and its sub-players together';
  const costly = 'uploads and games that bots play out';
  return {
    caller: limiter('caller', byCaller, 'requests', 'each caller'),
    token: limiter('token', byToken, 'requests', account),
    costlyByCaller: limiter('costlyByCaller', byCaller, costly, 'each caller'),
    costlyByToken: limiter('costlyByToken', byToken, costly, account),
    refusedTokens: limiter('refusedTokens', addressOf, 'requests with a wrong token', 'each address'),
    untriedTokens: limiter('untriedTokens', addressOf, 'requests with an unknown token', 'each address'),
    newTokens: limiter('newTokens', byRouteAndAddress, 'new players or tokens', 'each address'),
    requestedMails: limiter('requestedMails', addressOf, 'confirmation and sign-in mails', 'each IP address'),
  };
}

type RequestError = FastifyError | Problem;

/** Counts a failed authentication. Returns the error to send: the given one, or `rate-limited`. */
export type AuthFailureLimiter = (
  error: RequestError,
  request: FastifyRequest,
  reply: FastifyReply,
) => Promise<RequestError>;

export async function registerRateLimits(app: App, perMinute: number): Promise<AuthFailureLimiter> {
  if (perMinute === 0) return async (error) => error;
  await app.register(rateLimit, { global: false, cache: MAX_TRACKED_KEYS });
  app.decorateRequest('tokenHash', null);
  const limiters = createLimiters(app, perMinute);
  const validTokens = new LRUCache<string, true>({ max: MAX_TRACKED_KEYS });
  const chargedForNewToken = new WeakSet<FastifyRequest>();

  // The caller's own limit is always checked first, so its rejected requests do not use up a shared limit.
  async function consumeCostly(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    await limiters.costlyByCaller.consume(request, reply);
    await limiters.costlyByToken.consume(request, reply);
  }

  app.addHook('onRequest', async (request, reply) => {
    if (isExempt(request)) return;
    request.tokenHash = tokenHashOf(request);
    await limiters.caller.consume(request, reply);
    if (request.tokenHash === null) return;
    await limiters[validTokens.get(request.tokenHash) ? 'token' : 'untriedTokens'].consume(request, reply);
    if (isUpload(request)) await consumeCostly(request, reply);
  });

  app.addHook('preHandler', async (request, reply) => {
    if (isExempt(request)) return;
    const { config } = request.routeOptions;
    if (config.isCostly?.(request.body)) await consumeCostly(request, reply);
    if (config.requestsMail?.(request.body)) await limiters.requestedMails.consume(request, reply);
    if (!config.issuesToken) return;
    chargedForNewToken.add(request);
    await limiters.newTokens.consume(request, reply);
  });

  app.addHook('onSend', async (request, reply) => {
    if (reply.statusCode < 400 && request.tokenHash) validTokens.set(request.tokenHash, true);
    if (reply.statusCode >= 400 && chargedForNewToken.delete(request)) await limiters.newTokens.refund(request);
  });

  // A token counts as wrong only after its lookup fails, so a valid token from the same address still gets through.
  return async (error, request, reply) => {
    const { tokenHash } = request;
    if (!tokenHash || !(error instanceof Problem) || error.body.code !== 'unauthenticated') return error;
    validTokens.delete(tokenHash);
    return limiters.refusedTokens.consume(request, reply).then(
      () => error,
      (rateLimited: Problem) => rateLimited,
    );
  };
}
