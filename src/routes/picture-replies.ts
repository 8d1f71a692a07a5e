/** What the routes that answer with a picture share. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { pngOf } from '../service/games/boards.js';
import { applyEtag } from './plugins/caching.js';

export const SVG = 'image/svg+xml; charset=utf-8';

/** Describes a response that is not JSON. */
export function mediaResponse(description: string, mediaType: string) {
  return { description, content: { [mediaType]: { schema: Type.Unsafe<string | Buffer>({ type: 'string' }) } } };
}

/** The body to return. The ETag comes from the SVG, so a 304 skips the costly conversion. */
export async function asPng(request: FastifyRequest, reply: FastifyReply, svg: string): Promise<string | Buffer> {
  applyEtag(request, reply, `png ${svg}`);
  if (reply.statusCode === 304) return '';
  const png = await pngOf(svg);
  reply.type('image/png');
  return png;
}
