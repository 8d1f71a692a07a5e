/**
 * Limits the rate of requests, in this instance's memory and with no query. Tokens and keys can be made up, so each
 * request also counts against something that cannot: a token that has worked here, or else an address.
 */
import rateLimit from '@fastify/rate-limit';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { LIMITS, RATES } from '../../contract/common.js';
import { Problem } from '../../contract/problem-error.js';
import type { NewGame, OrdersChange } from '../../contract/requests.js';
import { sha256 } from '../../domain/engine/chance.js';
import { counted } from '../../domain/shared/phrases.js';
import type { App } from '../openapi/operation.js';
import { addressOf, bearerToken } from './caller.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Null if there is no token, or the route ignores it. */
    tokenHash: string | null;
  }
}

/** The address of requests that the server makes to itself for many people. No socket can have it. */
export const IN_PROCESS = 'in-process';

const WINDOWS = { minute: { ms: 60_000, words: 'a minute' }, hour: { ms: 3_600_000, words: 'an hour' } };
/** How many callers each count remembers. */
const REMEMBERED = 20_000;

const operationOf = (request: FastifyRequest) => request.routeOptions.schema?.operationId ?? '';
const isExempt = ({ routeOptions, socket }: FastifyRequest) =>
  routeOptions.config.rateLimit === false || socket.remoteAddress === IN_PROCESS;
const makesToken = (request: FastifyRequest) => ['createPlayer', 'replaceToken'].includes(operationOf(request));
const takesLargeBody = ({ routeOptions }: FastifyRequest) => routeOptions.bodyLimit > LIMITS.bodyBytes;

/** Whether bots may play a whole game in answer to it. */
function setsBotsPlaying(request: FastifyRequest): boolean {
  const operation = operationOf(request);
  if (operation === 'createGame') return (request.body as NewGame).seats.every(({ kind }) => kind === 'bot');
  return operation === 'setOrders' && (request.body as OrdersChange).autopilot === true;
}

function tokenHashOf(request: FastifyRequest): string | null {
  const token = bearerToken(request);
  return token === null || (request.routeOptions.schema?.token ?? 'none') === 'none' ? null : sha256(token);
}

const byToken = (request: FastifyRequest) => request.tokenHash ?? addressOf(request);
const byOperation = (request: FastifyRequest) => `${operationOf(request)} ${addressOf(request)}`;

function byCaller(request: FastifyRequest): string {
  const key = request.tokenHash && request.headers['turnkeep-as'];
  return key ? sha256(`${request.tokenHash} ${key}`) : byToken(request);
}

function allowancesOf(app: App, perMinute: number) {
  function allowance(name: keyof typeof RATES, keyGenerator: typeof byToken, what: string, whose: string) {
    const max = Math.max(1, Math.round(perMinute * RATES[name].times));
    const window = WINDOWS[RATES[name].per];
    const count = app.createRateLimit({ max, timeWindow: window.ms, keyGenerator });

    async function spend(request: FastifyRequest, reply: FastifyReply): Promise<void> {
      const tally = await count(request);
      if (tally.isAllowed || !(tally.isExceeded || name === 'caller')) return;
      const { remaining, ttlInSeconds: wait } = tally;
      reply.headers({ 'x-ratelimit-limit': max, 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': wait });
      if (!tally.isExceeded) return;
      reply.header('retry-after', wait);
      const limit = `the limit is ${max} ${window.words} for ${whose}`;
      throw new Problem('rate-limited', `Too many ${what}: ${limit}. Try again in ${counted(wait, 'second')}.`);
    }
    return { spend, refund: (request: FastifyRequest) => count(request, { refund: true }) };
  }

  const together = 'a player and its sub-players together';
  const costly = 'uploads and games that bots play out';
  return {
    caller: allowance('caller', byCaller, 'requests', 'each caller'),
    token: allowance('token', byToken, 'requests', together),
    costlyByCaller: allowance('costlyByCaller', byCaller, costly, 'each caller'),
    costlyByToken: allowance('costlyByToken', byToken, costly, together),
    refusedTokens: allowance('refusedTokens', addressOf, 'requests with a wrong token', 'each address'),
    untriedTokens: allowance('untriedTokens', addressOf, 'requests with an unknown token', 'each address'),
    newTokens: allowance('newTokens', byOperation, 'new players or tokens', 'each address'),
  };
}

type Failure = FastifyError | Problem;
type Review = (error: Failure, request: FastifyRequest, reply: FastifyReply) => Promise<Failure>;

/** Gives a function for the error handler, which counts a wrong token and gives the error to answer with. */
export async function limitRate(app: App, perMinute: number): Promise<Review> {
  if (perMinute === 0) return async (error) => error;
  await app.register(rateLimit, { global: false, cache: REMEMBERED });
  app.decorateRequest('tokenHash', null);
  const allowances = allowancesOf(app, perMinute);
  const workingTokens = new LRUCache<string, true>({ max: REMEMBERED });
  const awaitingToken = new WeakSet<FastifyRequest>();

  // The caller's own allowance always comes first, so that what it is refused costs its neighbours nothing.
  async function spendCostly(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    await allowances.costlyByCaller.spend(request, reply);
    await allowances.costlyByToken.spend(request, reply);
  }

  app.addHook('onRequest', async (request, reply) => {
    if (isExempt(request)) return;
    request.tokenHash = tokenHashOf(request);
    await allowances.caller.spend(request, reply);
    if (request.tokenHash === null) return;
    await allowances[workingTokens.get(request.tokenHash) ? 'token' : 'untriedTokens'].spend(request, reply);
    if (takesLargeBody(request)) await spendCostly(request, reply);
  });

  app.addHook('preHandler', async (request, reply) => {
    if (isExempt(request)) return;
    if (setsBotsPlaying(request)) await spendCostly(request, reply);
    if (!makesToken(request)) return;
    awaitingToken.add(request);
    await allowances.newTokens.spend(request, reply);
  });

  app.addHook('onSend', async (request, reply) => {
    if (reply.statusCode < 400 && request.tokenHash) workingTokens.set(request.tokenHash, true);
    if (reply.statusCode >= 400 && awaitingToken.delete(request)) await allowances.newTokens.refund(request);
  });

  // A token is counted as wrong only once it is looked up, so a right one from the same address still gets through.
  return async (error, request, reply) => {
    const { tokenHash } = request;
    if (!tokenHash || !(error instanceof Problem) || error.body.code !== 'unauthenticated') return error;
    workingTokens.delete(tokenHash);
    return allowances.refusedTokens.spend(request, reply).then(
      () => error,
      (tooMany: Problem) => tooMany,
    );
  };
}
