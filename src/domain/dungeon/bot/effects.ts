/** How the steady bot weighs the ways that an effect can go, and whether a card is worth using now. */
import type { Action } from '../actions.js';
import { foesOf, foesOver, isBoss } from '../foes.js';
import { beyond, type Cell, SIDES } from '../grid.js';
import { connectedSides, type Door, openSides } from '../map.js';
import { BURN_PILE_REACH, type Effect } from '../pack/effects.js';
import { cellOf, memberAt, membersIn, standing, stepsLeft } from '../party.js';
import { jumpsFrom, roomsBeside, roomsInReach, shiftsOf, slideEnd, twistsOf } from '../reach.js';
import type { Placed } from '../state.js';
import type { MemberView } from '../view-schema.js';
import { holdingWorth } from './card-values.js';
import { DECK_RESERVE, gainFromGoing, gainFromMap, needsGear, type Plan } from './plan.js';
import { COST, UNREACHABLE } from './routes.js';

/** The order in which things are done within a turn, highest first. */
export const WHEN = { first: 80, draw: 70, shortcut: 60, travel: 50, arrived: 20, last: 10, end: 1, never: -1 };

const without = ({ sight }: Plan, ...cells: Cell[]) => sight.world.rooms.filter(({ cell }) => !cells.includes(cell));
const twistGain = (plan: Plan, room: Placed) => gainFromMap(plan, [...without(plan, room.cell), room]);
export const removalGain = (plan: Plan, cell: Cell) => gainFromMap(plan, without(plan, cell));

function shiftGain(plan: Plan, { cell, side }: Door): number {
  const to = beyond(cell, side);
  const moved = plan.sight.world.rooms.filter((room) => room.cell === cell).map((room) => ({ ...room, cell: to }));
  return gainFromMap(plan, [...without(plan, cell, to), ...moved], plan.me.cell === cell ? to : cellOf(plan.me));
}

function summonGain({ sight, me, routes }: Plan, ally: MemberView): number {
  return needsGear(sight, ally) && routes.from(cellOf(ally)) < UNREACHABLE
    ? 0
    : routes.from(cellOf(ally)) - routes.from(cellOf(me));
}

/** Whether the cheapest way on is through an open door, or through one that can be walked. */
export function nextStepIs(kind: 'build' | 'walk', { sight, me, routes }: Plan): boolean {
  const here = cellOf(me);
  const sides = kind === 'build' ? openSides(sight, here) : connectedSides(sight, here);
  return routes.from(here) < UNREACHABLE && sides.some((side) => routes.via(here, side) === routes.from(here));
}

/** What each way of an effect that moves or rebuilds would gain. */
function gainsOf(plan: Plan, effect: Effect): number[] {
  const { sight, me } = plan;
  const here = cellOf(me);
  const others = standing(sight.world).filter((ally) => ally.cell !== here);
  switch (effect.kind) {
    case 'jump':
      return jumpsFrom(sight, here, effect.distance, SIDES).map(({ to }) => gainFromGoing(plan, to));
    case 'slide':
      return SIDES.map((side) => gainFromGoing(plan, slideEnd(sight, here, side)));
    case 'join':
      return others.map((ally) => gainFromGoing(plan, cellOf(ally)));
    case 'summon':
      return plan.aim === 'advance' ? others.map((ally) => summonGain(plan, ally)) : [];
    default:
      return plan.routes.from(here) === 0 || nextStepIs('walk', plan) ? [] : rebuildingGains(plan, effect);
  }
}

function rebuildingGains(plan: Plan, effect: Effect): number[] {
  const { sight } = plan;
  const here = cellOf(plan.me);
  if (effect.kind === 'twist')
    return roomsInReach(sight, here, effect.reach).flatMap((room) =>
      twistsOf(sight, room).map((to) => twistGain(plan, to)),
    );
  if (effect.kind === 'shift')
    return shiftsOf(sight, roomsInReach(sight, here, effect.reach), SIDES).map((door) => shiftGain(plan, door));
  if (effect.kind !== 'burn-room' && effect.kind !== 'shuffle-room') return [];
  return roomsBeside(sight, here).flatMap(({ cell }) =>
    membersIn(sight.world, [cell]).length > 0 ? [] : [removalGain(plan, cell)],
  );
}

