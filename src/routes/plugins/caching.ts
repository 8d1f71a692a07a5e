/** Cache headers, conditional GETs and compression. An ETag hashes only what the caller is shown, so it cannot leak a secret. */
import { Readable } from 'node:stream';
import compress from '@fastify/compress';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sha256 } from '../../domain/engine/chance.js';
import { type App, isApiPath } from '../openapi/operation.js';

/** Not longer, because a later release may draw or describe the same thing differently. */
const WEEK_SECONDS = 7 * 86_400;
const NO_STORE = 'no-store';
/** A game's reply is below this, and is cheaper to compress at once than on the thread pool. */
const MAX_SYNC_COMPRESSION_BYTES = 32_768;

/** For what cannot change. Call it last, so that no error is cached. Only the caller's own cache may keep a `private` reply. */
export function allowCaching(reply: FastifyReply, scope: 'public' | 'private', seconds = WEEK_SECONDS): void {
  reply.header('cache-control', `${scope}, max-age=${seconds}`);
}

/** Sets the ETag of `content`, and the status 304 if the caller already has it. */
export function applyEtag(request: FastifyRequest, reply: FastifyReply, content: string): void {
  const etag = `"${sha256(content).slice(0, 32)}"`;
  reply.header('etag', etag).header('vary', 'Authorization, Turnkeep-As, accept-encoding');

  const cached = request.headers['if-none-match']?.split(',').map((tag) => tag.trim().replace(/^W\//, '')) ?? [];
  if (cached.includes(etag) || cached.includes('*')) reply.status(304);
}

function skipCompression({ headers }: FastifyRequest): void {
  headers['x-no-compression'] = 'true';
}

export async function registerCaching(app: App): Promise<void> {
  app.addHook('onRequest', (request, reply, done) => {
    if (isApiPath(request.url)) reply.header('cache-control', NO_STORE);
    // A 304 needs this too, and the plugin adds it only to what it compresses.
    if (request.method === 'GET' || request.method === 'HEAD') reply.header('vary', 'accept-encoding');
    // A HEAD keeps its Content-Length.
    if (request.method === 'HEAD') skipCompression(request);
    done();
  });

  app.addHook('onSend', async (request, reply, payload) => {
    if (!request.routeOptions.schema?.hasEtag || reply.statusCode >= 400) return payload;
    if (reply.getHeader('cache-control') === NO_STORE) reply.header('cache-control', 'private, no-cache');
    if (reply.statusCode === 200 && typeof payload === 'string') applyEtag(request, reply, payload);
    if (reply.statusCode !== 304) return payload;

    // A cache may copy a 304's headers onto its stored response, so they must not describe the empty body.
    // A stream is the only payload for which Fastify adds no Content-Length to either GET or HEAD.
    reply.removeHeader('content-type');
    skipCompression(request);
    return Readable.from([]);
  });

  // Event streams bypass it. A request is never decompressed, since the limits on bodies count the bytes that arrive.
  await app.register(compress, {
    encodings: ['gzip'],
    globalDecompression: false,
    syncThreshold: MAX_SYNC_COMPRESSION_BYTES,
  });
}
