/** What the steady bot is trying to do: find a weapon, build toward a gate, wait for the party, fight. */
import { sum } from '../../shared/ranking.js';
import { awakeBoss, oddsOf, possibleHelpers } from '../foes.js';
import { beyond, CENTRE, type Cell, SIDES } from '../grid.js';
import { doorsOf, gateRooms, openSides, roomAt } from '../map.js';
import type { Pack } from '../pack/schema.js';
import { allPowers, cellOf, standing } from '../party.js';
import type { Placed } from '../state.js';
import type { PublicPosition } from '../types.js';
import type { MemberView, View } from '../view-schema.js';
import { type Routes, routesTo, UNREACHABLE } from './routes.js';

/** A knock-out costs three cards, so the bot keeps this many in the deck to pay for knock-outs. */
export const DECK_RESERVE = 18;

export interface Observation extends PublicPosition {
  readonly world: View;
}

export interface Plan {
  observation: Observation;
  me: MemberView;
  aim: 'forage' | 'advance' | 'retreat';
  routes: Routes;
  /** The goals on this map, or on one that a card would make. */
  goals(position: PublicPosition): Cell[];
  /** The boss's area, while the party is not ready for it. */
  keepOutOf: readonly Cell[];
}

export const observe = (view: View, pack: Pack): Observation => ({ pack, world: view });

export function needsGear(observation: Observation, member: MemberView): boolean {
  const { deck, round, roundLimit } = observation.world;
  if (deck <= DECK_RESERVE || round > 0.7 * roundLimit) return false;
  const attack = sum(allPowers(observation, member).map((powers) => powers.attack ?? 0));
  return attack < (deck > 2.5 * DECK_RESERVE ? 2 : 1);
}

export function bossGoals(position: PublicPosition): Cell[] {
  const unbuiltGates = SIDES.map((side) => beyond(CENTRE, side)).filter((cell) => !roomAt(position.world, cell));
  return [...(awakeBoss(position)?.area ?? [...unbuiltGates, ...gateRooms(position).map(({ cell }) => cell)])];
}

/** Each of the others is about to arrive, or never will, or the party has waited long enough. */
function isGathered(observation: Observation, me: MemberView, toBoss: Routes): boolean {
  const { idleRounds, round, roundLimit } = observation.world;
  const isReady = (ally: MemberView) => {
    const cost = toBoss.from(cellOf(ally));
    return cost === UNREACHABLE || cost === 0 || (cost <= ally.stats.speed + 1 && !needsGear(observation, ally));
  };
  return (
    idleRounds > 0 ||
    round > roundLimit / 2 ||
    standing(observation.world).every((ally) => ally === me || isReady(ally))
  );
}

export function advancing(observation: Observation, me: MemberView): Plan {
  return {
    observation,
    me,
    aim: 'advance',
    routes: routesTo(observation, bossGoals(observation)),
    goals: bossGoals,
    keepOutOf: [],
  };
}

export function planFor(observation: Observation, me: MemberView): Plan {
  const here = cellOf(me);
  const boss = awakeBoss(observation);
  const advance = advancing(observation, me);
  const odds = boss ? oddsOf(observation, me, boss, possibleHelpers(observation, me, boss)) : 0;
  const area = boss?.area ?? [];
  const outside = (position: PublicPosition) =>
    position.world.rooms.map(({ cell }) => cell).filter((cell) => !area.includes(cell));

  function pursuing(aim: Plan['aim'], goals: Plan['goals']): Plan | undefined {
    const routes = routesTo(observation, goals(observation));
    return routes.from(here) < UNREACHABLE ? { observation, me, aim, routes, goals, keepOutOf: area } : undefined;
  }

  const mayFight = odds >= 0.4;
  const forage =
    !mayFight &&
    needsGear(observation, me) &&
    pursuing('forage', (position) => outside(position).filter((cell) => openSides(position, cell).length > 0));
  if (forage) return forage;
  const mayEngage = mayFight || isGathered(observation, me, advance.routes);
  const retreat = !mayEngage && area.includes(here) && pursuing('retreat', outside);
  return retreat || { ...advance, keepOutOf: mayEngage ? [] : area };
}

/** How much nearer the goal the adventurer would be in another room. */
export function gainFromGoing({ me, routes, keepOutOf }: Plan, to: Cell): number {
  const here = cellOf(me);
  return keepOutOf.includes(to) && !keepOutOf.includes(here) ? -1 : routes.from(here) - routes.from(to);
}

/** How much nearer the goal the adventurer would be if the rooms were these, and it stood at `at`. */
export function gainFromMap({ observation, me, routes, goals }: Plan, rooms: Placed[], at = cellOf(me)): number {
  const position = { pack: observation.pack, world: { ...observation.world, rooms } };
  return routes.from(cellOf(me)) - routesTo(position, goals(position)).from(at);
}

/** The remaining route cost from a room that is about to be placed. More doors break a tie, since they draw more cards. */
export function costOnward({ observation, routes }: Plan, room: Placed): number {
  const doors = doorsOf(observation.pack, room);
  const hasArrived = observation.world.boss.awake
    ? routes.from(room.cell) === 0
    : doors.some((side) => beyond(room.cell, side) === CENTRE);
  return (hasArrived ? 0 : Math.min(...doors.map((side) => routes.via(room.cell, side)))) - 0.1 * doors.length;
}
