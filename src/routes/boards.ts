/**
 * Routes that render a game's board. The picture handlers return their body instead of calling `reply.send`, so that
 * a slow client does not hold one of the few picture slots.
 */
import { Type } from 'typebox';
import { GameId, VersionQuery } from '../contract/requests.js';
import { altText, boardSvg } from '../render/picture.js';
import { pngOf, readScene, readTextBoard } from '../service/games/boards.js';
import type { Service } from '../service/service.js';
import type { App } from './openapi/operation.js';
import { applyEtag } from './plugins/caching.js';
import { callerOf } from './plugins/caller.js';

const PLAIN_TEXT = 'text/plain; charset=utf-8';

function boardSchema(operationId: string, summary: string, description: string, mediaType: string) {
  return {
    operationId,
    summary,
    description,
    tags: ['Boards'],
    token: 'optional' as const,
    hasEtag: true,
    params: GameId,
    querystring: VersionQuery,
    errorCodes: ['not-found' as const],
    response: {
      200: {
        description: 'The board.',
        content: { [mediaType]: { schema: Type.Unsafe<string | Buffer>({ type: 'string' }) } },
      },
    },
  };
}

export function boardRoutes(app: App, service: Service): void {
  app.get('/v1/games/:id/board.txt', {
    schema: boardSchema(
      'getTextBoard',
      'Render the board as text',
      "At most 40 characters wide. With a seat's token it includes that seat's hidden information.",
      'text/plain',
    ),
    async handler(request, reply) {
      const board = await readTextBoard(service, callerOf(request), request.params.id, request.query.version);
      return reply.type(PLAIN_TEXT).send(board);
    },
  });

  app.get('/v1/games/:id/board.svg', {
    config: { concurrencyLimit: 'pictures' },
    schema: boardSchema(
      'getSvgBoard',
      'Render the board as SVG',
      'The `desc` element holds the alt text. Each place that a legal action can name as its `spot` ' +
        'is covered by a shape with that `data-spot` attribute.',
      'image/svg+xml',
    ),
    async handler(request, reply) {
      const scene = await readScene(service, callerOf(request), request.params.id, request.query.version);
      const svg = boardSvg(scene);
      reply.type('image/svg+xml; charset=utf-8');
      return svg;
    },
  });

  app.get('/v1/games/:id/board.png', {
    config: { concurrencyLimit: 'pictures' },
    schema: boardSchema(
      'getPngBoard',
      'Render the board as PNG',
      'The same picture as the SVG, for chat services.',
      'image/png',
    ),
    async handler(request, reply) {
      const svg = boardSvg(await readScene(service, callerOf(request), request.params.id, request.query.version));
      // The ETag comes from the SVG, so a 304 skips the costly conversion.
      applyEtag(request, reply, `png ${svg}`);
      if (reply.statusCode === 304) return '';
      const png = await pngOf(svg);
      reply.type('image/png');
      return png;
    },
  });

  app.get('/v1/games/:id/board.alt', {
    schema: boardSchema('getAltText', 'Get alt text for the board picture', 'At most 1,000 characters.', 'text/plain'),
    async handler(request, reply) {
      const scene = await readScene(service, callerOf(request), request.params.id, request.query.version);
      return reply.type(PLAIN_TEXT).send(altText(scene));
    },
  });
}