/** When in the turn an effect is best used. A price gives `first` if it is bearable, so that it holds nothing back. */
function timingOf(plan: Plan, effect: Effect, isSnack: boolean): number {
  const { sight, me } = plan;
  const { deck, burnPile } = sight.world;
  const at = (timing: number, worthIt: boolean) => (worthIt ? timing : WHEN.never);
  const isFighting = foesOver(sight, cellOf(me)).length > 0;
  switch (effect.kind) {
    case 'damage':
      return at(WHEN.first, me.stats.health + me.stats.armor > effect.amount + 2);
    case 'burn-card':
      return at(WHEN.first, me.hand.length > me.stats.handSize);
    case 'burn-deck':
      return at(WHEN.first, deck > 2 * DECK_RESERVE);
    case 'halt':
      return WHEN.last;
    case 'heal':
      return at(WHEN.first, !isSnack || me.damage + me.armorDamage >= effect.amount);
    case 'boost':
      return effect.stat === 'speed'
        ? at(WHEN.travel, stepsLeft(sight, me) === 0 && nextStepIs('walk', plan))
        : at(WHEN.arrived, isFighting);
    case 'strike':
      return WHEN.arrived;
    case 'twist-monster':
      // Turning a monster away would waste the turn's attack.
      return at(WHEN.arrived, foesOver(sight, cellOf(me)).some(isBoss));
    case 'build':
      return at(WHEN.shortcut, nextStepIs('build', plan) && (effect.from === 'burn' || deck > DECK_RESERVE));
    case 'loot':
      if (effect.from === 'burn')
        return at(
          WHEN.first,
          burnPile.slice(-BURN_PILE_REACH).some((card) => holdingWorth(sight, me, card) > 1.5),
        );
      return at(WHEN.first, effect.from === 'monster' || deck > DECK_RESERVE);
    case 'shuffle-hand':
      return at(WHEN.arrived, needsGear(sight, me));
    default:
      return at(WHEN.shortcut, Math.max(0, ...gainsOf(plan, effect)) >= (isSnack ? COST.build : 2));
  }
}

export function timingOfAll(plan: Plan, effects: Effect[], isSnack: boolean): number {
  return Math.min(...effects.map((effect) => timingOf(plan, effect, isSnack)));
}

/** The value of one answer to an effect's question. */
export function wayValue(plan: Plan, effect: Effect, action: Action): number {
  const { sight, me } = plan;
  switch (action.type) {
    case 'dungeon.heal':
      return action.health;
    case 'dungeon.pick-card':
      return holdingWorth(sight, me, action.card) * (effect.kind === 'loot' ? 1 : -1);
    case 'dungeon.pick-seat':
      return effect.kind === 'summon' ? summonGain(plan, memberAt(sight.world, action.seat)) : -UNREACHABLE;
    case 'dungeon.pick-side':
      return effect.kind === 'shift'
        ? shiftGain(plan, action)
        : gainFromGoing(plan, slideEnd(sight, action.cell, action.side));
    case 'dungeon.turn': {
      const room = sight.world.rooms.find(({ cell }) => cell === action.cell);
      return room ? twistGain(plan, { ...room, quarterTurns: action.quarterTurns }) : 0;
    }
    case 'dungeon.pick-cell':
      if (effect.kind === 'jump' || effect.kind === 'join') return gainFromGoing(plan, action.cell);
      if (effect.kind === 'burn-room' || effect.kind === 'shuffle-room') return removalGain(plan, action.cell);
      return -(foesOf(sight).find(({ cell }) => cell === action.cell)?.health ?? 0);
    default:
      return 0;
  }
}
