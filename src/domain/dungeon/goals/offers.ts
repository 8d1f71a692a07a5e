/** The goals that a seat can choose from a menu or on the board. */
import type { GoalOffer } from '../../engine/goals.js';
import { type Foe, foesOf, isBoss } from '../foes.js';
import { gridDistance } from '../grid.js';
import { standing } from '../party.js';
import { routeToFight } from './fight.js';
import { type Actor, type Context, type DungeonGoal, type GoalOf, hasChosenAdventurer, isSettingUp } from './goal.js';
import { describe, survey } from './wording.js';

const MAX_FIGHTS_IN_MENU = 12;

/** With no level given, a fight stops at 1 health. An adventurer who is there already fights on. */
export function fightGoal({ me }: Actor, foe: Foe, untilHealth = Math.min(1, me.stats.health - 1)): GoalOf<'fight'> {
  return { type: 'fight', foe: foe.id, untilHealth };
}

export function offers(context: Context): GoalOffer[] {
  const actor = survey(context);
  const offer = (group: string, goal: DungeonGoal, isBoardOnly = false): GoalOffer => ({
    ...describe(goal, context, actor),
    group,
    ...(isBoardOnly && { boardOnly: true }),
  });
  const always = [offer('Explore or rest', { type: 'explore' }), offer('Explore or rest', { type: 'rest' })];
  if (!actor) return isSettingUp(context) && hasChosenAdventurer(context) ? always : [];

  const { observation, here, routes } = actor;
  const fights = foesOf(observation)
    .filter((foe) => isBoss(foe) || routeToFight(actor, foe, routes))
    .toSorted((left, right) => gridDistance(here, left.cell) - gridDistance(here, right.cell))
    .map((foe, index) => offer('Fight', fightGoal(actor, foe), index >= MAX_FIGHTS_IN_MENU));
  const rooms = [...routes.keys()].filter((cell) => cell !== here);
  const friends = standing(observation.world).filter(({ cell }) => cell !== null && rooms.includes(cell));
  return [
    ...always,
    ...fights,
    ...friends.map(({ seat }) => offer('Walk', { type: 'meet', friend: seat })),
    ...rooms.map((to) => offer('Walk', { type: 'walk', to }, true)),
  ];
}
