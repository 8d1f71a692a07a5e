/**
 * Load shedding: answers 503 to requests that could only be served late. It counts the work in flight instead of
 * measuring event loop delay, which also rises when another process on the machine is busy.
 */
import PQueue from 'p-queue';
import { Problem } from '../../contract/problem-error.js';
import type { Service } from '../../service/service.js';
import { type App, isApiPath } from '../openapi/operation.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The concurrency limit that an API route counts against, or false for none. Default: `requests`. */
    concurrencyLimit?: keyof typeof CONCURRENCY | false;
  }
}

interface QueueLimits {
  maxRunning: number;
  maxQueued: number;
  maxWaitMs: number;
}

export const CONCURRENCY = {
  requests: { maxRunning: 512 },
  /** Two leave half of Node.js's thread pool free, and keep SVG generation from saturating the event loop. */
  pictures: { maxRunning: 2, maxQueued: 256, maxWaitMs: 20_000 },
};

const OVERLOAD_DETAILS = {
  requests: 'The server is too busy. Nothing was changed; try again shortly.',
  pictures: 'Too many pictures are being drawn. Try again shortly, or use the text board.',
};

/** Runs a task, or rejects with the limiter's overload error without running it. */
type Limiter = (task: () => unknown) => Promise<unknown>;

/** Ordinary requests never wait, so a counter is enough, and a move does not pay for a queue. */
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

export function queueWhenFull({ maxRunning, maxQueued, maxWaitMs }: QueueLimits, overloaded: () => Error): Limiter {
  const queue = new PQueue({ concurrency: maxRunning });
  return async (task) => {
    if (queue.size >= maxQueued) throw overloaded();
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(overloaded()), maxWaitMs);
    const start = () => {
      clearTimeout(timer);
      return task();
    };
    return queue.add(start, { signal: waiting.signal });
  };
}

export function registerLoadShedding(app: App, { metrics }: Service): void {
  function overloaded(reason: keyof typeof CONCURRENCY): Problem {
    metrics.shed.inc({ reason });
    return new Problem('unavailable', OVERLOAD_DETAILS[reason]);
  }
  const limiters = {
    requests: rejectWhenFull(CONCURRENCY.requests, () => overloaded('requests')),
    pictures: queueWhenFull(CONCURRENCY.pictures, () => overloaded('pictures')),
  };

  // A request counts only while its handler runs: not during a slow upload, but still after its client disconnects.
  app.addHook('onRoute', (route) => {
    const limit = route.config?.concurrencyLimit ?? 'requests';
    if (limit === false || !isApiPath(route.url)) return;
    const { handler } = route;
    const limiter = limiters[limit];

    route.handler = function (request, reply) {
      return limiter(() => handler.call(this, request, reply));
    };
  });
}
