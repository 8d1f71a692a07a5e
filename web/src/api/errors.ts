/** Interprets the errors that requests and forms throw. */
import { ProblemError } from '../../../src/library/client.js';
import { isRetryableStatus } from '../../../src/library/retrying-fetch.js';

/** The API's problems and our own plain `Error`s have messages for players. The browser's errors do not. */
export function errorMessage(error: unknown): string {
  const isForPlayers = error instanceof ProblemError || (error instanceof Error && error.name === 'Error');
  return isForPlayers ? error.message : 'The server could not be reached. Try again.';
}

/** Whether the server, or a proxy in front of it, rejected the request for a reason that a retry will not fix. */
export function isRejection(error: unknown): boolean {
  if (error instanceof ProblemError) return !isRetryableStatus(error.problem.status);
  return error instanceof Error && error.cause instanceof Response && !isRetryableStatus(error.cause.status);
}
