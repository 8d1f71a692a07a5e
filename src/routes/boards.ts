/**
 * Routes that render a game's board. The picture handlers return their body instead of calling `reply.send`, so that
 * a slow client does not hold one of the few picture slots.
 */
import { PictureQuery } from '../contract/pictures.js';
import type { ProblemCode } from '../contract/problems.js';
import { GameId, VersionQuery } from '../contract/requests.js';
import { altText, boardSvg, mapSvg } from '../render/picture.js';
import { readScene, readTextBoard } from '../service/games/boards.js';
import { readPreviewScene } from '../service/games/previews.js';
import type { Caller } from '../service/players/request-context.js';
import type { Service } from '../service/service.js';
import { boardLinkRoutes } from './board-links.js';
import type { App } from './openapi/operation.js';
import { asPng, mediaResponse, SVG } from './picture-replies.js';
import { allowCaching } from './plugins/caching.js';
import { callerOf } from './plugins/caller.js';

const PLAIN_TEXT = 'text/plain; charset=utf-8';
const PREVIEW_ERRORS: ProblemCode[] = [
  'not-seated',
  'not-started',
  'not-your-turn',
  'stale-prompt',
  'game-over',
  'illegal-action',
  'ambiguous-command',
];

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
    response: { 200: mediaResponse('The board.', mediaType) },
  };
}

function pictureSchema(...parts: Parameters<typeof boardSchema>) {
  const errorCodes: ProblemCode[] = ['not-found', ...PREVIEW_ERRORS];
  return { ...boardSchema(...parts), querystring: PictureQuery, errorCodes };
}

async function drawBoard(service: Service, caller: Caller, gameId: string, query: PictureQuery) {
  const { version, part, preview } = query;
  const draw = part === 'map' ? mapSvg : boardSvg;
  if (preview !== undefined)
    return { svg: draw(await readPreviewScene(service, caller, gameId, { preview, version })), isEarlier: false };
  const scene = await readScene(service, caller, gameId, version);
  return { svg: draw(scene), isEarlier: scene.isEarlier };
}

export function boardRoutes(app: App, service: Service): void {
  boardLinkRoutes(app, service);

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
    config: { concurrencyLimit: 'svg' },
    schema: pictureSchema(
      'getSvgBoard',
      'Render the board as SVG',
      'The `desc` element holds the alt text. Each place that a legal action can name as its `spot` ' +
        'is covered by a shape with that `data-spot` attribute. Each figure is a group with a `data-figure` id, and ' +
        'a preview is a group with `data-preview`. With `part=map`, every cell has a spot and keeps its coordinates ' +
        'for the whole game. The root then has `data-cell`, the size of a cell, and `data-focus`, the box where the ' +
        'action is, and no text is smaller than a quarter of a cell.',
      'image/svg+xml',
    ),
    async handler(request, reply) {
      const { svg, isEarlier } = await drawBoard(service, callerOf(request), request.params.id, request.query);
      if (isEarlier) allowCaching(reply, 'private');
      reply.type(SVG);
      return svg;
    },
  });

  app.get('/v1/games/:id/board.png', {
    config: { concurrencyLimit: 'png' },
    schema: pictureSchema(
      'getPngBoard',
      'Render the board as PNG',
      'The same picture as the SVG, for chat services.',
      'image/png',
    ),
    async handler(request, reply) {
      const { svg, isEarlier } = await drawBoard(service, callerOf(request), request.params.id, request.query);
      const png = await asPng(request, reply, svg);
      if (isEarlier) allowCaching(reply, 'private');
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
