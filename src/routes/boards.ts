/** Routes that draw a game. A picture is returned, not sent, so that a slow reader does not keep its place in the lane. */
import { Type } from 'typebox';
import { GameId, VersionQuery } from '../contract/requests.js';
import { altText, boardSvg } from '../render/picture.js';
import { pngOf, readScene, readTextBoard } from '../service/games/boards.js';
import type { Service } from '../service/service.js';
import type { App } from './openapi/operation.js';
import { callerOf } from './plugins/caller.js';
import { isUnchanged } from './plugins/etag.js';

const PLAIN_TEXT = 'text/plain; charset=utf-8';

function drawing(operationId: string, summary: string, description: string, mediaType: string) {
  return {
    operationId,
    summary,
    description,
    tags: ['Boards'],
    token: 'optional' as const,
    tagged: true,
    params: GameId,
    querystring: VersionQuery,
    refusals: ['not-found' as const],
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
    schema: drawing(
      'getTextBoard',
      'Draw the board as text',
      "At most 40 characters wide. With a seat's token it shows that seat's secrets.",
      'text/plain',
    ),
    async handler(request, reply) {
      const board = await readTextBoard(service, callerOf(request), request.params.id, request.query.version);
      return reply.type(PLAIN_TEXT).send(board);
    },
  });

  app.get('/v1/games/:id/board.svg', {
    config: { concurrencyLimit: 'pictures' },
    schema: drawing(
      'getSvgBoard',
      'Draw the board as SVG',
      'Its `desc` is the alt text. A shape with `data-spot` lies over each place that a legal action can name as its `spot`.',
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
    schema: drawing(
      'getPngBoard',
      'Draw the board as PNG',
      'The same picture as the SVG, for chat services.',
      'image/png',
    ),
    async handler(request, reply) {
      const svg = boardSvg(await readScene(service, callerOf(request), request.params.id, request.query.version));
      if (isUnchanged(request, reply, `png ${svg}`)) return '';
      const png = await pngOf(svg);
      reply.type('image/png');
      return png;
    },
  });

  app.get('/v1/games/:id/board.alt', {
    schema: drawing(
      'getAltText',
      'Describe the picture of the board',
      'Alt text, of at most 1,000 characters.',
      'text/plain',
    ),
    async handler(request, reply) {
      const scene = await readScene(service, callerOf(request), request.params.id, request.query.version);
      return reply.type(PLAIN_TEXT).send(altText(scene));
    },
  });
}
