/** The command, label and place on the board of each goal. No command here is the start of an action's command. */
import type { GoalWording } from '../../engine/goals.js';
import { byId } from '../../shared/deck.js';
import { isBoss } from '../foes.js';
import type { Cell } from '../grid.js';
import { foeName } from '../pack/lookup.js';
import { memberAt } from '../party.js';
import { foePhrases, roomNote } from '../rules/wording.js';
import { oddsAt, percent } from './attacks.js';
import { routeToFight, targetOf } from './fight.js';
import { type Actor, actorOf, type Context, type DungeonGoal, type GoalOf } from './goal.js';
import { type Route, routesFrom } from './routes.js';

/** An adventurer with its routes, which are found once for all its goals. */
export interface Surveyed extends Actor {
  routes: Map<Cell, Route>;
}

export function survey(context: Context): Surveyed | undefined {
  const actor = actorOf(context);
  return actor && { ...actor, routes: routesFrom(actor) };
}

function walkWording(command: string, place: string, to: Cell | null, actor: Surveyed | undefined): GoalWording {
  const route = to === null ? undefined : actor?.routes.get(to)?.cells;
  const label = `Walk to ${place}${route ? '' : ', if there is a way by then'}`;
  return { command, label, ...(to !== null && { spot: to }), ...(route && { route }) };
}

function fightWording(goal: GoalOf<'fight'>, { pack }: Context, actor: Surveyed | undefined): GoalWording {
  const { untilHealth } = goal;
  const foe = actor && targetOf(goal, actor);
  const { nickname } = byId([...pack.monsters, ...pack.bosses], goal.foe);
  const command = `fight ${foe ? foePhrases(actor.observation, foe)[0] : nickname} until health ${untilHealth}`;
  const limit = untilHealth > 0 ? `your health drops to ${untilHealth}` : 'you are knocked out';
  const labelWith = (note: string) => `Fight the ${foeName(pack, goal.foe)}${note} until it falls or ${limit}`;
  if (!foe)
    return { command, label: actor ? `Fight the ${foeName(pack, goal.foe)}, which has already fallen` : labelWith('') };

  const route = routeToFight(actor, foe, actor.routes);
  const from = route?.at(-1);
  const odds = from === undefined ? '' : ` (${percent(oddsAt(actor, foe, from))} to win)`;
  const label = labelWith(`${isBoss(foe) ? '' : ` at ${foe.cell}`}${odds}`);
  return { command, label, spot: foe.cell, ...(route && { route }) };
}

export function describe(goal: DungeonGoal, context: Context, actor = survey(context)): GoalWording {
  const { view, pack, nameOf } = context;
  switch (goal.type) {
    case 'walk':
      return walkWording(`head for ${goal.to}`, roomNote({ pack, world: view }, goal.to), goal.to, actor);
    case 'meet': {
      const { adventurer, cell } = memberAt(view, goal.friend);
      return walkWording(`head for ${adventurer}`, nameOf(goal.friend), cell, actor);
    }
    case 'fight':
      return fightWording(goal, context, actor);
    case 'rest':
      return { command: 'rest and heal', label: 'Rest: use any free healing, and attack nobody' };
    case 'explore':
      return {
        command: 'explore the dungeon',
        label: 'Explore: draw, build and walk toward the boss, and fight weak monsters on the way',
      };
  }
}
