/** Routes for rulesets: the games that can be played. */
import { Type } from 'typebox';
import { RulesetInfo, RulesetList } from '../contract/games.js';
import { strictObject } from '../domain/engine/schema.js';
import { rulesetInfo, rulesetInfos } from '../service/games/rules.js';
import { type App, describeResponse } from './openapi/operation.js';

const tags = ['Rulesets'];

export function rulesetRoutes(app: App): void {
  app.get('/v1/rulesets', {
    schema: {
      operationId: 'listRulesets',
      summary: 'List the rulesets',
      tags,
      token: 'none',
      response: { 200: describeResponse('Every ruleset.', RulesetList) },
    },
    handler: async () => ({ rulesets: rulesetInfos }),
  });

  app.get('/v1/rulesets/:id', {
    schema: {
      operationId: 'getRuleset',
      summary: 'Read a ruleset, with its options and cards',
      tags,
      token: 'none',
      params: strictObject({ id: Type.String({ examples: ['escape'] }) }),
      errorCodes: ['not-found'],
      response: { 200: describeResponse('The ruleset.', RulesetInfo) },
    },
    handler: async (request) => rulesetInfo(request.params.id),
  });
}
