/** A refusal: thrown by a use case before anything is stored, and shown to the caller as it is. */

import { isUnavailable } from '../persistence/errors.js';
import { type Fault, type ProblemBody, type ProblemCode, problemBody } from './problems.js';

export class Problem extends Error {
  readonly body: ProblemBody;

  constructor(code: ProblemCode, detail: string, extras: Pick<ProblemBody, 'errors' | 'legal' | 'candidates'> = {}) {
    super(detail);
    this.body = { ...problemBody(code, detail), ...extras };
  }
}

export function invalid(...errors: Fault[]): Problem {
  const subject = (pointer: string) => (pointer === '' ? 'The body' : `\`${pointer.replace(/^\//, '')}\``);
  return new Problem(
    'invalid-request',
    errors.map(({ pointer, detail }) => `${subject(pointer)} ${detail}.`).join(' '),
    { errors },
  );
}

/** What the caller is told about an error that no use case meant to throw. */
export function unexpected(error: unknown): Problem {
  return isUnavailable(error)
    ? new Problem('unavailable', 'The database cannot be reached. Try again shortly, with the same Idempotency-Key.')
    : new Problem('internal', 'Turnkeep has a fault, and has logged it.');
}
