/** Reads a pack file for any command that takes one, and formats its faults like compiler errors. */
import { PACK_LIMITS, type PackFault } from '../../contract/packs.js';
import type { Rules } from '../../domain/engine/kernel.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import { counted } from '../../domain/shared/phrases.js';
import { checkPack, type Verdict } from '../../packs/check.js';
import { readFileBytes } from '../read-file.js';

export const nameOfFile = (file: string): string => (file === '-' ? '<stdin>' : file);

export async function checkPackFile(file: string, ruleset?: Ruleset): Promise<Verdict> {
  return checkPack(await readFileBytes(file, PACK_LIMITS.bytes), ruleset);
}

export function reportLines(file: string, { faults, faultCount, warnings }: Verdict): string[] {
  const lineOf =
    (label: string) =>
    ({ line = 1, detail, fix }: PackFault) =>
      `${nameOfFile(file)}:${line}: ${label}${detail} ${fix}`;
  const omitted = faultCount > faults.length ? [`… and ${faultCount - faults.length} more.`] : [];
  return [...faults.map(lineOf('')), ...omitted, ...warnings.map(lineOf('warning: '))];
}

export const faultSummary = (file: string, { faultCount }: Verdict): string =>
  `${nameOfFile(file)} has ${counted(faultCount, 'fault')}`;

/** The checked, complete pack in a file, or an error that lists its faults. */
export async function readPackFile(file: string, ruleset?: Ruleset): Promise<Rules> {
  const verdict = await checkPackFile(file, ruleset);
  if (verdict.rules) return verdict.rules;
  throw new Error([`${faultSummary(file, verdict)}:`, ...reportLines(file, { ...verdict, warnings: [] })].join('\n'));
}
