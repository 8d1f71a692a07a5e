/** Routes for picture links, which a chat service can fetch without a token. */
import { Type } from 'typebox';
import { BOARD_LINK_DAYS, BoardLinks } from '../contract/pictures.js';
import { GameId, NoBody } from '../contract/requests.js';
import { strictObject } from '../domain/engine/schema.js';
import { boardSvg } from '../render/picture.js';
import { createBoardLinks, readLinkedScene } from '../service/games/board-links.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { asPng, mediaResponse, SVG } from './picture-replies.js';
import { allowCaching } from './plugins/caching.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Boards'];

function linkedSchema(operationId: string, summary: string, mediaType: string) {
  return {
    operationId,
    summary,
    description: 'The address comes from `POST /v1/games/{id}/board-links`. Once it has expired, it gives `not-found`.',
    tags,
    token: 'none' as const,
    hasEtag: true,
    params: strictObject({ code: Type.String({ description: 'The signed part of the link.' }) }),
    errorCodes: ['not-found' as const],
    response: { 200: mediaResponse('The board, as a spectator sees it.', mediaType) },
  };
}

export function boardLinkRoutes(app: App, service: Service): void {
  app.post('/v1/games/:id/board-links', {
    schema: {
      operationId: 'createBoardLinks',
      summary: 'Get links to the board picture that need no token',
      description:
        "For a chat service, which fetches pictures itself. The links show the spectator's picture of the current " +
        `version, even of a private game. They work for ${BOARD_LINK_DAYS} days, or until the game is hidden or deleted, and ` +
        "cannot be revoked. They contain the game's id.",
      tags,
      token: 'required',
      params: GameId,
      body: NoBody,
      errorCodes: ['not-found'],
      response: { 201: describeResponse('The links.', BoardLinks) },
    },
    async handler(request, reply) {
      return reply.status(201).send(await createBoardLinks(service, callerOf(request), request.params.id));
    },
  });

  app.get('/v1/board-links/:code/board.svg', {
    config: { concurrencyLimit: 'svg' },
    schema: linkedSchema('getLinkedSvgBoard', 'Fetch a linked board as SVG', 'image/svg+xml'),
    async handler(request, reply) {
      const { scene, cacheSeconds } = await readLinkedScene(service, request.params.code);
      const svg = boardSvg(scene);
      allowCaching(reply.type(SVG), 'private', cacheSeconds);
      return svg;
    },
  });

  app.get('/v1/board-links/:code/board.png', {
    config: { concurrencyLimit: 'png' },
    schema: linkedSchema('getLinkedPngBoard', 'Fetch a linked board as PNG', 'image/png'),
    async handler(request, reply) {
      const { scene, cacheSeconds } = await readLinkedScene(service, request.params.code);
      const png = await asPng(request, reply, boardSvg(scene));
      allowCaching(reply, 'private', cacheSeconds);
      return png;
    },
  });
}
