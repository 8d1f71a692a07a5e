/** Support for a reverse proxy that serves the app under the path of `PUBLIC_URL`, and strips that prefix. */
import type { FastifyInstance, FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    /** What goes before an absolute path in the response, such as `/games`. Empty for a direct request. */
    readonly pathPrefix: string;
  }
}

const PROXY_HEADERS = ['x-forwarded-for', 'x-forwarded-host', 'forwarded'];

/** These headers need not be trusted: they only choose between the configured prefix and none. */
function isProxied({ headers }: FastifyRequest, publicHost: string): boolean {
  return headers.host === publicHost || PROXY_HEADERS.some((name) => name in headers);
}

export function registerPathPrefix(app: FastifyInstance, publicUrl: string | null): void {
  const url = publicUrl === null ? null : new URL(publicUrl);
  const prefix = url?.pathname.replace(/\/+$/, '');
  if (!url || !prefix) {
    app.decorateRequest('pathPrefix', '');
    return;
  }

  app.decorateRequest('pathPrefix', {
    getter() {
      return isProxied(this, url.host) ? prefix : '';
    },
  });
  app.addHook('onSend', async (request, reply) => {
    const location = reply.getHeader('location');
    if (typeof location === 'string' && location.startsWith('/'))
      reply.header('location', request.pathPrefix + location);
  });
}
