/** How the steady bot values an effect's possible outcomes, and whether a card is worth using now. */
import { leaders } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import { awakeBoss, type Foe, foesOf, foesOver, isBoss, passiveAmount } from '../foes.js';
import { beyond, type Cell, SIDES } from '../grid.js';
import { connectedSides, type Door, openSides } from '../map.js';
import { BURN_PILE_REACH, type Effect } from '../pack/effects.js';
import { cellOf, memberAt, membersIn, standing, stepsLeft } from '../party.js';
import { jumpsFrom, roomsBeside, roomsInReach, shiftsOf, slideEnd, slideLimit, twistsOf } from '../reach.js';
import { damageAfterResistance } from '../rules/foe-health.js';
import type { Placed } from '../state.js';
import type { MemberView } from '../view-schema.js';
import { holdingValue } from './card-values.js';
import { GATES } from './gates.js';
import { bossOdds, HOPELESS_ODDS, targetValue } from './odds.js';
import { DECK_RESERVE, gainFromGoing, gainFromMap, isCutOff, needsGear, type Plan } from './plan.js';
import { COST, UNREACHABLE } from './routes.js';

/** The order in which things are done within a turn, highest first. */
export const PRIORITY = {
  trade: 100,
  first: 80,
  draw: 70,
  shortcut: 60,
  travel: 50,
  arrived: 20,
  last: 10,
  end: 1,
  never: -1,
};

const without = ({ observation }: Plan, ...cells: Cell[]) =>
  observation.world.rooms.filter(({ cell }) => !cells.includes(cell));
const twistGain = (plan: Plan, room: Placed) => gainFromMap(plan, [...without(plan, room.cell), room]);
export const removalGain = (plan: Plan, cell: Cell) => gainFromMap(plan, without(plan, cell));

function shiftGain(plan: Plan, { cell, side }: Door): number {
  const to = beyond(cell, side);
  const moved = plan.observation.world.rooms
    .filter((room) => room.cell === cell)
    .map((room) => ({ ...room, cell: to }));
  return gainFromMap(plan, [...without(plan, cell, to), ...moved], plan.me.cell === cell ? to : cellOf(plan.me));
}

/** A friend is fetched to wait at a gate or to fight the boss, and never into an attack that the bot itself avoids. */
function maySummon({ observation, me, aim, keepOutOf }: Plan): boolean {
  // The last adventurer on the way to a gate is left to wake the boss.
  const onTheWay = standing(observation.world).filter((member) => !GATES.includes(cellOf(member)));
  const isUseful = observation.world.boss.awake ? aim === 'advance' : aim === 'gather' && onTheWay.length > 1;
  return isUseful && !keepOutOf.includes(cellOf(me));
}

function summonGain({ observation, me, routes }: Plan, ally: MemberView): number {
  return needsGear(observation, ally) && routes.from(cellOf(ally)) < UNREACHABLE
    ? 0
    : routes.from(cellOf(ally)) - routes.from(cellOf(me));
}

/** Whether the cheapest route starts with building at an open door, or with walking through a connected one. */
export function nextStepIs(kind: 'build' | 'walk', { observation, me, routes }: Plan): boolean {
  const here = cellOf(me);
  const sides = kind === 'build' ? openSides(observation, here) : connectedSides(observation, here);
  const cost = routes.from(here);
  return cost > 0 && cost < UNREACHABLE && sides.some((side) => routes.via(here, side) === cost);
}

/** Whether any card will do as the route's next room. At a gate, its doors decide whether the boss wakes. */
function mayBuildBlindly(plan: Plan): boolean {
  const isAtGate = SIDES.some((side) => GATES.includes(beyond(cellOf(plan.me), side)));
  return nextStepIs('build', plan) && (plan.observation.world.boss.awake || !isAtGate);
}

/** The gain from each outcome of an effect that moves an adventurer or changes the map. */
function gainsOf(plan: Plan, effect: Effect): number[] {
  const { observation, me } = plan;
  const here = cellOf(me);
  const others = standing(observation.world).filter((ally) => ally.cell !== here);
  if (effect.kind === 'summon') return maySummon(plan) ? others.map((ally) => summonGain(plan, ally)) : [];
  if (plan.routes.from(here) === 0) return [];
  switch (effect.kind) {
    case 'jump':
      return jumpsFrom(observation, here, effect.distance, SIDES).map(({ to }) => gainFromGoing(plan, to));
    case 'slide':
    case 'short-slide':
      return SIDES.map((side) => gainFromGoing(plan, slideEnd(observation, here, side, slideLimit(effect))));
    case 'join':
      return others.map((ally) => gainFromGoing(plan, cellOf(ally)));
    default:
      return nextStepIs('walk', plan) ? [] : rebuildingGains(plan, effect);
  }
}

function rebuildingGains(plan: Plan, effect: Effect): number[] {
  const { observation } = plan;
  const here = cellOf(plan.me);
  if (effect.kind === 'twist')
    return roomsInReach(observation, here, effect.reach).flatMap((room) =>
      twistsOf(observation, room).map((to) => twistGain(plan, to)),
    );
  if (effect.kind === 'shift')
    return shiftsOf(observation, roomsInReach(observation, here, effect.reach), SIDES).map((door) =>
      shiftGain(plan, door),
    );
  if (effect.kind !== 'burn-room' && effect.kind !== 'shuffle-room') return [];
  return roomsBeside(observation, here).flatMap(({ cell }) =>
    membersIn(observation.world, [cell]).length > 0 ? [] : [removalGain(plan, cell)],
  );
}

