/** Starting and reading a roll against a trap or a foe. */
import type { Seat } from '../../engine/ruleset.js';
import { totalsOf } from '../foes.js';
import type { Frame, Roll } from '../state.js';
import type { RuleContext } from '../types.js';

export const isTrap = (roll: Roll): boolean => roll.foeDice.length === 0;
export const rollerOf = (roll: Roll): Seat => roll.dice[0]?.seat ?? 0;

export function beginRoll(context: RuleContext, roll: Roll): Frame {
  const rollers = roll.dice.map(({ seat }) => seat);
  context.emit({ type: 'dungeon.rolled', seat: rollerOf(roll), against: roll.against, ...totalsOf(roll), rollers });
  return { kind: 'roll', roll, passed: [] };
}
