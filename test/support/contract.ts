/** Checks a reply against the committed OpenAPI document, with its objects closed so that a stray field fails. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

function strictly(field, value) {
  if (field === 'discriminator') return { propertyName: value.propertyName };
  if (field === 'examples') return undefined;
  return value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;
}

const document = JSON.parse(readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8'), strictly);
const ajv = addFormats(new Ajv2020({ strict: false, discriminator: true, inlineRefs: false })).addSchema(
  document,
  'api',
);

function operationAt(method, url) {
  const [path] = url.split('?');
  const template = Object.keys(document.paths).find((known) =>
    new RegExp(`^${known.replace(/{\w+}/g, '[^/]+')}$`).test(path),
  );
  return document.paths[template]?.[method.toLowerCase()];
}

function assertFits(schema, value) {
  const validate = ajv.getSchema(`api${schema.$ref}`);
  assert.ok(validate(value), `${ajv.errorsText(validate.errors)} in ${JSON.stringify(value).slice(0, 500)}`);
}

export function checkReply(method, url, reply) {
  const operation = operationAt(method, url);
  if (!operation) {
    if (reply.status >= 400) assertFits({ $ref: '#/components/schemas/Problem' }, reply.body);
    return;
  }
  const promised = operation.responses[reply.status];
  assert.ok(promised, `${method} ${url} gave ${reply.status}, which is not in the contract: ${reply.text}`);
  if (!promised.content) return;

  const schema = promised.content[reply.type]?.schema;
  assert.ok(schema, `${method} ${url} gave ${reply.type}, which is not in the contract`);
  if (schema.$ref && reply.type !== 'text/event-stream') assertFits(schema, reply.body);
  if (reply.status >= 400)
    assert.ok(promised.description.includes(`\`${reply.body.code}\``), `${reply.body.code} is not listed`);
}

export function checkNamed(title, value) {
  assertFits({ $ref: `#/components/schemas/${title}` }, value);
  return value;
}

const published = JSON.parse(readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8'));

/** Every operation of the document, with its method and the template of its path. */
export const operations = Object.entries(published.paths).flatMap(([template, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ method, template, ...operation })),
);

export const resolved = (schema) =>
  schema.$ref ? published.components.schemas[schema.$ref.split('/').at(-1)] : schema;
