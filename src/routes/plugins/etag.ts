/** Conditional GETs. The tag hashes what this caller is shown, so that it cannot move with a secret. */
import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sha256 } from '../../domain/engine/chance.js';

/** Tags the reply, and makes it a 304 if the caller has this content already. No shared cache may keep it. */
export function isUnchanged(request: FastifyRequest, reply: FastifyReply, content: string): boolean {
  const tag = `"${sha256(content).slice(0, 32)}"`;
  reply.header('etag', tag).header('cache-control', 'private, no-cache').header('vary', 'Authorization, Turnkeep-As');

  const known = request.headers['if-none-match']?.split(',').map((given) => given.trim().replace(/^W\//, '')) ?? [];
  if (!known.includes(tag) && !known.includes('*')) return false;
  reply.status(304);
  return true;
}

export async function tagReply(request: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<unknown> {
  if (!request.routeOptions.schema?.tagged) return payload;
  if (reply.statusCode === 200 && typeof payload === 'string') isUnchanged(request, reply, payload);
  if (reply.statusCode !== 304) return payload;

  // A cache may copy a 304's headers onto its stored response, so they must not describe the empty body.
  // A stream is the only payload for which Fastify adds no Content-Length to either GET or HEAD.
  reply.removeHeader('content-type');
  return Readable.from([]);
}
