/** Runs on a thread of its own: one check of a pack for each task. */
import { findRuleset } from '../domain/catalog.js';
import type { Types } from '../domain/engine/ruleset.js';
import { checkPack, type Verdict } from '../packs/check.js';

export interface Submission {
  written: unknown;
  rulesetId: string | undefined;
}

/** A ruleset holds functions, so it crosses between threads as its id. */
export type Report = Omit<Verdict, 'rules'> & { sound?: { rulesetId: string; pack: Types['pack'] } };

export default function check({ written, rulesetId }: Submission): Report {
  const { rules, ...rest } = checkPack(written, findRuleset(rulesetId ?? ''));
  return { ...rest, ...(rules && { sound: { rulesetId: rules.ruleset.id, pack: rules.pack } }) };
}
