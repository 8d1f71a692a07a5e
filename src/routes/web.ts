/** Serves the web table, which Vite builds from `web/`. */
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import { Problem } from '../contract/problem-error.js';
import type { App } from './openapi/operation.js';

/** The same folder from `src/routes` as from `dist/routes`. */
const WEB_ROOT = new URL('../../dist/web/', import.meta.url);
const config = { rateLimit: false as const };

export function webRoutes(app: App): void {
  app.register(async (scope) => {
    await scope.register(staticFiles, { root: fileURLToPath(WEB_ROOT), serve: false, suppressWarning: true });

    // Relative, like every URL in the page, so that it works under any path prefix.
    for (const path of ['/', '/play']) scope.get(path, { config }, (_request, reply) => reply.redirect('play/'));

    scope.get('/play/', { config }, (_request, reply) => {
      if (!existsSync(new URL('index.html', WEB_ROOT)))
        throw new Problem('not-found', 'The web table is not built. Run `npm run build`.');
      return reply.header('cache-control', 'no-cache').sendFile('index.html', { cacheControl: false });
    });

    // These keep their names from one version to the next, so a browser must check them each time.
    for (const file of ['manifest.webmanifest', 'service-worker.js'])
      scope.get(`/play/${file}`, { config }, (_request, reply) =>
        reply.header('cache-control', 'no-cache').sendFile(file, { cacheControl: false }),
      );

    scope.get<{ Params: { file: string } }>('/play/icons/:file', { config }, (request, reply) =>
      reply.sendFile(request.params.file, fileURLToPath(new URL('icons', WEB_ROOT)), { maxAge: '1d' }),
    );

    // An asset's name includes a hash of its content, so it can be cached indefinitely.
    scope.get<{ Params: { file: string } }>('/play/assets/:file', { config }, (request, reply) =>
      reply.sendFile(request.params.file, fileURLToPath(new URL('assets', WEB_ROOT)), {
        maxAge: '1y',
        immutable: true,
      }),
    );
  });
}
