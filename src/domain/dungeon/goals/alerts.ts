/** What a player would want to see before their plan goes on. */
import type { Alert, ObservedMove } from '../../engine/goals.js';
import { observe } from '../bot/plan.js';
import { foesOver } from '../foes.js';
import { foeName, itemName } from '../pack/lookup.js';
import type { Dungeon } from '../types.js';
import { levelReached } from './fight.js';
import type { DungeonGoal, GoalOf } from './goal.js';

type Move = ObservedMove<Dungeon, DungeonGoal>;

/** The fight that the seat is in: on its own turn, or while it stands in the foe's area between two turns. */
function fightUnderWay({ before, pack, seat, goal, nextGoal }: Move): GoalOf<'fight'> | undefined {
  if (goal) return goal.type === 'fight' ? goal : undefined;
  const cell = before.party[seat]?.cell;
  if (nextGoal?.type !== 'fight' || !cell) return undefined;
  return foesOver(observe(before, pack), cell).some(({ id }) => id === nextGoal.foe) ? nextGoal : undefined;
}

function killed({ events, seat }: Move): string | undefined {
  const knockOut = events
    .filter((event) => event.type === 'dungeon.knocked-out')
    .findLast((event) => event.seat === seat);
  if (!knockOut) return undefined;
  return knockOut.forGood ? 'You were knocked out for good.' : 'You were knocked out, and lost any equipment.';
}

function wounded(move: Move): string | undefined {
  const { events, seat, before, pack } = move;
  const wounds = events.filter((event) => event.type === 'dungeon.wounded').filter((event) => event.seat === seat);
  const healths = wounds.filter(({ on }) => on === 'health').map(({ left }) => left);
  const lowest = Math.min(...healths);
  const fight = fightUnderWay(move);
  if (fight) return levelReached(fight, lowest);
  if (healths.length > 0) return `You were wounded, down to ${lowest} health.`;
  const armor = before.party[seat]?.gear.armor;
  return armor && wounds.some(({ left }) => left === 0) ? `Your ${itemName(pack, armor)} broke.` : undefined;
}

function bossWoke({ before, after, pack }: Move): string | undefined {
  return !before.boss.awake && after.boss.id ? `The ${foeName(pack, after.boss.id)} has woken.` : undefined;
}

export const alerts: Alert<Dungeon, DungeonGoal>[] = [
  { id: 'killed', label: 'Your adventurer is knocked out', check: killed },
  { id: 'boss', label: 'The boss wakes', check: bossWoke },
  { id: 'wounded', label: 'Your adventurer loses health, or its armor breaks', check: wounded },
];
