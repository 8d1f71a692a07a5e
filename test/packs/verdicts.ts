/** Shortcuts for reading `checkPack`'s result. */

import { packIdOf } from '../../src/domain/engine/pack-id.js';
import { checkPack } from '../../src/packs/check.js';

const worded = ({ line, detail, fix }) => `${line ? `${line}: ` : ''}${detail} ${fix}`;

export const faultsOf = (written, ruleset?) => checkPack(written, ruleset).faults.map(worded);
export const warningsOf = (written) => checkPack(written).warnings.map(worded);

export function packOf(written) {
  const { rules, faults } = checkPack(written);
  if (!rules) throw new Error(faults.map(worded).join('\n'));
  return rules.pack;
}

export const idOf = (written, ruleset = 'escape') => packIdOf(ruleset, packOf(written));
