/** How the steady bot ranks the actions of its own turn. */
import { byId } from '../../shared/deck.js';
import type { Action } from '../actions.js';
import { awakeBoss, foesOf, isBoss, oddsOf, possibleHelpers } from '../foes.js';
import { beyond, type Side } from '../grid.js';
import { buildTurnings, connectedSides } from '../map.js';
import type { Effect } from '../pack/effects.js';
import { itemOf, roomSideOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { abilitiesOf, cellOf, currentTurn, memberAt } from '../party.js';
import { gearGain, holdingValue } from './card-values.js';
import { nextStepIs, PRIORITY, priorityOfAll } from './effects.js';
import { costOnward, DECK_RESERVE, gainFromGoing, needsGear, type Plan } from './plan.js';
import { UNREACHABLE } from './routes.js';

/** A room that adds this much to the route's cost is not worth building. */
const MAX_DETOUR = 15;

export function snackEffects(pack: Pack, card: string): Effect[] {
  const item = itemOf(pack, card);
  return item?.kind === 'snack' ? item.effects : [];
}

/** The remaining route cost after building a card on a side, in its best orientation. */
export function costAfterBuilding(plan: Plan, card: string, side: Side): number {
  const turnings = buildTurnings(plan.observation.pack, card, { cell: cellOf(plan.me), side });
  return Math.min(...turnings.map((room) => costOnward(plan, room)));
}

function buildValue(plan: Plan, card: string, side: Side): number {
  const { observation, me, routes } = plan;
  const here = cellOf(me);
  const cell = beyond(here, side);
  const price = holdingValue(observation, me, card) + (roomSideOf(observation.pack, card).kind === 'trap' ? 1 : 0);

  if (routes.from(here) > 0 && routes.from(here) < UNREACHABLE && routes.via(here, side) === routes.from(here)) {
    const detour = costAfterBuilding(plan, card, side) - routes.from(cell);
    return detour < MAX_DETOUR ? PRIORITY.travel - 1 - detour - price / 2 : PRIORITY.never;
  }
  // An empty room in the boss's area takes a burn pip that would otherwise be a wound.
  const boss = awakeBoss(observation);
  const absorbsPip = boss !== undefined && boss.pips > 0 && boss.area.includes(cell);
  return absorbsPip && (price < 1 || me.hand.length > me.stats.handSize)
    ? PRIORITY.arrived + 5 - price
    : PRIORITY.never;
}

function wantsCards(plan: Plan): boolean {
  const { observation, me } = plan;
  const hasNoRoom = !me.hand.some((card) => itemOf(observation.pack, card));
  const isStuck = plan.routes.from(cellOf(me)) === UNREACHABLE || observation.world.idleRounds > 0;
  const canSpare = observation.world.deck > 2.5 * DECK_RESERVE && me.gear.armor === null;
  return needsGear(observation, me) || (hasNoRoom && nextStepIs('build', plan)) || isStuck || canSpare;
}

export function attackValue({ observation, me }: Plan, target: string): number {
  const foe = byId(foesOf(observation), target);
  // Another monster's die would count against every attack on the boss, so it is cleared away first.
  return PRIORITY.end + oddsOf(observation, me, foe, possibleHelpers(observation, me, foe)) + (isBoss(foe) ? 0 : 0.2);
}

export function turnValue(plan: Plan, action: Action): number {
  const { observation, me, routes } = plan;
  const here = cellOf(me);
  switch (action.type) {
    case 'dungeon.equip': {
      const gain = gearGain(observation, me, action.card);
      return gain > 0.5 ? PRIORITY.first + gain : PRIORITY.never;
    }
    case 'dungeon.ask': {
      const spares = memberAt(observation.world, action.from).hand.filter(
        (card) => !currentTurn(observation.world).traded.includes(card),
      );
      return spares.some((card) => gearGain(observation, me, card) > 1.5) ? PRIORITY.first : PRIORITY.never;
    }
    case 'dungeon.use': {
      const ability = abilitiesOf(observation, me).find(({ source }) => source === action.source);
      return priorityOfAll(plan, ability?.effects ?? [], false);
    }
    case 'dungeon.snack':
      return action.on === me.seat
        ? priorityOfAll(plan, snackEffects(observation.pack, action.card), true) - 0.5
        : PRIORITY.never;
    case 'dungeon.draw':
      return wantsCards(plan) ? PRIORITY.draw : PRIORITY.never;
    case 'dungeon.move': {
      const isOnRoute = connectedSides(observation, here).some(
        (side) => beyond(here, side) === action.to && routes.via(here, side) === routes.from(here),
      );
      return isOnRoute && gainFromGoing(plan, action.to) > 0 ? PRIORITY.travel : PRIORITY.never;
    }
    case 'dungeon.build':
      return action.side ? buildValue(plan, action.card, action.side) : PRIORITY.never;
    case 'dungeon.attack':
      return attackValue(plan, action.target);
    case 'dungeon.end':
      return PRIORITY.end;
    default:
      return PRIORITY.never;
  }
}
