/** How the steady bot ranks the actions of its own turn. */
import { byId } from '../../shared/deck.js';
import type { Action } from '../actions.js';
import { foesOf, foesOver, isBoss } from '../foes.js';
import { beyond, type Cell } from '../grid.js';
import { connectedSides, openSides } from '../map.js';
import type { Effect } from '../pack/effects.js';
import { equipmentOf, itemOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { abilitiesOf, cellOf, memberAt, powersOf, stepsLeft } from '../party.js';
import { buildValue, wakesTooSoon } from './building.js';
import { gearGain } from './card-values.js';
import { nextStepIs, PRIORITY, priorityOfAll } from './effects.js';
import { GATES } from './gates.js';
import { targetValue } from './odds.js';
import { DECK_RESERVE, gainFromGoing, needsGear, nextRooms, type Plan } from './plan.js';
import { UNREACHABLE } from './routes.js';
import { bestTradeGain, MUCH_BETTER } from './trades.js';

export function snackEffects(pack: Pack, card: string): Effect[] {
  const item = itemOf(pack, card);
  return item?.kind === 'snack' ? item.effects : [];
}

/** Whether the route goes on through an open door, and no card in the hand will do for it. */
function lacksRoom(plan: Plan): boolean {
  const { observation, me } = plan;
  if (!nextStepIs('build', plan)) return false;
  const sides = openSides(observation, cellOf(me));
  if (sides.some((side) => wakesTooSoon(plan, beyond(cellOf(me), side)))) return false;
  const fits = (card: string) => sides.some((side) => buildValue(plan, card, side) > PRIORITY.arrived + 5);
  return !me.hand.some((card) => itemOf(observation.pack, card) && fits(card));
}

function wantsCards(plan: Plan): boolean {
  const { observation, me, aim, routes } = plan;
  const { deck, boss } = observation.world;
  // Each further monster adds a die to the others. So beside one, it draws only for a card to build a way out with.
  const isEngaged = foesOver(observation, cellOf(me)).some((foe) => !isBoss(foe));
  if (isEngaged)
    return plan.outmatched.poor.includes(cellOf(me)) && !me.hand.some((card) => itemOf(observation.pack, card));
  if (aim === 'forage' || routes.from(cellOf(me)) === UNREACHABLE || lacksRoom(plan)) return true;
  // A monster that is drawn at a gate's door would have to be beaten, which wakes the boss.
  const doors = openSides(observation, cellOf(me)).map((side) => beyond(cellOf(me), side));
  if (!boss.awake && aim === 'gather' && doors.every((cell) => GATES.includes(cell))) return false;
  const isFighting = boss.area.includes(cellOf(me));
  return needsGear(observation, me) || (deck > 2.5 * DECK_RESERVE && me.gear.armor === null && !isFighting);
}

/** Between equally good targets, it picks the one that would otherwise heal a card's damage (D34). */
export function attackValue({ observation, me }: Plan, target: string): number {
  const isStruck = observation.world.turn?.struck?.some(({ foe }) => foe === target);
  return PRIORITY.end + targetValue(observation, me, byId(foesOf(observation), target)) + (isStruck ? 0.001 : 0);
}

function equipValue({ observation, me }: Plan, card: string): number {
  const gain = gearGain(observation, me, card);
  // Sound armor is worn out before a spare replaces it, unless the spare is stronger or would have to be burned.
  const isStronger = (powersOf(observation, card).attack ?? 0) > (powersOf(observation, me.gear.armor).attack ?? 0);
  const canWait = me.stats.armor > 0 && me.hand.length <= me.stats.handSize && !isStronger;
  if (canWait && equipmentOf(observation.pack, card)?.kind === 'armor') return PRIORITY.never;
  return gain > 0.5 ? PRIORITY.first + Math.min(gain, 10) : PRIORITY.never;
}

/** Whether a room where the turn may end is within `steps` of this one. */
function leadsOut(plan: Plan, cell: Cell, steps: number): boolean {
  if (!plan.keepOutOf.includes(cell)) return true;
  const sides = steps > 0 ? connectedSides(plan.observation, cell) : [];
  return sides.some((side) => leadsOut(plan, beyond(cell, side), Math.min(steps - 1, 2)));
}

function moveValue(plan: Plan, to: Cell): number {
  const here = cellOf(plan.me);
  const steps = stepsLeft(plan.observation, plan.me) - 1;
  const isOnRoute = nextRooms(plan, here).includes(to) && gainFromGoing(plan, to, steps) > 0;
  if (!plan.keepOutOf.includes(here)) return isOnRoute ? PRIORITY.travel : PRIORITY.never;
  if (!leadsOut(plan, to, steps)) return isOnRoute ? PRIORITY.end + 3 : PRIORITY.never;
  return isOnRoute ? PRIORITY.travel : PRIORITY.last + Number(leadsOut(plan, to, 0));
}

const tradeValue = (gain: number) => (gain >= MUCH_BETTER ? PRIORITY.trade : PRIORITY.never);

export function turnValue(plan: Plan, action: Action): number {
  const { observation, me } = plan;
  // Once the deck is empty, the cards in hand are the only way to finish the route.
  const spendsCard = action.type === 'dungeon.equip' || action.type === 'dungeon.snack';
  if (spendsCard && observation.world.deck === 0 && nextStepIs('build', plan)) return PRIORITY.never;
  switch (action.type) {
    case 'dungeon.equip':
      return equipValue(plan, action.card);
    case 'dungeon.ask':
      return tradeValue(bestTradeGain(observation, memberAt(observation.world, action.from), me));
    case 'dungeon.give':
      return tradeValue(bestTradeGain(observation, me, memberAt(observation.world, action.to)));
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
    case 'dungeon.move':
      return moveValue(plan, action.to);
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
