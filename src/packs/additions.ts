/** Keeps a file that extends a built-in pack valid when a later release adds a field that conflicts with it. */
import { copyJson } from '../domain/engine/json.js';
import type { Addition } from '../domain/engine/pack-rules.js';
import type { Ruleset } from '../domain/engine/ruleset.js';
import type { Fields } from './schema.js';

export function builtInWithout({ pack }: Ruleset, additions: Addition[]): object {
  const copy: object = copyJson(pack);
  for (const [list, id, ...fields] of additions) {
    const entry = ((copy as Fields)[list] as Fields[]).find((candidate) => candidate.id === id);
    const holder = fields.slice(0, -1).reduce((value, field) => value?.[field] as Fields | undefined, entry);
    delete holder?.[fields.at(-1) ?? ''];
  }
  return copy;
}

/** The additions that a faulty extension is valid without. It is empty if the extension has a fault of its own. */
export function conflictingAdditions(ruleset: Ruleset, isValidOver: (base: object) => boolean): Addition[] {
  const isValidWithout = (additions: Addition[]) => isValidOver(builtInWithout(ruleset, additions));
  const all = ruleset.packRules.additions ?? [];
  if (all.length === 0 || !isValidWithout(all)) return [];
  let conflicting = all;
  for (const addition of all) {
    const others = conflicting.filter((other) => other !== addition);
    if (isValidWithout(others)) conflicting = others;
  }
  return conflicting;
}

export function leftOutText([, id, ...fields]: Addition): string {
  return `\`${id}\` does not inherit its built-in \`${fields.at(-1)}\`, which conflicts with this file.`;
}
