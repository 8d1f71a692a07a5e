/** Routes for server-sent events. */
import { once } from 'node:events';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Events } from '../contract/events.js';
import { invalid } from '../contract/problem-error.js';
import { GameId, NoBody } from '../contract/requests.js';
import { GameUpdate, StreamQuery, Ticket } from '../contract/streams.js';
import type { Service } from '../service/service.js';
import { openGameStream } from '../service/streams/game-stream.js';
import { streamLimiter } from '../service/streams/limits.js';
import { openPlayerStream } from '../service/streams/player-stream.js';
import { type Message, pagesOf, type Stream } from '../service/streams/stream.js';
import { issueTicket, type Reader, readerOf } from '../service/streams/tickets.js';
import { type App, describeResponse } from './openapi/operation.js';
import { addressOf, callerOf, queueKeyOf } from './plugins/caller.js';

const RECONNECT_MS = 2000;
/** An empty comment, which clients ignore. */
const HEARTBEAT = ':\n\n';

const tags = ['Live'];
/** A stream is idle for most of its life, so it has its own limits and is never shed. */
const streamOptions = { exposeHeadRoute: false, config: { concurrencyLimit: false as const } };
const common = { tags, token: 'optional' as const, querystring: StreamQuery, resumable: true };

function streamResponse(data: object) {
  return {
    description: "The stream. The schema is that of each message's `data`.",
    content: { 'text/event-stream': { schema: data } },
  };
}

/** The header overrides the parameter, since a browser reconnects to the same URL and adds the header. */
function cursorOf({ headers }: FastifyRequest, { after }: StreamQuery): number | undefined {
  const id = headers['last-event-id'];
  if (!id) return after;
  if (!/^\d{1,9}$/.test(String(id))) throw invalid({ pointer: 'Last-Event-ID', detail: 'must be the id of a message' });
  return Number(id);
}

const formatMessages = (messages: Message[]) => messages.map(({ id, data }) => `id: ${id}\ndata: ${data}\n\n`).join('');

/** Writes with backpressure, and disconnects a client that stalls for `timeoutMs`. Returns false if the stream ended. */
async function write(response: ServerResponse, text: string, timeoutMs: number, end: AbortSignal): Promise<boolean> {
  if (response.write(text)) return true;
  const timer = setTimeout(() => response.destroy(), timeoutMs);
  await once(response, 'drain', { signal: end }).catch(() => {});
  clearTimeout(timer);
  return !end.aborted;
}

export function streamRoutes(app: App, service: Service): void {
  const openStreams = new Set<AbortController>();
  let closing = false;
  app.addHook('preClose', async () => {
    closing = true;
    for (const controller of openStreams) controller.abort();
  });

  const acquireSlot = streamLimiter();

  async function handleStream(
    request: FastifyRequest & { query: StreamQuery },
    reply: FastifyReply,
    openStream: (reader: Reader | null, after: number | undefined) => Promise<Stream>,
  ): Promise<void> {
    const after = cursorOf(request, request.query);
    const reader = await readerOf(service, callerOf(request), request.query.ticket);
    // Sent only if the stream limit is reached. A dead connection frees its slot at the next heartbeat.
    reply.header('retry-after', Math.ceil(service.heartbeatMs / 1000));
    const releaseSlot = acquireSlot(reader?.player ?? null, addressOf(request));
    reply.removeHeader('retry-after');
    try {
      await sendStream(reply, await openStream(reader, after));
    } finally {
      releaseSlot();
    }
  }

  async function sendStream(reply: FastifyReply, stream: Stream): Promise<void> {
    const response = reply.hijack().raw;
    const controller = new AbortController();
    openStreams.add(controller);
    response.once('close', () => controller.abort());
    if (closing || response.destroyed) controller.abort();

    response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    const start = stream.startsAfter === undefined ? '' : `event: ready\nid: ${stream.startsAfter}\ndata: {}\n`;
    response.write(`retry: ${RECONNECT_MS}\n${start}\n`);
    try {
      for await (const page of pagesOf(service, stream, queueKeyOf(reply.request), controller.signal)) {
        if (controller.signal.aborted) break;
        const isOpen = await write(response, formatMessages(page) || HEARTBEAT, service.heartbeatMs, controller.signal);
        if (!isOpen) break;
      }
    } catch (error) {
      reply.log.warn({ err: error, topic: stream.topic }, 'A stream ended with an error');
    }
    openStreams.delete(controller);
    controller.abort();
    // A stalled client would never read the end of the response.
    if (response.writableLength > 0) response.destroy();
    else response.end();
  }

  app.get('/v1/games/:id/stream', {
    ...streamOptions,
    schema: {
      ...common,
      operationId: 'streamGame',
      summary: "Stream a game's events",
      description:
        'Each message is an event as the caller may see it, with its `seq` as the id. ' +
        'Without a cursor, the stream starts at the first event.',
      params: GameId,
      errorCodes: ['not-found'],
      response: { 200: streamResponse(Events.items) },
    },
    handler: (request, reply) =>
      handleStream(request, reply, (reader, after) => openGameStream(service, reader, request.params.id, after)),
  });

  app.get('/v1/me/stream', {
    ...streamOptions,
    schema: {
      ...common,
      operationId: 'streamMyGames',
      summary: 'Stream updates to all games of the caller and its sub-players',
      description:
        'Needs a token or a ticket. Without a cursor, the stream sends only new updates, ' +
        'after a message named `ready` that carries the first id.',
      response: { 200: streamResponse(GameUpdate) },
    },
    handler: (request, reply) =>
      handleStream(request, reply, (reader, after) => openPlayerStream(service, reader, after)),
  });

  app.post('/v1/me/tickets', {
    schema: {
      operationId: 'createTicket',
      summary: 'Get a ticket that opens streams',
      description:
        "For a browser's `EventSource`, which cannot send headers. " +
        'A ticket is valid for five minutes, and only for streams.',
      tags,
      token: 'required',
      body: NoBody,
      response: { 201: describeResponse('The ticket.', Ticket) },
    },
    handler: async (request, reply) => reply.status(201).send(await issueTicket(service, callerOf(request))),
  });
}
