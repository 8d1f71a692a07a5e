/** Checks a record against the rules alone: its seed, every roll, shuffle and action, and every position. */
import jsonPatch, { type Operation } from 'fast-json-patch';
import type { GameRecord } from '../../../contract/record.js';
import { sha256 } from '../../engine/chance.js';
import { canonicalJson, copyJson } from '../../engine/json.js';
import type { Rules } from '../../engine/kernel.js';
import type { State } from '../../engine/ruleset.js';
import type { Snapshot } from '../../engine/snapshot.js';
import { upgradeState } from '../../engine/upgrade.js';
import { optionsFor } from '../options.js';
import { MOVES_PER_BATCH, type Task } from '../task.js';
import { assertValidRecord, checkAt } from './assert.js';
import { plausibleStart } from './fork-start.js';
import { replayOf } from './replay.js';

const placeOfEntry = (index: number, version: number) => `moves[${index}], at version ${version}`;
const hashOf = (state: unknown) => sha256(canonicalJson(state));

/** The stored state before each entry, last entry first. It is one object, modified in place. */
function* statesBefore(record: GameRecord): Generator<{ index: number; state: unknown; format: number }> {
  let state = copyJson(record.state);
  for (const [index, { back, backFormat, version }] of [...record.moves.entries()].reverse()) {
    const applyPatch = () => jsonPatch.applyPatch(state, copyJson(back) as Operation[], true).newDocument;
    state = checkAt(placeOfEntry(index, version), applyPatch);
    yield { index, state, format: backFormat };
  }
}

function forkStartOf(record: GameRecord, rules: Rules): State {
  const { state, format = 0 } = [...statesBefore(record)].at(-1) ?? {};
  return plausibleStart(rules, state, format, record.seatCount);
}

/** Checks that the last state, and each one that the reverse patches lead to, is the one that the replay reached. */
function* checkStates(record: GameRecord, rules: Rules, hashesAfter: (string | undefined)[]): Task<void> {
  // The entry that starts the game has an empty patch, so the first position also stands for the entries before it.
  const firstHash = hashesAfter.find((hash) => hash !== undefined) ?? hashOf(null);
  function checkState(stored: unknown, format: number, hash = firstHash): void {
    const state = stored && upgradeState(rules.ruleset, stored, format);
    assertValidRecord(hashOf(state) === hash, 'It is not what the moves give.');
  }

  checkAt('The last position', () => checkState(record.state, record.stateFormat, hashesAfter.at(-1)));
  for (const { index, state, format } of statesBefore(record)) {
    checkAt(`The position before moves[${index}]`, () => checkState(state, format, hashesAfter[index - 1]));
    if (index % MOVES_PER_BATCH === 0) yield;
  }
}

/** Returns the last snapshot, or null if the game never started. Throws `invalid-record` at the first fault. */
export function* verifyRecord(record: GameRecord, rules: Rules): Task<Snapshot | null> {
  assertValidRecord(sha256(record.seed) === record.seedHash, 'The seed does not match the seed hash.');
  const options = checkAt('The set-up', () => optionsFor(rules, record.options, record.seatCount));
  const replay = replayOf({ ...record, options }, rules, (rulesAtFork) => forkStartOf(record, rulesAtFork));

  const hashesAfter: (string | undefined)[] = [];
  for (const [index, move] of record.moves.entries()) {
    checkAt(placeOfEntry(index, move.version), () => replay.step(move));
    hashesAfter.push(replay.snapshot ? hashOf(replay.snapshot.state) : undefined);
    if (index % MOVES_PER_BATCH === 0) yield;
  }
  replay.checkEnd();
  yield* checkStates(record, rules, hashesAfter);
  return replay.snapshot;
}
