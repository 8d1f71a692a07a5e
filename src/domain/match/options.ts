/** The options that a game is played with. */
import { invalid } from '../../contract/problem-error.js';
import { checkerFor } from '../../contract/validation.js';
import type { Rules } from '../engine/kernel.js';

/** The options that were given, checked and filled out with the defaults. */
export function optionsFor({ ruleset, pack }: Rules, given: object | undefined, seats: number): object {
  const options = { ...ruleset.defaults, ...given };
  const faults = checkerFor(ruleset.schemas.options, '/options')(options);
  if (faults.length > 0) throw invalid(...faults);
  const fault = ruleset.checkOptions(options, seats, pack);
  if (fault) throw invalid({ pointer: `/options/${fault.option}`, detail: fault.detail });
  return options;
}
