/** Exploring for a turn: the steady bot's play toward the boss, without the actions that a player would want a say in. */
import type { Action } from '../actions.js';
import { GOOD_ODDS } from '../bot/odds.js';
import { foesOver, isBoss } from '../foes.js';
import { beyond, type Cell } from '../grid.js';
import { connectedSides } from '../map.js';
import { stepsLeft } from '../party.js';
import { type MayAttack, mayEndIn, mayEnter, oddsAt } from './attacks.js';
import { type Actor, type Asked, act, type Decision, steadyChoice } from './goal.js';
import { abilityEffects, attackOneOf, isPlainUpgrade, stopBefore } from './moves.js';

/** It attacks a monster that it is likely enough to beat, unless a loss would be a knock-out. It never attacks the boss. */
export function mayAttackInPassing(actor: Actor): MayAttack {
  const { health, armor } = actor.me.stats;
  return (foe, cell) => !isBoss(foe) && health + armor > 1 && oddsAt(actor, foe, cell) >= GOOD_ODDS;
}

function isRoutine(asked: Asked, action: Action, mayAttack: MayAttack): boolean {
  switch (action.type) {
    case 'dungeon.draw':
    case 'dungeon.move':
    case 'dungeon.attack':
    case 'dungeon.end':
      return true;
    case 'dungeon.build':
      return action.side !== null;
    case 'dungeon.use':
      return (abilityEffects(asked, action) ?? []).every(({ kind }) =>
        kind === 'halt' ? mayEndIn(asked, asked.here, mayAttack) : kind !== 'damage' && kind !== 'burn-gear',
      );
    default:
      return isPlainUpgrade(asked, action);
  }
}

/** Whether the turn can end in `cell`, or within `steps` of it in a room that has not been `passed`. */
function leadsToStop(asked: Asked, cell: Cell, steps: number, mayAttack: MayAttack, passed: Cell[]): boolean {
  if (passed.includes(cell) || !mayEnter(asked, cell, mayAttack)) return false;
  if (mayEndIn(asked, cell, mayAttack)) return true;
  const sides = steps > 0 ? connectedSides(asked.observation, cell) : [];
  return sides.some((side) => leadsToStop(asked, beyond(cell, side), steps - 1, mayAttack, [...passed, cell]));
}

/** Plays toward the boss, and stops where that would take an attack that `mayAttack` does not allow. */
export function advance(asked: Asked, mayAttack: MayAttack): Decision {
  const { observation, me, here, legal } = asked;
  const choice = steadyChoice(
    asked,
    legal.filter((action) => isRoutine(asked, action, mayAttack)),
  );
  if (choice.type === 'dungeon.move') {
    const isSafe = leadsToStop(asked, choice.to, stepsLeft(observation, me) - 1, mayAttack, [here]);
    return isSafe ? act(choice) : stopBefore(asked, choice.to);
  }
  if (choice.type !== 'dungeon.attack') return act(choice);
  return attackOneOf(
    asked,
    foesOver(observation, here).filter((foe) => mayAttack(foe, here)),
  );
}

export const explore = (asked: Asked): Decision => advance(asked, mayAttackInPassing(asked));
