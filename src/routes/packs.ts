/** Routes for custom packs. */
import type { FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { NewPack, PACK_LIMITS, PackInfo, PackReceipt } from '../contract/packs.js';
import { strictObject } from '../domain/engine/schema.js';
import { editorSchema } from '../packs/editor-schema.js';
import { drawCard } from '../service/games/card-pictures.js';
import { readPack, storePack } from '../service/games/packs.js';
import { rulesetNamed } from '../service/games/rules.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';
import { mediaResponse, SVG } from './picture-replies.js';
import { allowCaching } from './plugins/caching.js';
import { callerOf } from './plugins/caller.js';

const tags = ['Packs'];
const PackId = Type.String({ description: "A game's `pack`, or a ruleset's `packId`." });
const YAML_TYPES = ['application/yaml', 'application/x-yaml', 'text/yaml', 'text/x-yaml', 'text/plain'];

function uploadRoute(app: App, service: Service): void {
  app.addContentTypeParser(YAML_TYPES, { parseAs: 'buffer' }, async (_request: FastifyRequest, pack: Buffer) => ({
    pack,
  }));

  app.post('/v1/packs', {
    bodyLimit: PACK_LIMITS.bytes,
    schema: {
      operationId: 'createPack',
      summary: 'Validate and store a pack',
      description:
        'The body can also be the pack file itself, sent as `application/yaml`. Packs are immutable, and the same ' +
        'contents always get the same id. `invalid-pack` lists each error in `errors`, with a suggested fix.',
      tags,
      token: 'required',
      acceptsYaml: true,
      querystring: strictObject({ ruleset: NewPack.properties.ruleset }),
      body: NewPack,
      errorCodes: ['invalid-pack'],
      response: { 201: describeResponse('The id of the pack.', PackReceipt) },
    },
    async handler(request, reply) {
      const receipt = await storePack(service, callerOf(request), { ...request.query, ...request.body });
      return reply.status(201).header('location', `/v1/packs/${receipt.id}`).send(receipt);
    },
  });
}

export function packRoutes(app: App, service: Service): void {
  // Encapsulated, so that no other route accepts YAML.
  app.register(async (scope: App) => uploadRoute(scope, service));

  app.get('/v1/packs/:id', {
    schema: {
      operationId: 'getPack',
      summary: 'Read a pack, with the text of every card',
      tags,
      token: 'none',
      params: strictObject({ id: PackId }),
      errorCodes: ['not-found'],
      response: { 200: describeResponse('The complete pack.', PackInfo) },
    },
    async handler(request, reply) {
      const pack = await readPack(service, request.params.id);
      allowCaching(reply, 'public');
      return pack;
    },
  });

  app.get('/v1/packs/:id/cards/:card/picture.svg', {
    schema: {
      operationId: 'getCardPicture',
      summary: 'Render a card as a small square picture',
      description: 'It is legible at about 72 pixels, and may be cached for a week.',
      tags,
      token: 'none',
      params: strictObject({
        id: PackId,
        card: Type.String({ description: "An `id` in the pack's `cards`." }),
      }),
      errorCodes: ['not-found'],
      response: { 200: mediaResponse('The picture.', 'image/svg+xml') },
    },
    async handler(request, reply) {
      const svg = await drawCard(service, request.params.id, request.params.card);
      allowCaching(reply.type(SVG), 'public');
      return svg;
    },
  });

  app.get('/v1/rulesets/:id/pack-schema', {
    schema: {
      operationId: 'getPackSchema',
      summary: 'Get the JSON Schema of a pack file, for an editor',
      tags,
      token: 'none',
      params: strictObject({ id: Type.String({ examples: ['escape'] }) }),
      errorCodes: ['not-found'],
      response: {
        200: describeResponse(
          'A JSON Schema, draft 7.',
          Type.Unsafe<object>({ type: 'object', additionalProperties: true }),
        ),
      },
    },
    handler: async (request) => editorSchema(rulesetNamed(request.params.id)),
  });
}
