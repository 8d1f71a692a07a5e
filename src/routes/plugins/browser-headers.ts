/** CORS and security headers. */
import cors from '@fastify/cors';
import helmet from 'helmet';
import type { App } from '../openapi/operation.js';

/** Browsers may apply a lower limit of their own. */
const PREFLIGHT_MAX_AGE_SECONDS = 86_400;

export async function registerBrowserHeaders(app: App): Promise<void> {
  // Any origin may call the API: it uses tokens and no cookies, so a page can act only with a token it was given.
  await app.register(cors, {
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['ETag', 'Retry-After', 'Location', 'X-Request-Id', 'X-RateLimit-Remaining'],
    maxAge: PREFLIGHT_MAX_AGE_SECONDS,
    strictPreflight: false,
  });
  // Turnkeep often runs on plain HTTP on a home network, so enforcing HTTPS is left to a proxy.
  const addSecurityHeaders = helmet({
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
  });
  // @fastify/helmet would rebuild this middleware for each request.
  app.addHook('onRequest', (request, reply, done) => addSecurityHeaders(request.raw, reply.raw, () => done()));
}
