/** How the checks on a record report a fault. */
import { Problem } from '../../../contract/problem-error.js';

export function assertValidRecord(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Problem('invalid-record', fault);
}

/** Prefixes any fault with its place in the record. A forged record can make the rules throw, which is also its fault. */
export function checkAt<Result>(place: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    const detail = error instanceof Problem ? error.body.detail : 'It is not something that the rules can read.';
    throw new Problem('invalid-record', `${place}: ${detail}`);
  }
}