/** With no card left to draw and no chance against the boss, healing would only draw out a lost game. */
function isBeaten({ observation, me }: Plan): boolean {
  const boss = observation.world.deck === 0 ? awakeBoss(observation) : undefined;
  if (!boss) return false;
  const allies = standing(observation.world).filter((ally) => ally !== me && !isCutOff(observation, ally, boss));
  return bossOdds(observation, me, boss, allies) < HOPELESS_ODDS;
}

/** A card cannot take the boss's last health (D34). */
const cardsCanHurt = (foe: Foe) => passiveAmount(foe, 'immune-to-cards') === 0 && (!isBoss(foe) || foe.health > 1);

const killsMonster = (effect: Effect, foe: Foe) =>
  effect.kind === 'strike' &&
  !isBoss(foe) &&
  cardsCanHurt(foe) &&
  damageAfterResistance(foe, effect.amount) >= foe.health;

/** Whether a card can hurt the foe that the adventurer would attack from here. */
function canHurtTarget({ observation, me }: Plan, foes: Foe[]): boolean {
  return leaders(foes, (foe) => targetValue(observation, me, foe)).some(cardsCanHurt);
}

/** An effect's priority within the turn. An affordable price gets `first`, so that the card's other effects decide. */
function priorityOf(plan: Plan, effect: Effect, isSnack: boolean): number {
  const { observation, me } = plan;
  const { deck, burnPile } = observation.world;
  const at = (priority: number, worthIt: boolean) => (worthIt ? priority : PRIORITY.never);
  const foes = foesOver(observation, cellOf(me));
  const isFighting = foes.length > 0 && !plan.keepOutOf.includes(cellOf(me));
  // A snack works once, so it is kept for the boss unless the hand has no room for it.
  const maySpend = !isSnack || foes.some(isBoss) || me.hand.length > me.stats.handSize;
  switch (effect.kind) {
    case 'damage':
      return at(PRIORITY.first, me.stats.health + me.stats.armor > effect.amount + 2);
    case 'burn-card':
      return at(PRIORITY.first, me.hand.length > me.stats.handSize);
    case 'burn-deck':
      return at(PRIORITY.first, deck > 2 * DECK_RESERVE);
    case 'halt':
      return at(PRIORITY.last, !plan.keepOutOf.includes(cellOf(me)));
    case 'heal':
      return at(PRIORITY.first, (!isSnack || me.damage + me.armorDamage >= effect.amount) && !isBeaten(plan));
    case 'boost':
      return effect.stat === 'speed'
        ? at(PRIORITY.travel, stepsLeft(observation, me) === 0 && nextStepIs('walk', plan))
        : at(PRIORITY.arrived, isFighting && maySpend);
    case 'strike': {
      // Damage that does not kill lasts only if an attack follows (D34), so it comes after the boosts that may change the target.
      const wouldLast = foes.some((foe) => killsMonster(effect, foe)) || (isFighting && canHurtTarget(plan, foes));
      return at(PRIORITY.arrived - 1, maySpend && wouldLast);
    }
    case 'twist-monster':
      // Turning a monster away would waste the turn's attack.
      return at(PRIORITY.arrived, foes.some(isBoss));
    case 'build':
      return at(PRIORITY.shortcut, mayBuildBlindly(plan) && (effect.from === 'burn' || deck > DECK_RESERVE));
    case 'loot':
      if (effect.from === 'burn')
        return at(
          PRIORITY.first,
          burnPile.slice(-BURN_PILE_REACH).some((card) => holdingValue(observation, me, card) > 1.5),
        );
      return at(PRIORITY.first, effect.from === 'monster' || deck > DECK_RESERVE);
    case 'shuffle-hand':
      return at(PRIORITY.arrived, needsGear(observation, me));
    default:
      return at(
        PRIORITY.shortcut,
        Math.max(0, ...gainsOf(plan.abandoned ?? plan, effect)) >= (isSnack ? COST.build : 2),
      );
  }
}

export function priorityOfAll(plan: Plan, effects: Effect[], isSnack: boolean): number {
  return Math.min(...effects.map((effect) => priorityOf(plan, effect, isSnack)));
}

/** A card's damage goes to a monster that it kills, or else to the foe that will be attacked. */
function foeChoiceValue({ observation, me }: Plan, effect: Effect, cell: Cell): number {
  const foe = foesOf(observation).find((candidate) => candidate.cell === cell);
  if (!foe) return 0;
  return killsMonster(effect, foe) ? PRIORITY.first : targetValue(observation, me, foe);
}

/** The value of one answer to an effect's question. */
export function choiceValue(current: Plan, effect: Effect, action: Action): number {
  const plan = current.abandoned ?? current;
  const { observation, me } = plan;
  switch (action.type) {
    case 'dungeon.heal':
      return action.health;
    case 'dungeon.pick-card':
      return holdingValue(observation, me, action.card) * (effect.kind === 'loot' ? 1 : -1);
    case 'dungeon.pick-seat':
      return effect.kind === 'summon' ? summonGain(plan, memberAt(observation.world, action.seat)) : -UNREACHABLE;
    case 'dungeon.pick-side':
      return effect.kind === 'shift'
        ? shiftGain(plan, action)
        : gainFromGoing(plan, slideEnd(observation, action.cell, action.side, slideLimit(effect)));
    case 'dungeon.turn': {
      const room = observation.world.rooms.find(({ cell }) => cell === action.cell);
      return room ? twistGain(plan, { ...room, quarterTurns: action.quarterTurns }) : 0;
    }
    case 'dungeon.pick-cell':
      if (effect.kind === 'jump' || effect.kind === 'join') return gainFromGoing(plan, action.cell);
      if (effect.kind === 'burn-room' || effect.kind === 'shuffle-room') return removalGain(plan, action.cell);
      return foeChoiceValue(plan, effect, action.cell);
    default:
      return 0;
  }
}
