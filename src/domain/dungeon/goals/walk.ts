/** Walking to a room, or to wherever a friend is by then. */
import type { Cell } from '../grid.js';
import { roomAt } from '../map.js';
import { stepsLeft } from '../party.js';
import { type MayAttack, NO_ATTACK } from './attacks.js';
import { type Actor, type Asked, type Decision, type GoalOf, stop } from './goal.js';
import { finish, followRoute } from './moves.js';
import { routesFrom } from './routes.js';

type WalkGoal = GoalOf<'walk' | 'meet'>;

/** Undefined if the friend has left the game. */
export function destinationOf(goal: WalkGoal, { observation }: Actor): Cell | undefined {
  return goal.type === 'walk' ? goal.to : (observation.world.party[goal.friend]?.cell ?? undefined);
}

export function walk(goal: WalkGoal, asked: Asked): Decision {
  const { observation, me, here, isLastStep, nameOf } = asked;
  const to = destinationOf(goal, asked);
  if (to === undefined) return stop(`${nameOf(goal.type === 'meet' ? goal.friend : me.seat)} has left the game.`);
  if (to === here) return finish(asked);
  if (!roomAt(observation.world, to)) return stop(`The room at ${to} is gone.`);
  const route = routesFrom(asked).get(to)?.cells;
  if (!route) return stop(`No connected rooms lead to ${to}.`);

  // It enters a destination that a foe reaches only if the next step takes over there, or a step is left to leave by.
  const hasStepToSpare = stepsLeft(observation, me) >= route.length;
  const atDestination: MayAttack = (_foe, cell) => cell === to;
  return followRoute(asked, route, !isLastStep || hasStepToSpare ? atDestination : NO_ATTACK);
}
