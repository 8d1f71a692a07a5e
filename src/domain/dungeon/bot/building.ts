/** Which rooms the steady bot builds, and how it turns them. */
import { awakeBoss } from '../foes.js';
import { beyond, CENTRE, type Cell, gridDistance, type Side } from '../grid.js';
import { buildTurnings, doorsOf, openSides, wardArea } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import { cellOf, membersIn, standing, stepsLeft } from '../party.js';
import type { Placed } from '../state.js';
import { holdingValue, supportValue } from './card-values.js';
import { PRIORITY } from './effects.js';
import { facesBoss, GATES } from './gates.js';
import { DECK_RESERVE, type Plan } from './plan.js';
import { UNREACHABLE } from './routes.js';

/** A room that adds this much to the route's cost is not worth building. */
const MAX_DETOUR = 15;
const TRAP_COST = 1;

const fightingCells = ({ observation }: Plan): readonly Cell[] => awakeBoss(observation)?.area ?? GATES;

/** What a ward would be worth to the adventurers who are in place to fight the boss. */
function wardValue(plan: Plan, room: Placed): number {
  const { pack, world } = plan.observation;
  const value = supportValue(roomSideOf(pack, room.card));
  if (value === 0) return 0;
  const covered = wardArea(pack, room).filter((cell) => fightingCells(plan).includes(cell));
  return value * membersIn(world, covered).length;
}

function routeCostFrom({ observation, routes, aim }: Plan, room: Placed): number {
  const { pack, world } = observation;
  const onward = () => Math.min(...doorsOf(pack, room).map((side) => routes.via(room.cell, side)));
  if (world.boss.awake || !GATES.includes(room.cell)) return routes.from(room.cell) === 0 ? 0 : onward();
  return facesBoss(pack, room) === (aim === 'advance') ? 0 : UNREACHABLE;
}

/** The remaining route cost from a room that is about to be placed. More doors break a tie, since they draw more cards. */
export function costOnward(plan: Plan, room: Placed): number {
  return routeCostFrom(plan, room) - 0.1 * doorsOf(plan.observation.pack, room).length - wardValue(plan, room);
}

const turningsOn = ({ observation, me }: Plan, card: string, side: Side) =>
  buildTurnings(observation.pack, card, { cell: cellOf(me), side });

/** The remaining route cost after building a card on a side, in its best orientation. */
export function costAfterBuilding(plan: Plan, card: string, side: Side): number {
  return Math.min(...turningsOn(plan, card, side).map((room) => costOnward(plan, room)));
}

/** Whether a room at a gate would wake the boss before its builder could step in beside the others. */
export function wakesTooSoon({ observation, me, aim }: Plan, cell: Cell): boolean {
  if (observation.world.boss.awake || !GATES.includes(cell) || aim !== 'advance') return false;
  return standing(observation.world).length > 1 && stepsLeft(observation, me) === 0;
}

/** The next room of the route. */
function roadValue(plan: Plan, card: string, side: Side, price: number): number {
  const cell = beyond(cellOf(plan.me), side);
  const room = roomSideOf(plan.observation.pack, card);
  const isLast = fightingCells(plan).includes(cell);
  const detour = costAfterBuilding(plan, card, side) - plan.routes.from(cell);
  if (detour >= MAX_DETOUR || wakesTooSoon(plan, cell)) return PRIORITY.never;
  // An adventurer who stays in a trap rolls against it every turn, so it draws another card while it can.
  if (room.kind === 'trap' && isLast && plan.observation.world.deck > DECK_RESERVE / 2) return PRIORITY.never;
  const trap = room.kind === 'trap' ? TRAP_COST : 0;
  const support = isLast ? supportValue(room) : 0;
  return PRIORITY.travel - 10 - detour - price / 2 - trap + support;
}

/** A room with more open doors than this one, from which to draw. */
function forageValue(plan: Plan, card: string, side: Side, price: number): number {
  const { observation, me, keepOutOf } = plan;
  const cell = beyond(cellOf(me), side);
  const { kind, doors } = roomSideOf(observation.pack, card);
  const isClear = gridDistance(cell, CENTRE) > 1 && !keepOutOf.includes(cell) && kind !== 'trap';
  const isBetter = doors.length > 2 && openSides(observation, cellOf(me)).length === 1;
  return isClear && isBetter && price < 2.5 ? PRIORITY.arrived - price : PRIORITY.never;
}

/** A ward that helps in the fight, or an empty room that takes a burn pip which would otherwise be a wound. */
function supportingValue(plan: Plan, card: string, side: Side, price: number): number {
  const { observation, me } = plan;
  const cell = beyond(cellOf(me), side);
  const boss = awakeBoss(observation);
  if (!boss && GATES.includes(cell)) return PRIORITY.never;
  const support = Math.max(...turningsOn(plan, card, side).map((room) => wardValue(plan, room)));
  if (support > price) return PRIORITY.first + support - price;
  const absorbsPip = boss !== undefined && boss.pips > 0 && boss.area.includes(cell);
  const isSpare = price < 1 || me.hand.length > me.stats.handSize;
  return absorbsPip && isSpare ? PRIORITY.arrived + 5 - price : PRIORITY.never;
}

/** A room to step into, so that the turn does not end in an attack at poor odds. */
function exitValue({ observation, me, keepOutOf }: Plan, side: Side, price: number): number {
  const cell = beyond(cellOf(me), side);
  const isSafe = !keepOutOf.includes(cell) && !GATES.includes(cell) && stepsLeft(observation, me) > 0;
  return isSafe ? PRIORITY.last - 1 - Math.min(price, 4) : PRIORITY.never;
}

export function buildValue(plan: Plan, card: string, side: Side): number {
  const { observation, me, routes } = plan;
  const here = cellOf(me);
  const price = holdingValue(observation, me, card);
  const cost = routes.from(here);
  if (cost > 0 && cost < UNREACHABLE && routes.via(here, side) === cost) return roadValue(plan, card, side, price);
  if (plan.keepOutOf.includes(here)) return exitValue(plan, side, price);
  if (plan.aim === 'forage') return cost === 0 ? forageValue(plan, card, side, price) : PRIORITY.never;
  return supportingValue(plan, card, side, price);
}
