/** Nothing proves where a fork's first position came from, so it is only checked for plausibility. */
import { checkerFor } from '../../../contract/validation.js';
import { automaticMove } from '../../engine/autoplay.js';
import { positionOf, promptsOf, type Rules } from '../../engine/kernel.js';
import type { State } from '../../engine/ruleset.js';
import { playMove, type Snapshot } from '../../engine/snapshot.js';
import { upgradeState } from '../../engine/upgrade.js';
import { assertValidRecord } from './assert.js';

/** No real position comes near these. They stop a forged one from making the rules run for too long. */
const LIMITS = { length: 50_000, number: 10_000 };
/** Enough to finish any action that was partly resolved. */
const TRIAL_MOVES = 100;
const UNREACHABLE = 'The position is not one that the game can reach.';

function checkPosition(rules: Rules, state: State, seats: number): void {
  const { ruleset } = rules;
  const position = positionOf(rules, state);
  const faults = [...ruleset.violations(position), ...checkerFor(ruleset.schemas.view)(ruleset.view(position, null))];
  assertValidRecord(faults.length === 0, UNREACHABLE);
  for (const { seat, text, offers } of promptsOf(rules, state))
    assertValidRecord(seat < seats && text(String) && offers.every(({ say }) => say(String).command), UNREACHABLE);
}

export function plausibleStart(rules: Rules, stored: unknown, format: number, seats: number): State {
  const json = JSON.stringify(stored, (_field, value) => {
    assertValidRecord(
      typeof value !== 'number' || Math.abs(value) <= LIMITS.number,
      'The position has a number out of range.',
    );
    return value;
  });
  assertValidRecord(json.length <= LIMITS.length, 'The position is too large.');
  const state = upgradeState(rules.ruleset, stored, format);
  assertValidRecord(state.outcome === null, UNREACHABLE);

  let snapshot: Snapshot = { state, version: 1, draws: 1, askedAt: [] };
  while (snapshot.version <= TRIAL_MOVES && !snapshot.state.outcome) {
    checkPosition(rules, snapshot.state, seats);
    const move = automaticMove(rules, snapshot, 'trial', () => ({ bot: 'random', reactions: 'auto' }));
    const played = move && playMove(rules, snapshot, 'trial', move.seat, move.action);
    assertValidRecord(played && 'snapshot' in played, UNREACHABLE);
    snapshot = played.snapshot;
  }
  return state;
}
