/** Converts a pack's faults into the API's error response. */
import type { PackFault } from '../contract/packs.js';
import { Problem } from '../contract/problem-error.js';
import { counted } from '../domain/shared/phrases.js';
import type { Verdict } from './check.js';

const FAULTS_IN_DETAIL = 3;

export const inBody = (fault: PackFault): PackFault => ({ ...fault, pointer: `/pack${fault.pointer}` });

export function invalidPack({ faults, faultCount }: Verdict): Problem {
  const summaries = faults
    .slice(0, FAULTS_IN_DETAIL)
    .map(({ line, detail, fix }) => `${line ? `Line ${line}: ` : ''}${detail} ${fix}`);
  return new Problem('invalid-pack', [`The pack has ${counted(faultCount, 'fault')}.`, ...summaries].join(' '), {
    errors: faults.map(inBody),
  });
}
