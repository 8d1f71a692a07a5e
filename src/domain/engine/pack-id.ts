/** A pack's id is a hash of its content. */

import { sha256 } from './chance.js';
import { canonicalJson } from './json.js';
import { memoize } from './memoize.js';
import type { Ruleset } from './ruleset.js';

export function packIdOf(ruleset: string, pack: object): string {
  return sha256(canonicalJson({ ruleset, pack })).slice(0, 32);
}

export const builtInPackId = memoize(({ id, pack }: Ruleset) => packIdOf(id, pack));
