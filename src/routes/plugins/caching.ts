/** Cache headers and conditional GETs. An ETag hashes only what the caller is shown, so it cannot leak a secret. */
import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sha256 } from '../../domain/engine/chance.js';
import { type App, isApiPath } from '../openapi/operation.js';

/** Sets the ETag of `content`, and the status 304 if the caller already has it. Shared caches may not store it. */
export function applyEtag(request: FastifyRequest, reply: FastifyReply, content: string): void {
  const etag = `"${sha256(content).slice(0, 32)}"`;
  reply.header('etag', etag).header('cache-control', 'private, no-cache').header('vary', 'Authorization, Turnkeep-As');

  const cached = request.headers['if-none-match']?.split(',').map((tag) => tag.trim().replace(/^W\//, '')) ?? [];
  if (cached.includes(etag) || cached.includes('*')) reply.status(304);
}

export function registerCaching(app: App): void {
  app.addHook('onRequest', async (request, reply) => {
    if (isApiPath(request.url)) reply.header('cache-control', 'no-store');
  });

  app.addHook('onSend', async (request, reply, payload) => {
    if (!request.routeOptions.schema?.hasEtag) return payload;
    if (reply.statusCode === 200 && typeof payload === 'string') applyEtag(request, reply, payload);
    if (reply.statusCode !== 304) return payload;

    // A cache may copy a 304's headers onto its stored response, so they must not describe the empty body.
    // A stream is the only payload for which Fastify adds no Content-Length to either GET or HEAD.
    reply.removeHeader('content-type');
    return Readable.from([]);
  });
}
