/** The log: JSON lines that carry ids, never secrets. Every line is cleaned as it is written, whoever logged it. */
import type { FastifyRequest } from 'fastify';
import { type DestinationStream, type Logger, pino } from 'pino';
import { logThrottle } from './log-throttle.js';

const HIDDEN = '[hidden]';
const MOST_CAUSES = 3;

const SECRET_FIELD = /token|invite|seed|secret|ticket|password|authorization|key$|url$|^(headers|body|state)$/i;
const ID_FIELD = /^id$|Ids?$/;
/** A token, a hook's secret, a ticket, a seed, or any address but a source file's and the server's own. */
const SECRET = /(tk|whsec)_\S+|\w{22}\.\d+\.\w+|[0-9a-f]{64}|(?<!^Server listening at )\b(?!file:)[a-z]+:\/\/\S+/g;
/** An invite looks like any id. The first letters are enough to find a row by. */
const ID = /(?<![A-Za-z0-9])([A-Za-z0-9]{4})[A-Za-z0-9]{18,}/g;
/** Where a database, a parser or a library starts to quote a value. The value can hold any closing mark. */
const QUOTATION = /(["`({[]|(?<!\w)').*/s;

/** These are quoted too, but are names from the schema. */
const SCHEMA_NAME = /\b(constraint|relation|column|table) "([a-z_]+)"/g;

const withoutSecrets = (text: string) => text.replace(SECRET, HIDDEN);

function cleaned(field: string, value: unknown): unknown {
  if (SECRET_FIELD.test(field)) return HIDDEN;
  if (typeof value !== 'string' || field === 'stack') return value;
  if (ID_FIELD.test(field) || field === 'type' || field === 'code') return withoutSecrets(value);
  return withoutSecrets(value.replace(SCHEMA_NAME, '$1 $2').replace(QUOTATION, '…')).replace(ID, '$1…');
}

/** A database error's other fields can quote the row that failed, and a stack begins with the message again. */
function errorFields(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack = '' } = error;
  const { code, syscall, meta } = error as NodeJS.ErrnoException & { meta?: { driverAdapterError?: unknown } };
  // Prisma keeps what the database said in a place of its own.
  const cause = meta?.driverAdapterError ?? error.cause;
  const frames = stack.replace(message, '').match(/^ +at .*$/gm);
  return {
    type: name,
    // A system call's message ends with the name that was dialled.
    message: syscall ? `${syscall} ${code}` : message.trim(),
    code,
    stack: frames?.join('\n'),
    cause: cause instanceof Error && depth < MOST_CAUSES ? errorFields(cause, depth + 1) : undefined,
  };
}

/** The route's pattern stands for the address, in which a client can put anything. */
function requestFields({ method, routeOptions, params, ip }: FastifyRequest): object {
  const { id } = (params ?? {}) as { id?: string };
  const about = id && /^[A-Za-z0-9]{22}$/.test(id) ? id : undefined;
  return { method, route: routeOptions?.url, about, remoteAddress: ip };
}

/** It writes to standard output unless told. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      serializers: { err: errorFields, req: requestFields },
      hooks: { logMethod: logThrottle(), streamWrite: (line) => `${JSON.stringify(JSON.parse(line), cleaned)}\n` },
    },
    destination,
  );
}
