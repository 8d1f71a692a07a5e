/** The OpenAPI document, generated from the route schemas, and the pages that serve it. */
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyRequest, FastifySchema, RouteOptions } from 'fastify';
import { HeaderKey } from '../../contract/common.js';
import { Notification } from '../../contract/hooks.js';
import { PROBLEMS, ProblemBody, type ProblemCode, problemBody } from '../../contract/problems.js';
import { distinct } from '../../domain/shared/deck.js';
import { version } from '../../version.js';
import { exampleReplies } from './examples.js';
import { nameSchemas } from './named-schemas.js';
import type { App } from './operation.js';

const DESCRIPTION = `Turnkeep referees tabletop games. A client that knows no rules can play: show \`prompt.text\`,
offer \`legal\`, and post the choice back. Later releases may add fields, event types and error codes,
so ignore those that you do not know. Turnkeep is unofficial; each ruleset credits its designers.`;

const TAGS = [
  { name: 'Players', description: 'Tokens, names and the inbox.' },
  { name: 'Rulesets', description: 'The games that can be played.' },
  { name: 'Packs', description: 'Your own cards, tiles and dice.' },
  { name: 'Games', description: 'Making, joining and watching games.' },
  { name: 'Boards', description: 'A game as text or as a picture.' },
  { name: 'Acting', description: 'Moves and standing orders.' },
  { name: 'Absence', description: 'Holidays and substitutes.' },
  { name: 'Record', description: 'Table talk, recaps, going back, forks, export and import.' },
  { name: 'Live', description: 'Server-sent events.' },
  { name: 'Hooks', description: 'Notifications.' },
  { name: 'Monitoring', description: 'For whoever runs the server.' },
];

const YAML = 'application/yaml';

const SECURITY: Record<string, Record<string, string[]>[]> = {
  required: [{ token: [] }],
  optional: [{ token: [] }, {}],
  none: [],
};

const HEADERS = {
  'Turnkeep-As': {
    ...HeaderKey,
    description: "Makes the request as this sub-player of the token's player, created on first use.",
  },
  'Idempotency-Key': { ...HeaderKey, description: 'A repeat with the same key changes nothing. Kept for 48 hours.' },
  'Last-Event-ID': { type: 'string', description: 'The id of the last message received.' },
  'If-None-Match': { type: 'string', description: 'The ETag of an earlier reply.' },
};

const WEBHOOKS = {
  notification: {
    post: {
      operationId: 'receiveNotification',
      summary: 'What a `standard` hook is sent',
      tags: ['Hooks'],
      security: [],
      parameters: Object.entries({
        'webhook-id': 'The same on every attempt.',
        'webhook-timestamp': 'The time of this attempt, in Unix seconds.',
        'webhook-signature': "As Standard Webhooks defines it, made with the hook's secret.",
      }).map(([name, description]) => ({
        name,
        description,
        in: 'header',
        required: true,
        schema: { type: 'string' },
      })),
      requestBody: { required: true, content: { 'application/json': { schema: Notification } } },
      responses: { '2XX': { description: 'Delivered.' }, 410: { description: 'Switches the hook off.' } },
    },
  },
};

function headersOf({ token, tagged, resumable }: FastifySchema, method: RouteOptions['method']) {
  const used = {
    'Turnkeep-As': token !== 'none',
    'Idempotency-Key': token !== 'none' && method === 'POST',
    'If-None-Match': tagged,
    'Last-Event-ID': resumable,
  };
  const names = (Object.keys(HEADERS) as (keyof typeof HEADERS)[]).filter((name) => used[name]);
  return Object.fromEntries(names.map((name) => [name, HEADERS[name]]));
}

function problemResponses(codes: ProblemCode[]) {
  const statuses = distinct(codes.map((code) => PROBLEMS[code].status));
  return Object.fromEntries(
    statuses.map((status) => {
      const own = distinct(codes).filter((code) => PROBLEMS[code].status === status);
      const examples = Object.fromEntries(
        own.map((code) => [code, { value: problemBody(code, PROBLEMS[code].example) }]),
      );
      const retry = [429, 503].includes(status) && {
        headers: { 'Retry-After': { type: 'integer', description: 'Seconds to wait.' } },
      };
      const content = { 'application/problem+json': { schema: ProblemBody, examples } };
      return [status, { description: own.map((code) => `\`${code}\``).join(', '), content, ...retry }];
    }),
  );
}

/** Adds what follows from a route's shape: its security, its headers and every error that it can give. */
function documented(schema: FastifySchema, { method, url }: RouteOptions): FastifySchema {
  const { token = 'none', refusals = [], tagged } = schema;
  const headers = headersOf(schema, method);
  const implied: [boolean, ...ProblemCode[]][] = [
    [url.startsWith('/v1/'), 'invalid-request', 'too-large', 'rate-limited', 'internal', 'unavailable'],
    [token !== 'none', 'unauthenticated', 'forbidden'],
    ['Idempotency-Key' in headers, 'idempotency-key-reused'],
  ];
  const codes = [...refusals, ...implied.flatMap(([applies, ...theirs]) => (applies ? theirs : []))];
  const unchanged = tagged && { 304: { type: 'null', description: 'Unchanged since the given ETag.' } };
  return {
    ...schema,
    security: SECURITY[token],
    headers: { type: 'object', properties: headers },
    ...(schema.takesFile && { consumes: ['application/json', YAML] }),
    response: { ...(schema.response as object), ...unchanged, ...problemResponses(codes) },
  };
}

type Operations = Record<
  string,
  { requestBody?: { required?: boolean; content: Record<string, { schema: { title?: string; type?: string } }> } }
>;

/** The generator calls every body required, although some may be left out, and gives a file the schema of JSON. */
function correctBodies(paths: object): void {
  for (const { requestBody } of Object.values(paths).flatMap((operations: Operations) => Object.values(operations))) {
    const title = requestBody?.content['application/json']?.schema.title ?? '';
    if (requestBody) requestBody.required = !['NoBody', 'JoinRequest', 'UndoRequest', 'ForkRequest'].includes(title);
    if (requestBody?.content[YAML]) requestBody.content[YAML] = { schema: { type: 'string' } };
  }
}

/** Swagger UI's routes choose their relative URLs by how the request's URL ends, which a query string would hide. */
async function dropQueryString({ raw, url }: FastifyRequest): Promise<void> {
  raw.url = url.replace(/\?.*/, '');
}

export async function describeApi(app: App, publicUrl: string | null): Promise<void> {
  await app.register(swagger, {
    convertConstToEnum: false,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Turnkeep', version, description: DESCRIPTION, license: { name: 'MIT', identifier: 'MIT' } },
      servers: [{ url: publicUrl?.replace(/\/+$/, '') ?? '/' }],
      tags: TAGS,
      components: {
        securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'From `POST /v1/players`.' } },
      },
    },
    transform: ({ schema, url, route }) => ({
      schema: schema?.operationId ? documented(schema, route) : { hide: true },
      url,
    }),
    transformObject(generated) {
      if (!('openapiObject' in generated)) return generated.swaggerObject;
      const document = generated.openapiObject;
      correctBodies(document.paths ?? {});
      const { paths, webhooks, schemas } = nameSchemas(document.paths ?? {}, WEBHOOKS, exampleReplies());
      return { ...document, paths, webhooks, components: { ...document.components, schemas } } as typeof document;
    },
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
