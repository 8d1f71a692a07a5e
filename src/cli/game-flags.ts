/** Reads the flags that say which game is played and how, with a usage error for each mistake. */

import { Problem } from '../contract/problem-error.js';
import type { Fault } from '../contract/problems.js';
import { coerceStrings } from '../contract/validation.js';
import { catalog, findRuleset } from '../domain/catalog.js';
import type { Rules } from '../domain/engine/kernel.js';
import type { Ruleset } from '../domain/engine/ruleset.js';
import { optionsFor } from '../domain/match/options.js';
import { UsageError } from './usage-error.js';

export const DEFAULT_SEATS = 2;

/** Reports each fault under its flag: `/seed` as `--seed`, and `/options/turnLimit` as `--option turnLimit`. */
export function throwOnFaults(faults: Fault[]): void {
  const flagOf = (pointer: string) => pointer.replace(/^\/options\//, '/option ').replace('/', '--');
  if (faults.length > 0)
    throw new UsageError(faults.map(({ pointer, detail }) => `${flagOf(pointer)} ${detail}.`).join(' '));
}

export function rulesetNamed(id: string | undefined): Ruleset {
  const ruleset = id === undefined ? catalog[0] : findRuleset(id.trim().toLowerCase());
  if (ruleset) return ruleset;
  throw new UsageError(`There is no game called ${id}. Try: ${catalog.map((known) => known.id).join(', ')}.`);
}

export function parseCount(flag: string, text: string, min: number, max: number): number {
  const count = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (count >= min && count <= max) return count;
  throw new UsageError(`${flag} must be a whole number from ${min} to ${max}.`);
}

/** The options that `--option` gave, checked against these rules. */
export function optionsFrom(rules: Rules, pairs: string[], seats: number): object {
  const schema = rules.ruleset.schemas.options;
  const entries = pairs.map((pair) => {
    const [, key, text = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined) throw new UsageError(`--option takes key=value, not ${pair}.`);
    const isList = (schema.properties[key] as { type?: string } | undefined)?.type === 'array';
    return [key, isList ? text.split(/[\s,]+/).filter(Boolean) : text];
  });

  const given = coerceStrings(schema, Object.fromEntries(entries));
  try {
    optionsFor(rules, given, seats);
  } catch (error) {
    if (error instanceof Problem) throwOnFaults(error.body.errors ?? []);
    throw error;
  }
  return given;
}
