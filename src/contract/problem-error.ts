/** A refusal: thrown by a use case before anything is stored, and shown to the caller as it is. */

import { type Fault, type ProblemBody, type ProblemCode, problemBody } from './problems.js';

export class Problem extends Error {
  readonly body: ProblemBody;

  constructor(code: ProblemCode, detail: string, extras: Pick<ProblemBody, 'errors' | 'legal' | 'candidates'> = {}) {
    super(detail);
    this.body = { ...problemBody(code, detail), ...extras };
  }
}

/** A limit that a use case enforces, with the value for `Retry-After`. */
export class RateLimited extends Problem {
  constructor(
    detail: string,
    readonly retryAfterSeconds: number,
  ) {
    super('rate-limited', detail);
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
