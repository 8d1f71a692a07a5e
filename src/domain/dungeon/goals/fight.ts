/** Fighting one foe until it falls, or the adventurer's health drops to a stated level. */
import { sum } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import { HOPELESS_ODDS } from '../bot/odds.js';
import { type Foe, foesOf, isBoss } from '../foes.js';
import type { Cell } from '../grid.js';
import type { Effect } from '../pack/effects.js';
import { hasChanceFrom, type MayAttack, oddsAt, percent } from './attacks.js';
import { advance, mayAttackInPassing } from './explore.js';
import { type Actor, type Asked, act, type Decision, type GoalOf, steadyChoice, stop } from './goal.js';
import { abilityEffects, attackOneOf, finish, followRoute, isPlainUpgrade } from './moves.js';
import { type Route, routesFrom, routeToAny } from './routes.js';

type FightGoal = GoalOf<'fight'>;

/** The effects that an ability may have if it is to be used before an attack. None of them moves the adventurer. */
const FIGHTING_EFFECTS: Effect['kind'][] = [
  'boost',
  'strike',
  'heal',
  'loot',
  'summon',
  'twist-monster',
  'halt',
  'damage',
  'burn-card',
  'burn-deck',
];

/** Undefined once it has fallen. */
export function targetOf({ foe }: FightGoal, { observation }: Actor): Foe | undefined {
  return foesOf(observation).find(({ id }) => id === foe);
}

export function levelReached({ untilHealth }: FightGoal, health: number): string | undefined {
  return health <= untilHealth
    ? `Your health is down to ${health}, and the fight was set to stop at ${untilHealth}.`
    : undefined;
}

/** The way to the nearest room from which an attack is not hopeless. */
export function routeToFight(actor: Actor, foe: Foe, routes: Map<Cell, Route>): Cell[] | undefined {
  return routeToAny(routes, (cell) => hasChanceFrom(actor, foe, cell));
}

function helpsAttack({ untilHealth }: FightGoal, asked: Asked, foe: Foe, action: Action): boolean {
  // At the boss, the steady bot draws for a lost weapon, and builds wards and rooms for its burn pips to take.
  if (action.type === 'dungeon.draw') return isBoss(foe);
  if (action.type === 'dungeon.build') return isBoss(foe) && action.side !== null;
  const effects = abilityEffects(asked, action);
  if (!effects) return isPlainUpgrade(asked, action);
  // A halt forces the attack, so it must not come before a boost that the attack needs.
  if (effects.some(({ kind }) => kind === 'halt') && oddsAt(asked, foe, asked.here) < HOPELESS_ODDS) return false;
  const harm = sum(effects.map((effect) => (effect.kind === 'damage' ? effect.amount : 0)));
  return asked.me.stats.health - harm > untilHealth && effects.every(({ kind }) => FIGHTING_EFFECTS.includes(kind));
}

function attack(goal: FightGoal, asked: Asked, foe: Foe): Decision {
  const actions = asked.legal.filter(
    (action) => action.type === 'dungeon.attack' || helpsAttack(goal, asked, foe, action),
  );
  const choice = steadyChoice(asked, actions);
  return choice.type === 'dungeon.attack' ? attackOneOf(asked, [foe]) : act(choice);
}

/** The way to the boss may have to be built, and an attack that is hopeless alone may not be once the party has gathered. */
function approachBoss(asked: Asked, mayAttackBoss: MayAttack): Decision {
  const inPassing = mayAttackInPassing(asked);
  const decision = advance(asked, (foe, cell) => mayAttackBoss(foe, cell) || inPassing(foe, cell));
  const isWaiting = !asked.hasMoved && decision.kind === 'act' && decision.action.type === 'dungeon.end';
  return isWaiting && asked.observation.world.idleRounds > 0
    ? stop('You can get no nearer to a fight with the boss, and nobody has moved for a whole round.')
    : decision;
}

function whyNoFight(actor: Actor, foe: Foe, routes: Map<Cell, Route>): string {
  const odds = foe.area.filter((cell) => routes.has(cell)).map((cell) => oddsAt(actor, foe, cell));
  return odds.length > 0
    ? `An attack on the ${foe.name} would be hopeless (${percent(Math.max(...odds))} to win).`
    : `No connected rooms lead into the area of the ${foe.name}.`;
}

export function fight(goal: FightGoal, asked: Asked): Decision {
  const foe = targetOf(goal, asked);
  if (!foe) return finish(asked);
  const reached = levelReached(goal, asked.me.stats.health);
  if (reached) return stop(reached);

  const mayAttack: MayAttack = ({ id }, cell) => id === foe.id && hasChanceFrom(asked, foe, cell);
  const routes = routesFrom(asked);
  const route = routeToFight(asked, foe, routes);
  if (route) return route.length === 1 ? attack(goal, asked, foe) : followRoute(asked, route, mayAttack);
  return isBoss(foe) ? approachBoss(asked, mayAttack) : stop(whyNoFight(asked, foe, routes));
}
