/** Generates the OpenAPI document from the route schemas. */
import swagger from '@fastify/swagger';
import type { FastifySchema, RouteOptions } from 'fastify';
import { HeaderKey } from '../../contract/common.js';
import { Notification } from '../../contract/hooks.js';
import { PROBLEMS, ProblemBody, type ProblemCode, problemBody } from '../../contract/problems.js';
import { distinct } from '../../domain/shared/deck.js';
import { version } from '../../version.js';
import { exampleReplies } from './examples.js';
import { nameSchemas } from './named-schemas.js';
import { type App, acceptsIdempotencyKey, isApiPath } from './operation.js';

const DESCRIPTION = `Turnkeep referees tabletop games. A client that knows no rules can play: show \`prompt.text\`,
offer \`legal\`, and post the choice back. Later releases may add fields, event types and error codes,
so ignore those that you do not know. Turnkeep is unofficial; each ruleset credits its designers.`;

const TAGS = [
  { name: 'Players', description: 'Tokens, names and the inbox.' },
  { name: 'Sessions', description: 'Signing in on another device, and signing out.' },
  { name: 'Rulesets', description: 'The games that can be played.' },
  { name: 'Packs', description: 'Custom cards, tiles and dice.' },
  { name: 'Games', description: 'Creating, joining and watching games.' },
  { name: 'Boards', description: 'A game as text or as a picture.' },
  { name: 'Acting', description: 'Moves, plans and standing orders.' },
  { name: 'Groups', description: 'Hosting, rematches and series.' },
  { name: 'Absence', description: 'Holidays and substitutes.' },
  { name: 'Record', description: 'Chat, recaps, undo, rewind, forks, export and import.' },
  { name: 'Live', description: 'Server-sent events.' },
  { name: 'Hooks', description: 'Notifications by webhook, email and push.' },
  { name: 'Mail', description: 'Confirming and unsubscribing an address, and replies by email.' },
  { name: 'Monitoring', description: 'Health checks and metrics, for operators.' },
];

const JSON_TYPE = 'application/json';
const YAML_TYPE = 'application/yaml';

const SECURITY: Record<string, Record<string, string[]>[]> = {
  required: [{ token: [] }],
  optional: [{ token: [] }, {}],
  none: [],
};

const HEADERS = {
  'Turnkeep-As': {
    ...HeaderKey,
    description: "Makes the request as this sub-player of the token's player. The sub-player is created on first use.",
  },
  'Idempotency-Key': {
    ...HeaderKey,
    description: 'A retry with the same key is not applied twice. Keys are kept for 48 hours.',
  },
  'Last-Event-ID': { type: 'string', description: 'The id of the last message received.' },
  'If-None-Match': { type: 'string', description: 'The ETag of an earlier response.' },
};

const WEBHOOKS = {
  notification: {
    post: {
      operationId: 'receiveNotification',
      summary: 'The request sent to a `standard` hook',
      tags: ['Hooks'],
      security: [],
      parameters: Object.entries({
        'webhook-id': 'The id of the delivery. It is the same on every attempt.',
        'webhook-timestamp': 'The time of this attempt, in Unix seconds.',
        'webhook-signature': "The Standard Webhooks signature, made with the hook's secret.",
      }).map(([name, description]) => ({
        name,
        description,
        in: 'header',
        required: true,
        schema: { type: 'string' },
      })),
      requestBody: { required: true, content: { [JSON_TYPE]: { schema: Notification } } },
      responses: { '2XX': { description: 'Delivered.' }, 410: { description: 'Disables the hook.' } },
    },
  },
};

function requestHeadersOf(schema: FastifySchema, method: RouteOptions['method']) {
  const { token, hasEtag, resumable } = schema;
  const used = {
    'Turnkeep-As': token !== 'none',
    'Idempotency-Key': token === 'none' ? schema.takesIdempotencyKey : acceptsIdempotencyKey(method, schema),
    'If-None-Match': hasEtag,
    'Last-Event-ID': resumable,
  };
  const names = (Object.keys(HEADERS) as (keyof typeof HEADERS)[]).filter((name) => used[name]);
  return Object.fromEntries(names.map((name) => [name, HEADERS[name]]));
}

