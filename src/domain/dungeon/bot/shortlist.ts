/**
 * The offers that the strong bot plays out. A playout ends with the turn, so putting a risk off always looks safer
 * than taking it. The list therefore has other ways to make progress, and no way to wait that the steady bot would not take.
 */
import type { Seat } from '../../engine/ruleset.js';
import type { Action } from '../actions.js';
import { foesOver } from '../foes.js';
import type { Effect } from '../pack/effects.js';
import type { Pack } from '../pack/schema.js';
import { abilitiesOf, cellOf, memberAt, stepsLeft } from '../party.js';
import type { Pending, View } from '../view-schema.js';
import { gearGain } from './card-values.js';
import { PRIORITY } from './effects.js';
import { type Observation, observe, type Plan, planFor } from './plan.js';
import { chanceToSaveRoll } from './reactions.js';
import { COST } from './routes.js';
import { evaluatorFor } from './steady.js';
import { snackEffects, turnValue } from './turn.js';

/** How many of the steady bot's best answers are tried. */
const BEST_ANSWERS = 3;
/** These questions are too small for a playout to tell their answers apart. */
const MINOR_QUESTIONS: Pending['kind'][] = ['adventurer', 'starting-room', 'place-damage', 'trade', 'monster', 'pips'];
/** The effects that can help wherever they are used. The others move things, which the steady bot's routes judge. */
const HELPFUL: Effect['kind'][] = ['heal', 'loot', 'strike', 'summon'];

/** The highest scoring actions, none more than `margin` behind the first. */
function best(actions: Action[], scoreOf: (action: Action) => number, margin = Number.POSITIVE_INFINITY): Action[] {
  const valued = actions.map((action) => ({ action, value: scoreOf(action) }));
  valued.sort((left, right) => right.value - left.value);
  const lowest = (valued[0]?.value ?? 0) - margin;
  return valued.slice(0, BEST_ANSWERS).flatMap(({ action, value }) => (value >= lowest ? [action] : []));
}

function mayHelp({ observation, me, keepOutOf }: Plan, effects: Effect[]): boolean {
  const isFighting = foesOver(observation, cellOf(me)).length > 0 && !keepOutOf.includes(cellOf(me));
  if (effects.some(({ kind }) => kind === 'halt')) return false;
  return effects.some((effect) => (effect.kind === 'boost' ? isFighting : HELPFUL.includes(effect.kind)));
}

/** Whether an action that the steady bot never takes here is worth a playout all the same. */
function isWorthTrying(plan: Plan, action: Action): boolean {
  const { observation, me } = plan;
  switch (action.type) {
    case 'dungeon.draw':
      return true;
    case 'dungeon.equip':
      return gearGain(observation, me, action.card) > 0;
    case 'dungeon.use':
      return mayHelp(plan, abilitiesOf(observation, me).find(({ source }) => source === action.source)?.effects ?? []);
    case 'dungeon.snack':
      return action.on === me.seat && mayHelp(plan, snackEffects(observation.pack, action.card));
    default:
      return false;
  }
}

/** Whether the turn can end here without losing ground: the adventurer is where it wants to be, or has no step left. */
function hasArrived({ observation, me, routes, keepOutOf, aim }: Plan): boolean {
  if (aim === 'forage' || keepOutOf.includes(cellOf(me))) return false;
  return routes.from(cellOf(me)) === 0 || stepsLeft(observation, me) === 0;
}

function turnShortlist(plan: Plan, legal: Action[]): Action[] {
  const values = new Map(legal.map((action) => [action, turnValue(plan, action)]));
  const scoreOf = (action: Action) => values.get(action) ?? PRIORITY.never;
  const endsTurn = ({ type }: Action) => type === 'dungeon.end' || type === 'dungeon.attack';
  const sensible = legal.filter((action) => scoreOf(action) >= 0 && !endsTurn(action));
  const overlooked = legal.filter((action) => scoreOf(action) < 0 && isWorthTrying(plan, action));
  const endings = sensible.length === 0 || hasArrived(plan) ? legal.filter(endsTurn) : [];
  return [...best(sensible, scoreOf), ...overlooked, ...endings];
}

/** Passing, and whatever could turn the roll, at any odds. */
function rollShortlist({ pack }: Observation, { roll }: Pending, legal: Action[]): Action[] {
  return legal.filter(
    (action) =>
      action.type !== 'dungeon.snack' ||
      (roll !== undefined && chanceToSaveRoll(pack, roll, snackEffects(pack, action.card), action.on) > 0),
  );
}

export function shortlist(view: View, legal: Action[], pack: Pack, seat: Seat): Action[] {
  const { pending } = view;
  const observation = observe(view, pack);
  if (!pending || MINOR_QUESTIONS.includes(pending.kind)) return [];
  if (pending.kind === 'turn') return turnShortlist(planFor(observation, memberAt(view, seat)), legal);
  if (pending.kind === 'roll') return rollShortlist(observation, pending, legal);
  const scoreOf = evaluatorFor(observation, seat, pending);
  return best(legal, scoreOf, pending.kind === 'build' ? COST.step : undefined);
}
