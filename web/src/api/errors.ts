/** Interprets the errors that requests and forms throw. */
import { ProblemError, type Schemas } from '../../../src/library/client.js';
import { isRetryableStatus } from '../../../src/library/retrying-fetch.js';
import { formatTime, formatWait } from '../format.js';
import { describeFault, withLabels } from '../parts/field-faults.js';

const UTC_TIME = /(\d{4}-\d\d-\d\d) (\d\d:\d\d) UTC/g;

/** The server's own messages for these are for programmers. */
const MESSAGES: Partial<Record<Schemas['Problem']['code'], string>> = {
  'too-large': 'That is too long to send.',
  'idempotency-key-reused': 'That could not be sent. Try again.',
};

/** A fault that the page itself finds in a form's field. `pointer` is the field's. */
export class FieldError extends Error {
  constructor(
    readonly pointer: string,
    message: string,
  ) {
    super(message);
  }
}

const faultsOf = (error: unknown) => (isProblem(error, 'invalid-request') && error.problem.errors) || [];

/** The pointer of the field that an error is about, if any. */
export const pointerOf = (error: unknown): string | undefined =>
  error instanceof FieldError ? error.pointer : faultsOf(error)[0]?.pointer;

function wordingOf(error: Error): string {
  if (!(error instanceof ProblemError)) return error.message;
  if (faultsOf(error).length > 0) return faultsOf(error).map(describeFault).join(' ');
  if (error.problem.code === 'unauthenticated' && /\btoken\b/.test(error.message)) return 'You are not signed in.';
  return MESSAGES[error.problem.code] ?? error.message.replace(/^This token has\b/, 'You have');
}

/** A message for a player, with fields under their labels and times in the device's zone. */
export function errorMessage(error: unknown): string {
  // The API's problems and our own plain `Error`s have messages for people. The browser's errors do not.
  const isForPlayers = error instanceof ProblemError || (error instanceof Error && error.name === 'Error');
  if (!isForPlayers) return 'The server could not be reached. Try again.';
  return wordingOf(error).replace(UTC_TIME, (_, day, time) => formatTime(`${day}T${time}Z`));
}

/** Whether the server, or a proxy in front of it, rejected the request for a reason that a retry will not fix. */
export function isRejection(error: unknown): boolean {
  if (error instanceof ProblemError) return !isRetryableStatus(error.problem.status);
  return error instanceof Error && error.cause instanceof Response && !isRetryableStatus(error.cause.status);
}

export const isProblem = (error: unknown, ...codes: Schemas['Problem']['code'][]): error is ProblemError =>
  error instanceof ProblemError && codes.includes(error.problem.code);

/** For a request that is sent once because its rate limit can last hours. `subject` follows "Too many". */
export async function explainRateLimit<Result extends { response: Response }>(
  sent: Promise<Result>,
  subject: string,
): Promise<Result> {
  const result = await sent;
  if (result.response.status !== 429) return result;
  const seconds = Number(result.response.headers.get('retry-after'));
  throw new Error(`Too many ${subject}. Try again ${seconds > 0 ? `in about ${formatWait(seconds)}` : 'later'}.`);
}

/** For `catch`: names the subject of a fault, such as one at `/url`, where no field of the form has that pointer. */
export const withFieldNames =
  (names: Record<string, string>) =>
  (error: unknown): never => {
    const fault = faultsOf(error)[0];
    const name = fault && names[fault.pointer];
    throw name ? new Error(`${name} ${withLabels(fault.detail)}.`) : error;
  };
