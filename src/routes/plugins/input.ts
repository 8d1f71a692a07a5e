/** Parses and checks what a request carries, before any use case sees it. */
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../../contract/common.js';
import { invalid } from '../../contract/problem-error.js';
import { checkerFor, fromText, pointerTo } from '../../contract/validation.js';
import { strictObject } from '../../domain/engine/schema.js';

/** `curl -d` calls JSON a form unless told otherwise. With no cookies, accepting that is safe. */
const JSON_TYPES = /^application\/([\w.-]+\+)?json\b|^application\/x-www-form-urlencoded\b/;
/** PostgreSQL stores neither. */
const UNSTORABLE = /\0|\p{Surrogate}/u;

const NO_PARAMETERS = strictObject({});

const utf8 = new TextDecoder('utf-8', { fatal: true });

function checkStorable(value: unknown, path: string[]): void {
  const refuse = (detail: string) => invalid({ pointer: path.reduce(pointerTo, ''), detail });
  if (typeof value === 'string' && UNSTORABLE.test(value)) throw refuse('must not contain NUL or a lone surrogate');
  if (typeof value !== 'object' || value === null) return;
  if (path.length === LIMITS.nesting) throw refuse(`is nested more than ${LIMITS.nesting} levels deep`);
  for (const [field, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    if (typeof item === 'object' || typeof item === 'string') checkStorable(item, [...path, String(field)]);
  }
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message : 'it is not UTF-8';
    throw invalid({ pointer: '', detail: `is not valid JSON: ${cause}` });
  }
}

export function readInput(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    '*',
    { parseAs: 'buffer' },
    async (request: { headers: { 'content-type'?: string | undefined } }, bytes: Buffer) => {
      if (bytes.length === 0) return undefined;
      if (!JSON_TYPES.test(request.headers['content-type']?.toLowerCase() ?? 'application/json')) {
        throw invalid({ pointer: 'Content-Type', detail: 'must be application/json' });
      }
      const body = parseJson(bytes);
      checkStorable(body, []);
      return body;
    },
  );

  // A misplaced parameter, such as `?prompt=`, must not be ignored in silence.
  app.addHook('onRoute', ({ url, schema }) => {
    if (schema && url.startsWith('/v1/')) schema.querystring ??= NO_PARAMETERS;
  });

  // No body is the same as an empty object.
  app.addHook('preValidation', async (request) => {
    if (request.body === undefined) request.body = {};
  });

  app.setValidatorCompiler(({ schema, httpPart }) => {
    const faultsOf = checkerFor(schema);
    return (sent) => {
      const value = httpPart === 'body' ? sent : fromText(schema, sent);
      const faults = faultsOf(value);
      return faults.length > 0 ? { error: invalid(...faults) } : { value };
    };
  });
}
