/**
 * Sheds load that could only be served late. It counts work in flight rather than measuring the event loop's delay,
 * which also rises when a neighbour on the machine is busy.
 */
import type { RouteOptions } from 'fastify';
import { Problem } from '../../contract/problem-error.js';
import type { Service } from '../../service/service.js';
import type { App } from '../openapi/operation.js';
import { type LaneSize, openLane } from './lane.js';

export const LANES = {
  requests: { atOnce: 512, waiting: 0, waitMs: 0 },
  /** Two leave half of Node.js's worker threads free, and keep building SVG from filling the event loop. */
  pictures: { atOnce: 2, waiting: 256, waitMs: 20_000 },
} satisfies Record<string, LaneSize>;

const DETAILS = {
  requests: 'The server is too busy. Nothing was changed; try again shortly.',
  pictures: 'Too many pictures are being drawn. Try again shortly, or use the text board.',
};

/** Monitoring and static pages are never shed. Nor are streams, which are idle for most of their lives. */
function laneOf({ url, schema }: RouteOptions): keyof typeof LANES | undefined {
  if (!url.startsWith('/v1/') || schema?.resumable) return undefined;
  return /\.(png|svg)$/.test(url) ? 'pictures' : 'requests';
}

export async function shedOverload(app: App, { metrics }: Service): Promise<void> {
  const lanes = { requests: openLane(LANES.requests), pictures: openLane(LANES.pictures) };

  // A place is held for just as long as the handler runs: not for a slow upload, but still after its caller hangs up.
  app.addHook('onRoute', (route) => {
    const reason = laneOf(route);
    if (!reason) return;
    const { handler } = route;
    const lane = lanes[reason];

    route.handler = async function (request, reply) {
      if (!(await lane.enter())) {
        metrics.shed.inc({ reason });
        throw new Problem('unavailable', DETAILS[reason]);
      }
      try {
        return await handler.call(this, request, reply);
      } finally {
        lane.leave();
      }
    };
  });
}
