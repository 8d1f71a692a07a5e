/**
 * Shares the server between callers, and answers 503 to requests that could only be served late. It counts the work in
 * flight instead of measuring event loop delay, which also rises when another process on the machine is busy.
 */
import type { FastifyRequest } from 'fastify';
import PQueue from 'p-queue';
import { Problem } from '../../contract/problem-error.js';
import { CallerQueues, prioritizeAccepting, yieldToMoves } from '../../service/scheduler.js';
import type { Service } from '../../service/service.js';
import { type App, isApiPath } from '../openapi/operation.js';
import { queueKeyOf } from './caller.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The concurrency limit that an API route counts against, or false for none. Default: `reads` for a GET, else `requests`. */
    concurrencyLimit?: keyof typeof CONCURRENCY | false;
  }
}

interface QueueLimits {
  /** Each caller's requests beyond `maxRunning` wait behind its own, and behind nobody else's. */
  perCaller: { maxRunning: number; maxPending: number };
  maxRunning: number;
  maxPending: number;
  maxWaitMs: number;
}

/** SVG and PNG have a queue each, so that the cheap kind never waits for the costly one. */
const PICTURES = { perCaller: { maxRunning: 1, maxPending: 256 }, maxRunning: 2, maxPending: 1024, maxWaitMs: 20_000 };

export const CONCURRENCY = {
  requests: { maxRunning: 512 },
  /** A read also counts as one of `requests`, once it is running. Six is as many as a browser sends at once. */
  reads: { perCaller: { maxRunning: 6, maxPending: 512 }, maxRunning: Infinity, maxPending: 4096, maxWaitMs: 20_000 },
  svg: PICTURES,
  png: PICTURES,
};

const OVERLOAD_DETAILS = {
  requests: 'The server is too busy. Nothing was changed; try again shortly.',
  pictures: 'Too many pictures are being drawn. Try again shortly, or use the text board.',
};

/** Runs a task, or rejects with the limiter's overload error without running it. */
type Limiter = (task: () => unknown) => Promise<unknown>;

/** A write never waits, so a counter is enough, and a move does not pay for a queue. */
function rejectWhenFull({ maxRunning }: { maxRunning: number }, overloaded: () => Error): Limiter {
  let running = 0;
  return async (task) => {
    if (running >= maxRunning) throw overloaded();
    running += 1;
    try {
      return await task();
    } finally {
      running -= 1;
    }
  };
}

/** Callers take turns. A task that has waited behind its caller's others also lets moves go first. */
export function queueByCaller({ perCaller, maxRunning, maxPending, maxWaitMs }: QueueLimits, overloaded: () => Error) {
  const callers = new CallerQueues(perCaller.maxRunning);
  const shared = new PQueue({ concurrency: maxRunning });

  return async (caller: string, task: () => unknown): Promise<unknown> => {
    const ahead = callers.countOf(caller);
    if (ahead >= perCaller.maxPending || callers.total >= maxPending) throw overloaded();
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(overloaded()), maxWaitMs);
    const { signal } = waiting;
    const start = () => {
      clearTimeout(timer);
      return task();
    };
    const takeTurn = async () => {
      if (ahead >= perCaller.maxRunning) await yieldToMoves();
      return shared.add(start, { signal });
    };
    return callers.add(caller, takeTurn, signal);
  };
}

export function registerLoadShedding(app: App, { metrics }: Service): void {
  const overloaded = (reason: keyof typeof OVERLOAD_DETAILS) => () => {
    metrics.shed.inc({ reason });
    return new Problem('unavailable', OVERLOAD_DETAILS[reason]);
  };
  const requests = rejectWhenFull(CONCURRENCY.requests, overloaded('requests'));
  const reads = queueByCaller(CONCURRENCY.reads, overloaded('requests'));
  const svg = queueByCaller(CONCURRENCY.svg, overloaded('pictures'));
  const png = queueByCaller(CONCURRENCY.png, overloaded('pictures'));
  const limiters: Record<keyof typeof CONCURRENCY, (request: FastifyRequest, task: () => unknown) => Promise<unknown>> =
    {
      requests: (_request, task) => requests(task),
      reads: (request, task) => reads(queueKeyOf(request), () => requests(task)),
      svg: (request, task) => svg(queueKeyOf(request), task),
      png: (request, task) => png(queueKeyOf(request), task),
    };

  app.server.on('connection', prioritizeAccepting);

  // A request counts only while its handler runs: not during a slow upload, but still after its client disconnects.
  app.addHook('onRoute', (route) => {
    const isRead = route.method === 'GET' || route.method === 'HEAD';
    const limit = route.config?.concurrencyLimit ?? (isRead ? 'reads' : 'requests');
    if (limit === false || !isApiPath(route.url)) return;
    const { handler } = route;
    const limiter = limiters[limit];

    route.handler = function (request, reply) {
      return limiter(request, () => handler.call(this, request, reply));
    };
  });
}
