/** What the route files share: the app's type, and the parts of a schema that every operation has. */
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import type { FastifyBaseLogger, FastifyInstance, FastifyReply } from 'fastify';
import type { Game } from '../../contract/games.js';
import type { ProblemCode } from '../../contract/problems.js';

export type App = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, TypeBoxTypeProvider>;

declare module 'fastify' {
  interface FastifySchema {
    /** Whether the operation needs a token, can use one, or ignores it. */
    token?: 'required' | 'optional' | 'none';
    /** Its own refusals. Those that any request or token can bring are added for it. */
    refusals?: ProblemCode[];
    /** Whether the reply has an ETag. */
    tagged?: boolean;
    /** Whether it takes `Last-Event-ID`. */
    resumable?: boolean;
    /** Whether the body may also be a YAML file. */
    takesFile?: boolean;
  }
}

/** Monitoring routes, the docs and the web table are outside the versioned API. */
export const isApiPath = (path: string): boolean => path.startsWith('/v1/');

/** A reply's schema, with the sentence that the OpenAPI document gives for its status. */
export function replying<Schema extends object>(description: string, schema: Schema): Schema {
  return { ...schema, 'x-response-description': description };
}

export function sendNewGame<Reply extends Pick<FastifyReply, 'status'>>(reply: Reply, game: Game): Reply {
  reply.status(201).header('location', `/v1/games/${game.id}`).send(game);
  return reply;
}
