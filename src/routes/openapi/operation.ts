/** What every route file uses to declare an operation. */
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import type { FastifyBaseLogger, FastifyInstance, FastifySchema } from 'fastify';
import type { ProblemCode } from '../../contract/problems.js';

export type App = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, TypeBoxTypeProvider>;

declare module 'fastify' {
  interface FastifySchema {
    /** Whether the operation needs a token, can use one, or ignores it. */
    token?: 'required' | 'optional' | 'none';
    /** Error codes specific to the operation. The document adds those that any request or token can cause. */
    errorCodes?: ProblemCode[];
    /** Whether the response has an ETag. */
    hasEtag?: boolean;
    /** Whether the operation accepts `Idempotency-Key` although it is not a POST, or needs no token. */
    takesIdempotencyKey?: boolean;
    /** Whether the operation accepts `Last-Event-ID`. */
    resumable?: boolean;
    /** Whether the body may also be a YAML file. */
    acceptsYaml?: boolean;
    /** The media type of a body that is not JSON, and reaches the handler as bytes. */
    rawBody?: string;
  }
}

export const acceptsIdempotencyKey = (method: unknown, schema: FastifySchema | undefined): boolean =>
  method === 'POST' || schema?.takesIdempotencyKey === true;

/** Monitoring routes, the docs and the web table are outside the versioned API. */
export const isApiPath = (path: string): boolean => path.startsWith('/v1/');

/** Attaches the description that the OpenAPI document gives for a response's status. */
export function describeResponse<Schema extends object>(description: string, schema: Schema): Schema {
  return { ...schema, 'x-response-description': description };
}
