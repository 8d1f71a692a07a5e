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
import { gearGain, holdingWorth } from './card-values.js';
import { nextStepIs, timingOfAll, WHEN } from './effects.js';
import { costOnward, DECK_RESERVE, gainFromGoing, needsGear, type Plan } from './plan.js';
import { UNREACHABLE } from './routes.js';

/** A room that leads further astray than this is not worth building. */
const LONGEST_DETOUR = 15;

export function snackEffects(pack: Pack, card: string): Effect[] {
  const item = itemOf(pack, card);
  return item?.kind === 'snack' ? item.effects : [];
}

/** What is left to go after building a card on a side, turned its best way. */
export function costAfterBuilding(plan: Plan, card: string, side: Side): number {
  const turnings = buildTurnings(plan.sight.pack, card, { cell: cellOf(plan.me), side });
  return Math.min(...turnings.map((room) => costOnward(plan, room)));
}

function buildValue(plan: Plan, card: string, side: Side): number {
  const { sight, me, routes } = plan;
  const here = cellOf(me);
  const cell = beyond(here, side);
  const price = holdingWorth(sight, me, card) + (roomSideOf(sight.pack, card).kind === 'trap' ? 1 : 0);

  if (routes.from(here) > 0 && routes.from(here) < UNREACHABLE && routes.via(here, side) === routes.from(here)) {
    const detour = costAfterBuilding(plan, card, side) - routes.from(cell);
    return detour < LONGEST_DETOUR ? WHEN.travel - 1 - detour - price / 2 : WHEN.never;
  }
  // An empty room in the boss's area takes a burn pip that would otherwise be a wound.
  const boss = awakeBoss(sight);
  const isFodder = boss !== undefined && boss.pips > 0 && boss.area.includes(cell);
  return isFodder && (price < 1 || me.hand.length > me.stats.handSize) ? WHEN.arrived + 5 - price : WHEN.never;
}

function wantsCards(plan: Plan): boolean {
  const { sight, me } = plan;
  const hasNoRoom = !me.hand.some((card) => itemOf(sight.pack, card));
  const isStuck = plan.routes.from(cellOf(me)) === UNREACHABLE || sight.world.idleRounds > 0;
  const canSpare = sight.world.deck > 2.5 * DECK_RESERVE && me.gear.armor === null;
  return needsGear(sight, me) || (hasNoRoom && nextStepIs('build', plan)) || isStuck || canSpare;
}

export function attackValue({ sight, me }: Plan, target: string): number {
  const foe = byId(foesOf(sight), target);
  // Another monster's die would count against every attack on the boss, so it is cleared away first.
  return WHEN.end + oddsOf(sight, me, foe, possibleHelpers(sight, me, foe)) + (isBoss(foe) ? 0 : 0.2);
}

export function turnValue(plan: Plan, action: Action): number {
  const { sight, me, routes } = plan;
  const here = cellOf(me);
  switch (action.type) {
    case 'dungeon.equip': {
      const gain = gearGain(sight, me, action.card);
      return gain > 0.5 ? WHEN.first + gain : WHEN.never;
    }
    case 'dungeon.ask': {
      const spares = memberAt(sight.world, action.from).hand.filter(
        (card) => !currentTurn(sight.world).traded.includes(card),
      );
      return spares.some((card) => gearGain(sight, me, card) > 1.5) ? WHEN.first : WHEN.never;
    }
    case 'dungeon.use': {
      const ability = abilitiesOf(sight, me).find(({ source }) => source === action.source);
      return timingOfAll(plan, ability?.effects ?? [], false);
    }
    case 'dungeon.snack':
      return action.on === me.seat ? timingOfAll(plan, snackEffects(sight.pack, action.card), true) - 0.5 : WHEN.never;
    case 'dungeon.draw':
      return wantsCards(plan) ? WHEN.draw : WHEN.never;
    case 'dungeon.move': {
      const isOnRoute = connectedSides(sight, here).some(
        (side) => beyond(here, side) === action.to && routes.via(here, side) === routes.from(here),
      );
      return isOnRoute && gainFromGoing(plan, action.to) > 0 ? WHEN.travel : WHEN.never;
    }
    case 'dungeon.build':
      return action.side ? buildValue(plan, action.card, action.side) : WHEN.never;
    case 'dungeon.attack':
      return attackValue(plan, action.target);
    case 'dungeon.end':
      return WHEN.end;
    default:
      return WHEN.never;
  }
}
