/** The log: JSON lines that carry ids, never secrets. Every line is redacted as it is written, whichever code logged it. */
import type { FastifyRequest } from 'fastify';
import { type DestinationStream, type Logger, pino } from 'pino';
import { logThrottle } from './log-throttle.js';

const HIDDEN = '[hidden]';
const MAX_CAUSES = 3;

const SECRET_FIELD = /token|invite|seed|secret|ticket|password|authorization|key$|url$|^(headers|body|state)$/i;
const ID_FIELD = /^id$|Ids?$/;
/** A token, a hook's secret, a ticket, a seed, or any URL except a source file's and the server's own. */
const SECRET = /(tk|whsec)_\S+|\w{22}\.\d+\.\w+|[0-9a-f]{64}|(?<!^Server listening at )\b(?!file:)[a-z]+:\/\/\S+/g;
/** An invite looks like any other id, so ids in text are shortened. Four characters are enough to find a row. */
const ID = /(?<![A-Za-z0-9])([A-Za-z0-9]{4})[A-Za-z0-9]{18,}/g;
/** Everything from where an error message starts to quote a value, since the value may contain the closing mark. */
const QUOTATION = /(["`({[]|(?<!\w)').*/s;

/** These are quoted too, but are names from the schema. */
const SCHEMA_NAME = /\b(constraint|relation|column|table) "([a-z_]+)"/g;

const withoutSecrets = (text: string) => text.replace(SECRET, HIDDEN);

function redacted(field: string, value: unknown): unknown {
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
  // Prisma puts the database's error in `meta`, not in `cause`.
  const cause = meta?.driverAdapterError ?? error.cause;
  const frames = stack.replace(message, '').match(/^ +at .*$/gm);
  return {
    type: name,
    // A system call's message ends with the host name or path, which may be a secret.
    message: syscall ? `${syscall} ${code}` : message.trim(),
    code,
    stack: frames?.join('\n'),
    cause: cause instanceof Error && depth < MAX_CAUSES ? errorFields(cause, depth + 1) : undefined,
  };
}

/** Logs the route's pattern instead of the URL, which can contain anything that a client sends. */
function requestFields({ method, routeOptions, params, ip }: FastifyRequest): object {
  const { id } = (params ?? {}) as { id?: string };
  const about = id && /^[A-Za-z0-9]{22}$/.test(id) ? id : undefined;
  return { method, route: routeOptions?.url, about, remoteAddress: ip };
}

/** Pino's own default destination is not used: if its file's disk is full, it retries forever and blocks the process. */
export function createLog(level: string, destination: DestinationStream = process.stdout): Logger {
  return pino(
    {
      level,
      serializers: { err: errorFields, req: requestFields },
      hooks: { logMethod: logThrottle(), streamWrite: (line) => `${JSON.stringify(JSON.parse(line), redacted)}\n` },
    },
    destination,
  );
}