function problemResponse(status: number, codes: ProblemCode[]) {
  const examples = Object.fromEntries(
    codes.map((code) => [code, { value: problemBody(code, PROBLEMS[code].example) }]),
  );
  const retryAfter = [429, 503].includes(status) && {
    headers: { 'Retry-After': { type: 'integer', description: 'Seconds to wait before retrying.' } },
  };
  return {
    description: codes.map((code) => `\`${code}\``).join(', '),
    content: { 'application/problem+json': { schema: ProblemBody, examples } },
    ...retryAfter,
  };
}

function problemResponses(codes: ProblemCode[]) {
  const withStatus = (status: number) => distinct(codes).filter((code) => PROBLEMS[code].status === status);
  const statuses = distinct(codes.map((code) => PROBLEMS[code].status));
  return Object.fromEntries(statuses.map((status) => [status, problemResponse(status, withStatus(status))]));
}

/** Adds what a route's declaration implies: its security, its headers and every error that it can return. */
function completeOperation(schema: FastifySchema, { method, url }: RouteOptions): FastifySchema {
  const { token = 'none', hasEtag } = schema;
  const headers = requestHeadersOf(schema, method);
  const codes = [...(schema.errorCodes ?? [])];
  if (isApiPath(url)) codes.push('invalid-request', 'too-large', 'rate-limited', 'internal', 'unavailable');
  if (token !== 'none') codes.push('unauthenticated', 'forbidden');
  if ('Idempotency-Key' in headers) codes.push('idempotency-key-reused');

  const notModified = hasEtag && { 304: { type: 'null', description: 'Not modified since the given ETag.' } };
  return {
    ...schema,
    security: SECURITY[token],
    headers: { type: 'object', properties: headers },
    ...(schema.acceptsYaml && { consumes: [JSON_TYPE, YAML_TYPE] }),
    ...(schema.rawBody && { consumes: [schema.rawBody], body: { type: 'string' } }),
    response: { ...(schema.response as object), ...notModified, ...problemResponses(codes) },
  };
}

interface RequestBody {
  required?: boolean;
  content: Record<string, { schema: Record<string, unknown> }>;
}

/** @fastify/swagger marks every body as required, and gives a YAML body the schema of the JSON one. */
function fixRequestBody(body: RequestBody): void {
  const json = body.content[JSON_TYPE];
  if (!json) return;
  const { 'x-optional': isOptional, ...schema } = json.schema;
  json.schema = schema;
  body.required = !isOptional;
  if (body.content[YAML_TYPE]) body.content[YAML_TYPE] = { schema: { type: 'string' } };
}

function fixRequestBodies(paths: object): void {
  for (const operations of Object.values(paths)) {
    for (const { requestBody } of Object.values<{ requestBody?: RequestBody }>(operations)) {
      if (requestBody) fixRequestBody(requestBody);
    }
  }
}

export async function registerOpenApi(app: App, publicUrl: string | null): Promise<void> {
  await app.register(swagger, {
    convertConstToEnum: false,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Turnkeep', version, description: DESCRIPTION, license: { name: 'MIT', identifier: 'MIT' } },
      servers: [{ url: publicUrl?.replace(/\/+$/, '') ?? '/' }],
      tags: TAGS,
      components: {
        securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'Issued by `POST /v1/players`.' } },
      },
    },
    transform: ({ schema, url, route }) => ({
      schema: schema?.operationId ? completeOperation(schema, route) : { hide: true },
      url,
    }),
    transformObject(generated) {
      if (!('openapiObject' in generated)) return generated.swaggerObject;
      const document = generated.openapiObject;
      fixRequestBodies(document.paths ?? {});
      const { paths, webhooks, schemas } = nameSchemas(document.paths ?? {}, WEBHOOKS, exampleReplies());
      return { ...document, paths, webhooks, components: { ...document.components, schemas } } as typeof document;
    },
  });
}
