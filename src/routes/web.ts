/** Serves the web table, which Vite builds from `web/`. */
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import { Problem } from '../contract/problem-error.js';
import type { App } from './openapi/operation.js';

/** The same folder from `src/routes` as from `dist/routes`. */
const BUILT = new URL('../../dist/web/', import.meta.url);
const config = { rateLimit: false as const };

export function webRoutes(app: App): void {
  app.register(async (scope) => {
    await scope.register(staticFiles, { root: fileURLToPath(BUILT), serve: false, suppressWarning: true });

    // Relative, like every address in the page, so that a proxy may put a prefix in front.
    for (const path of ['/', '/play']) scope.get(path, { config }, (_request, reply) => reply.redirect('play/'));

    scope.get('/play/', { config }, (_request, reply) => {
      if (!existsSync(new URL('index.html', BUILT)))
        throw new Problem('not-found', 'The web table is not built. Run `npm run build`.');
      return reply.header('cache-control', 'no-cache').sendFile('index.html', { cacheControl: false });
    });

    // An asset's name holds a hash of its content.
    scope.get<{ Params: { file: string } }>('/play/assets/:file', { config }, (request, reply) =>
      reply.sendFile(request.params.file, fileURLToPath(new URL('assets', BUILT)), { maxAge: '1y', immutable: true }),
    );
  });
}
