/** Effects that change a roll. They are played on an adventurer who has a die in it (D15, D19). */
import { innermost } from '../../shared/stack.js';
import { totalsOf } from '../foes.js';
import type { Roll } from '../state.js';
import type { Position, RuleContext } from '../types.js';
import { type Cast, type EffectRules, type Outcome, outcomeIf } from './outcomes.js';

type Die = Roll['dice'][number];

function changing(
  { stack }: Position,
  { subject }: Cast,
  applies: (roll: Roll, die: Die) => boolean,
  change: (roll: Roll, die: Die, context: RuleContext) => void,
): Outcome[] {
  const { roll } = innermost(stack, 'roll');
  const die = roll.dice.find(({ seat }) => seat === subject);
  if (!die) return [];
  return outcomeIf(applies(roll, die), (context) => {
    change(roll, die, context);
    const rollers = roll.dice.map(({ seat }) => seat);
    context.emit({ type: 'dungeon.roll-changed', ...totalsOf(roll), against: roll.against, rollers });
  });
}

export const addToRoll: EffectRules<'add-to-roll'> = (position, { amount }, cast) =>
  changing(
    position,
    cast,
    () => true,
    (roll) => {
      roll.bonus += amount;
    },
  );

export const setDie: EffectRules<'set-die'> = (position, { to }, cast) =>
  changing(
    position,
    cast,
    (_roll, die) => die.value !== to,
    (_roll, die) => {
      die.value = to;
    },
  );

export const reroll: EffectRules<'reroll'> = (position, { whose }, cast) =>
  changing(
    position,
    cast,
    ({ foeDice }) => whose === 'own' || foeDice.length > 0,
    ({ foeDice }, die, { chance, pack }) => {
      if (whose === 'own') die.value = chance.roll(pack.die);
      else foeDice[foeDice.indexOf(Math.max(...foeDice))] = chance.roll(pack.die);
    },
  );
