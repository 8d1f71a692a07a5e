/** What the steady bot is trying to do: find a weapon, build toward a gate, wait for the party, fight. */
import { sum } from '../../shared/ranking.js';
import { awakeBoss, oddsOf, possibleHelpers } from '../foes.js';
import { beyond, CENTRE, type Cell, SIDES } from '../grid.js';
import { doorsOf, gateRooms, openSides, roomAt } from '../map.js';
import type { Pack } from '../pack/schema.js';
import { allPowers, cellOf, standing } from '../party.js';
import type { Placed } from '../state.js';
import type { Scene } from '../types.js';
import type { MemberView, View } from '../view-schema.js';
import { type Routes, routesTo, UNREACHABLE } from './routes.js';

/** A knock-out costs three cards, so the last of the deck is kept as spare lives. */
export const DECK_RESERVE = 18;

export interface Sight extends Scene {
  readonly world: View;
}

export interface Plan {
  sight: Sight;
  me: MemberView;
  aim: 'forage' | 'advance' | 'retreat';
  routes: Routes;
  /** The goals on this map, or on one that a card would make. */
  goals(scene: Scene): Cell[];
  /** The boss's area, while the party is not ready for it. */
  keepOutOf: readonly Cell[];
}

export const sightOf = (view: View, pack: Pack): Sight => ({ pack, world: view });

export function needsGear(sight: Sight, member: MemberView): boolean {
  const { deck, round, roundLimit } = sight.world;
  if (deck <= DECK_RESERVE || round > 0.7 * roundLimit) return false;
  const attack = sum(allPowers(sight, member).map((powers) => powers.attack ?? 0));
  return attack < (deck > 2.5 * DECK_RESERVE ? 2 : 1);
}

export function bossGoals(scene: Scene): Cell[] {
  const unbuiltGates = SIDES.map((side) => beyond(CENTRE, side)).filter((cell) => !roomAt(scene.world, cell));
  return [...(awakeBoss(scene)?.area ?? [...unbuiltGates, ...gateRooms(scene).map(({ cell }) => cell)])];
}

/** Each of the others is about to arrive, or never will, or the party has waited long enough. */
function isGathered(sight: Sight, me: MemberView, toBoss: Routes): boolean {
  const { idleRounds, round, roundLimit } = sight.world;
  const isReady = (ally: MemberView) => {
    const cost = toBoss.from(cellOf(ally));
    return cost === UNREACHABLE || cost === 0 || (cost <= ally.stats.speed + 1 && !needsGear(sight, ally));
  };
  return (
    idleRounds > 0 || round > roundLimit / 2 || standing(sight.world).every((ally) => ally === me || isReady(ally))
  );
}

export function advancing(sight: Sight, me: MemberView): Plan {
  return { sight, me, aim: 'advance', routes: routesTo(sight, bossGoals(sight)), goals: bossGoals, keepOutOf: [] };
}

export function planFor(sight: Sight, me: MemberView): Plan {
  const here = cellOf(me);
  const boss = awakeBoss(sight);
  const advance = advancing(sight, me);
  const odds = boss ? oddsOf(sight, me, boss, possibleHelpers(sight, me, boss)) : 0;
  const area = boss?.area ?? [];
  const outside = (scene: Scene) => scene.world.rooms.map(({ cell }) => cell).filter((cell) => !area.includes(cell));

  function pursuing(aim: Plan['aim'], goals: Plan['goals']): Plan | undefined {
    const routes = routesTo(sight, goals(sight));
    return routes.from(here) < UNREACHABLE ? { sight, me, aim, routes, goals, keepOutOf: area } : undefined;
  }

  const mayFight = odds >= 0.4;
  const forage =
    !mayFight &&
    needsGear(sight, me) &&
    pursuing('forage', (scene) => outside(scene).filter((cell) => openSides(scene, cell).length > 0));
  if (forage) return forage;
  const mayEngage = mayFight || isGathered(sight, me, advance.routes);
  const retreat = !mayEngage && area.includes(here) && pursuing('retreat', outside);
  return retreat || { ...advance, keepOutOf: mayEngage ? [] : area };
}

/** How much nearer the goal the adventurer would be in another room. */
export function gainFromGoing({ me, routes, keepOutOf }: Plan, to: Cell): number {
  const here = cellOf(me);
  return keepOutOf.includes(to) && !keepOutOf.includes(here) ? -1 : routes.from(here) - routes.from(to);
}

/** How much nearer the goal the adventurer would be if the rooms were these, and it stood at `at`. */
export function gainFromMap({ sight, me, routes, goals }: Plan, rooms: Placed[], at = cellOf(me)): number {
  const scene = { pack: sight.pack, world: { ...sight.world, rooms } };
  return routes.from(cellOf(me)) - routesTo(scene, goals(scene)).from(at);
}

/** What is left to go from a room that is about to be placed. More doors break a tie, since they draw more cards. */
export function costOnward({ sight, routes }: Plan, room: Placed): number {
  const doors = doorsOf(sight.pack, room);
  const hasArrived = sight.world.boss.awake
    ? routes.from(room.cell) === 0
    : doors.some((side) => beyond(room.cell, side) === CENTRE);
  return (hasArrived ? 0 : Math.min(...doors.map((side) => routes.via(room.cell, side)))) - 0.1 * doors.length;
}
