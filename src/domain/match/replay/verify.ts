/** Checks a record with nothing but the rules: its seed, every roll, shuffle and action, and every position. */
import { setImmediate as breathe } from 'node:timers/promises';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { Problem } from '../../../contract/problem-error.js';
import type { GameRecord } from '../../../contract/record.js';
import { checkPack, type Verdict } from '../../../packs/check.js';
import { invalidPack } from '../../../packs/problem.js';
import { findRuleset } from '../../catalog.js';
import { sha256 } from '../../engine/chance.js';
import { canonicalJson, copyJson } from '../../engine/json.js';
import type { Rules } from '../../engine/kernel.js';
import { builtInPackId, packIdOf } from '../../engine/pack-id.js';
import type { Ruleset, State } from '../../engine/ruleset.js';
import type { Snapshot } from '../../engine/snapshot.js';
import { upgradeState } from '../../engine/upgrade.js';
import { MOVES_PER_BREATH } from '../automatic-moves.js';
import { optionsFor } from '../options.js';
import { plausibleStart } from './fork-start.js';
import { replayOf } from './replay.js';
import { assertValidRecord } from './seat-check.js';

export interface Verified {
  record: GameRecord;
  rules: Rules;
  /** Null if the game never started. */
  match: Snapshot | null;
}

/** Says where a check failed. A made-up record can also make the rules throw, which is no fault of theirs. */
function at<Result>(place: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    const detail = error instanceof Problem ? error.body.detail : 'It is not something that the rules can read.';
    throw new Problem('invalid-record', `${place}: ${detail}`);
  }
}

const entry = (index: number, version: number) => `moves[${index}], at version ${version}`;

type PackCheck = (pack: unknown, ruleset: Ruleset) => Verdict | Promise<Verdict>;

function rulesetOf(record: GameRecord): Ruleset {
  const ruleset = findRuleset(record.ruleset);
  assertValidRecord(ruleset, 'The ruleset is not known.');
  assertValidRecord(packIdOf(ruleset.id, record.pack) === record.packId, 'The pack does not match its id.');
  const { min, max } = ruleset.seats;
  assertValidRecord(record.seatCount >= min && record.seatCount <= max, 'The game cannot have that many seats.');
  return ruleset;
}

/** No rule may run on a pack that has not been checked. */
async function rulesIn(record: GameRecord, check: PackCheck): Promise<Rules> {
  const ruleset = at('The set-up', () => rulesetOf(record));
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

/** The stored state before each entry, last entry first. It is one object, changed in place. */
function* statesBefore(record: GameRecord): Generator<{ index: number; state: unknown; format: number }> {
  let state = copyJson(record.state);
  for (const [index, { back, backFormat, version }] of [...record.moves.entries()].reverse()) {
    state = at(
      entry(index, version),
      () => jsonPatch.applyPatch(state, copyJson(back) as Operation[], true).newDocument,
    );
    yield { index, state, format: backFormat };
  }
}

function forkStartOf(record: GameRecord, rules: Rules): State {
  const { state, format = 0 } = [...statesBefore(record)].at(-1) ?? {};
  return plausibleStart(rules, state, format, record.seatCount);
}

/** Throws `invalid-pack` for the faults of its pack, or else `invalid-record` at the first fault. */
export async function verifyRecord(record: GameRecord, check: PackCheck = checkPack): Promise<Verified> {
  assertValidRecord(sha256(record.seed) === record.seedHash, 'The seed does not match the seed hash.');
  const rules = await rulesIn(record, check);
  const options = at('The set-up', () => optionsFor(rules, record.options, record.seatCount));
  const replay = replayOf({ ...record, options }, rules, () => forkStartOf(record, rules));
  const hashOf = (state: unknown) => sha256(canonicalJson(state));

  // The patch of an entry that begins the game is empty, so the first position also stands for the time before it.
  const hashesAfter: (string | undefined)[] = [];
  for (const [index, move] of record.moves.entries()) {
    at(entry(index, move.version), () => replay.step(move));
    hashesAfter.push(replay.match ? hashOf(replay.match.state) : undefined);
    if (index % MOVES_PER_BREATH === 0) await breathe();
  }
  replay.checkEnd();

  const first = hashesAfter.find((hash) => hash !== undefined) ?? hashOf(null);
  const expectState = (stored: unknown, format: number, hash = first) =>
    assertValidRecord(
      hashOf(stored && upgradeState(rules.ruleset, stored, format)) === hash,
      'It is not what the moves give.',
    );
  at('The last position', () => expectState(record.state, record.stateFormat, hashesAfter.at(-1)));
  for (const { index, state, format } of statesBefore(record)) {
    at(`The position before moves[${index}]`, () => expectState(state, format, hashesAfter[index - 1]));
    if (index % MOVES_PER_BREATH === 0) await breathe();
  }
  return { record, rules, match: replay.match };
}
