/** Serves the OpenAPI document, and Swagger UI for browsing it. */
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyRequest } from 'fastify';
import type { App } from './openapi/operation.js';
import { allowCaching } from './plugins/caching.js';

/** Swagger UI's routes choose their relative URLs by how the request's URL ends, which a query string would hide. */
async function dropQueryString({ raw, url }: FastifyRequest): Promise<void> {
  raw.url = url.replace(/\?.*/, '');
}

export async function docsRoutes(app: App): Promise<void> {
  // Swagger UI's own files are over a megabyte, and change only with a release.
  app.addHook('onSend', async ({ url }, reply) => {
    if (url.startsWith('/docs/static/swagger-ui') && reply.statusCode < 400) allowCaching(reply, 'public');
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    // Relative asset URLs work under any path prefix.
    indexPrefix: '.',
    uiHooks: { onRequest: dropQueryString },
    theme: { title: 'Turnkeep API' },
    uiConfig: { defaultModelsExpandDepth: 0, layout: 'BaseLayout' },
  });

  app.get('/openapi.json', async () => app.swagger());
}
