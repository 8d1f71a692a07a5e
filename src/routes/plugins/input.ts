/** Parses and validates a request's body and parameters before any use case sees them. */
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../../contract/common.js';
import { invalid } from '../../contract/problem-error.js';
import { checkerFor, coerceStrings, pointerTo } from '../../contract/validation.js';
import { strictObject } from '../../domain/engine/schema.js';
import { isApiPath } from '../openapi/operation.js';

/** `curl -d` labels any body as a form by default. Accepting that is safe, because the API uses no cookies. */
const JSON_TYPES = /^application\/([\w.-]+\+)?json\b|^application\/x-www-form-urlencoded\b/;
/** PostgreSQL cannot store NUL or a lone surrogate. */
const UNSTORABLE = /\0|\p{Surrogate}/u;

const NO_PARAMETERS = strictObject({});

const utf8 = new TextDecoder('utf-8', { fatal: true });

function assertStorable(value: unknown, path: string[]): void {
  const invalidHere = (detail: string) => invalid({ pointer: path.reduce(pointerTo, ''), detail });
  if (typeof value === 'string' && UNSTORABLE.test(value))
    throw invalidHere('must not contain NUL or a lone surrogate');
  if (typeof value !== 'object' || value === null) return;
  if (path.length === LIMITS.nesting) throw invalidHere(`is nested more than ${LIMITS.nesting} levels deep`);
  for (const [field, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    if (typeof item === 'object' || typeof item === 'string') assertStorable(item, [...path, String(field)]);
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

export function registerInputValidation(app: FastifyInstance): void {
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
      assertStorable(body, []);
      return body;
    },
  );

  // A misplaced parameter, such as `?prompt=`, is rejected instead of being silently ignored.
  app.addHook('onRoute', ({ url, schema }) => {
    if (schema && isApiPath(url)) schema.querystring ??= NO_PARAMETERS;
  });

  // A missing body is treated as an empty object.
  app.addHook('preValidation', (request, _reply, done) => {
    if (request.body === undefined) request.body = {};
    done();
  });

  app.setValidatorCompiler(({ schema, httpPart }) => {
    const validate = checkerFor(schema);
    return (input) => {
      const value = httpPart === 'body' ? input : coerceStrings(schema, input);
      const faults = validate(value);
      return faults.length > 0 ? { error: invalid(...faults) } : { value };
    };
  });
}
