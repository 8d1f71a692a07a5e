/** The rules that an exported record was played with: its ruleset, and the pack that it carries. */
import type { GameRecord } from '../contract/record.js';
import { findRuleset } from '../domain/catalog.js';
import type { Rules } from '../domain/engine/kernel.js';
import { builtInPackId, packIdOf } from '../domain/engine/pack-id.js';
import type { Ruleset } from '../domain/engine/ruleset.js';
import { assertValidRecord, checkAt } from '../domain/match/replay/assert.js';
import { checkPack, type Verdict } from './check.js';
import { invalidPack } from './problem.js';

type PackCheck = (pack: unknown, ruleset: Ruleset) => Verdict | Promise<Verdict>;

function rulesetOf(record: GameRecord): Ruleset {
  const ruleset = findRuleset(record.ruleset);
  assertValidRecord(ruleset, 'The ruleset is not known.');
  assertValidRecord(packIdOf(ruleset.id, record.pack) === record.packId, 'The pack does not match its id.');
  const { min, max } = ruleset.seats;
  assertValidRecord(record.seatCount >= min && record.seatCount <= max, 'The game cannot have that many seats.');
  return ruleset;
}

/** No rule may run on an unchecked pack. Throws `invalid-pack` for the pack's faults, or `invalid-record`. */
export async function rulesInRecord(record: GameRecord, check: PackCheck = checkPack): Promise<Rules> {
  const ruleset = checkAt('The set-up', () => rulesetOf(record));
  if (record.packId === builtInPackId(ruleset)) return { ruleset, pack: ruleset.pack };

  const verdict = await check(record.pack, ruleset);
  const { rules } = verdict;
  if (!rules) throw invalidPack(verdict);
  assertValidRecord(
    packIdOf(ruleset.id, rules.pack) === record.packId,
    'The set-up: The pack is not in the complete form that a server stores.',
  );
  return rules;
}
