/** What the steady bot is trying to do: find a weapon, build toward a gate, wait for the party, fight. */
import { sum } from '../../shared/ranking.js';
import { awakeBoss, type Foe, foesOf, possibleHelpers } from '../foes.js';
import { beyond, type Cell } from '../grid.js';
import { connectedSides, openSides, walkFrom } from '../map.js';
import { itemOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { allPowers, cellOf, standing, stepsLeft } from '../party.js';
import type { Placed } from '../state.js';
import type { PublicPosition } from '../types.js';
import type { MemberView, View } from '../view-schema.js';
import { GATES, shouldWakeBoss, unsafeGates, waitingGates, wakingGates } from './gates.js';
import { bossOdds, GOOD_ODDS, HOPELESS_ODDS, outmatchedCells } from './odds.js';
import { COST, type Routes, routesTo, UNREACHABLE } from './routes.js';

/** A knock-out costs three cards, so the bot keeps this many in the deck to pay for knock-outs. */
export const DECK_RESERVE = 18;

/** With these odds against the boss, the bot stays beside those who fight it. */
const FAIR_ODDS = 0.15;
/** With worse odds than these even when all help, it looks for better cards before it starts a fight. */
const WEAK_ODDS = 0.25;

export interface Observation extends PublicPosition {
  readonly world: View;
}

export interface Plan {
  observation: Observation;
  me: MemberView;
  /** `gather` is to wait at a gate without waking the boss. `hunt` is to attack any foe, with no way left to the boss. */
  aim: 'forage' | 'gather' | 'advance' | 'retreat' | 'hunt';
  routes: Routes;
  /** The goals on this map, or on one that a card would make. */
  goals(position: PublicPosition): Cell[];
  outmatched: ReturnType<typeof outmatchedCells>;
  /** The cells that its routes go around. */
  avoided: readonly Cell[];
  /** Where it will not end its turn, because of the attack that this would force. */
  keepOutOf: readonly Cell[];
  /** Whether its routes may go through empty cells. */
  mayBuild: boolean;
  /** While it hunts, the plan that it gave up. An ability that moves it or a room is used only to resume that one. */
  abandoned?: Plan;
}

export const observe = (view: View, pack: Pack): Observation => ({ pack, world: view });

export function needsGear(observation: Observation, member: MemberView): boolean {
  const { deck, round, roundLimit } = observation.world;
  if (deck <= DECK_RESERVE / 2 || round > 0.9 * roundLimit) return false;
  const attack = sum(allPowers(observation, member).map((powers) => powers.attack ?? 0));
  return attack < (deck > 2 * DECK_RESERVE && round < roundLimit / 2 ? 2 : 1);
}

export function bossGoals(position: PublicPosition): Cell[] {
  return [...(awakeBoss(position)?.area ?? wakingGates(position))];
}

/** Whether the adventurer has a card to build with, or can get one. */
function canBuild(observation: Observation, member: MemberView): boolean {
  const { pack, world } = observation;
  const hasRoom = (cards: string[]) => cards.some((card) => itemOf(pack, card));
  if (world.deck > 0 || hasRoom(member.hand)) return true;
  const effects = allPowers(observation, member).flatMap(({ ability = [] }) => ability);
  return hasRoom(world.burnPile) && effects.some((effect) => effect.kind === 'build' && effect.from === 'burn');
}

function advancing(observation: Observation, me: MemberView, mayBuild: boolean): Plan {
  const routes = routesTo(observation, bossGoals(observation), [], mayBuild);
  const outmatched = outmatchedCells(observation, me);
  return {
    observation,
    me,
    aim: 'advance',
    routes,
    goals: bossGoals,
    outmatched,
    avoided: [],
    keepOutOf: [],
    mayBuild,
  };
}

/** An adventurer steps out of a shunned room, so its route must start from there, or it would walk back and forth. */
function startingCells({ observation, me }: Plan, shunned: Cell[]): Cell[] {
  const here = cellOf(me);
  if (!shunned.includes(here)) return [here];
  const neighbours = connectedSides(observation, here).map((side) => beyond(here, side));
  const exits = neighbours.filter((cell) => !shunned.includes(cell));
  return exits.length > 0 ? exits : [here];
}

/** The plan with another aim, if a route leads there. It goes around monsters that outmatch the adventurer, if it can. */
function pursuing(base: Plan, aim: Plan['aim'], goals: Plan['goals']): Plan | undefined {
  const { observation, outmatched } = base;
  const { poor, hopeless } = outmatched;
  for (const shunned of poor.length > hopeless.length ? [poor, hopeless] : [hopeless]) {
    const allowedGoals = (position: PublicPosition) => goals(position).filter((cell) => !shunned.includes(cell));
    const avoided = [...base.avoided, ...shunned];
    const routes = routesTo(observation, allowedGoals(observation), avoided, base.mayBuild);
    if (startingCells(base, shunned).every((cell) => routes.from(cell) === UNREACHABLE)) continue;
    return { ...base, aim, routes, goals: allowedGoals, avoided, keepOutOf: [...base.keepOutOf, ...shunned] };
  }
  return undefined;
}

function roomsOutside({ keepOutOf }: Plan, { world }: PublicPosition): Cell[] {
  return world.rooms.map(({ cell }) => cell).filter((cell) => !keepOutOf.includes(cell));
}

/** Goes to draw cards: in a room with several open doors if one is near, or else in any that has one. */
function foraging(base: Plan): Plan | undefined {
  const withDoors = (count: number) => (position: PublicPosition) =>
    roomsOutside(base, position).filter((cell) => openSides(position, cell).length >= count);
  const rich = pursuing(base, 'forage', withDoors(2));
  return rich && rich.routes.from(cellOf(base.me)) < COST.build ? rich : pursuing(base, 'forage', withDoors(1));
}

/** Goes to attack the nearest foe, and one that it has no chance against only if there is no other. A win may open a way, and losses end the game. */
function hunting(base: Plan): Plan | undefined {
  const { observation, mayBuild } = base;
  const goals = (position: PublicPosition) => {
    const reached = foesOf(position).flatMap(({ area }) => area);
    return position.world.rooms.map(({ cell }) => cell).filter((cell) => reached.includes(cell));
  };
  const hunt: Plan = { ...base, aim: 'hunt', goals, keepOutOf: [], abandoned: base };
  const routes = routesTo(observation, goals(observation), [], mayBuild);
  if (routes.from(cellOf(base.me)) === UNREACHABLE) return undefined;
  return pursuing(hunt, 'hunt', goals) ?? { ...hunt, routes };
}

/** Heads for the boss. An adventurer who is cut off from it draws, since a card may open a way, or hunts if the deck is empty. */
function approaching(base: Plan): Plan {
  const plan =
    pursuing(base, 'advance', bossGoals) ?? (base.observation.world.deck > 0 ? foraging(base) : hunting(base));
  return plan ?? { ...base, keepOutOf: [...base.keepOutOf, ...base.outmatched.hopeless] };
}

function whileBossSleeps(advance: Plan, mayForage: boolean): Plan {
  const { observation, me } = advance;
  const isWaking = shouldWakeBoss(observation, me, advance.routes);
  const guarded = observation.world.monsters.flatMap(({ cell, area }) => (GATES.includes(cell) ? area : []));
  const quiet = isWaking
    ? advance
    : { ...advance, avoided: [...unsafeGates(observation), ...guarded], keepOutOf: guarded };
  const forage = mayForage && needsGear(observation, me) && !GATES.includes(cellOf(me)) && foraging(quiet);
  const approach = () => (isWaking ? undefined : pursuing(quiet, 'gather', waitingGates));
  return forage || approach() || approaching(advance);
}

/** Whether an adventurer has no way to the boss: no speed, or a room to build and no card left for it. */
export function isCutOff(observation: Observation, member: MemberView, boss: Foe): boolean {
  if (boss.area.includes(cellOf(member))) return false;
  if (member.stats.speed === 0) return true;
  if (canBuild(observation, member)) return false;
  const walkable = walkFrom(observation, cellOf(member));
  return !boss.area.some((cell) => walkable.has(cell));
}

/** Whether an ally outside the boss's area can walk into it on its next turn, or never will. */
function isReadyToEnter({ observation, ...plan }: Plan, ally: MemberView, boss: Foe): boolean {
  const mayBuild = canBuild(observation, ally);
  const routes = mayBuild === plan.mayBuild ? plan.routes : routesTo(observation, bossGoals(observation), [], mayBuild);
  const cost = routes.from(cellOf(ally));
  if (cost === UNREACHABLE || isCutOff(observation, ally, boss)) return true;
  return cost <= ally.stats.speed + 1 && !needsGear(observation, ally);
}

/**
 * The position by which to judge a fight with the boss. A boost ends with the turn, so it counts only if the boss can be
 * reached in this one. Otherwise a distant shrine would send the adventurer toward the boss, and back when it wore off.
 */
function onReachingBoss({ observation, me, routes }: Plan): Observation {
  const { world } = observation;
  const { turn } = world;
  if (turn?.seat !== me.seat || routes.from(cellOf(me)) <= stepsLeft(observation, me)) return observation;
  return { ...observation, world: { ...world, turn: { ...turn, boosts: { ...turn.boosts, attack: 0 }, used: [] } } };
}

function whileBossIsAwake(advance: Plan, boss: Foe): Plan {
  const { observation, me } = advance;
  const { deck, round, roundLimit } = observation.world;
  const here = cellOf(me);
  const present = possibleHelpers(observation, me, boss);
  const absent = standing(observation.world).filter((ally) => ally !== me && !present.includes(ally));
  const atBoss = onReachingBoss(advance);
  const odds = bossOdds(atBoss, me, boss, present);
  if (odds >= (present.length > 0 ? FAIR_ODDS : GOOD_ODDS)) return approaching(advance);

  const waiting = { ...advance, keepOutOf: boss.area };
  const partyOdds = bossOdds(atBoss, me, boss, [...present, ...absent]);
  const canPrepare = present.length === 0 && deck > DECK_RESERVE / 2;
  const isWeak = canPrepare ? partyOdds < WEAK_ODDS || needsGear(observation, me) : partyOdds < HOPELESS_ODDS;
  const forage = isWeak && deck > 0 && foraging(waiting);
  if (forage) return forage;

  const isGathered = absent.every((ally) => isReadyToEnter(advance, ally, boss));
  if (isGathered || (round > roundLimit / 2 && odds >= HOPELESS_ODDS)) return approaching(advance);
  const retreat = boss.area.includes(here) && pursuing(waiting, 'retreat', (map) => roomsOutside(waiting, map));
  return retreat || approaching(waiting);
}

export function planFor(observation: Observation, me: MemberView): Plan {
  const boss = awakeBoss(observation);
  const advance = advancing(observation, me, canBuild(observation, me));
  return boss ? whileBossIsAwake(advance, boss) : whileBossSleeps(advance, true);
}

/** Rooms and monsters are placed with the boss in mind, whatever the adventurer is doing just now. */
export function placingPlan(observation: Observation, me: MemberView): Plan {
  const advance = advancing(observation, me, true);
  const plan = observation.world.boss.awake ? advance : whileBossSleeps(advance, false);
  return plan.aim === 'forage' ? advance : plan;
}

/** The rooms that the cheapest routes from a cell walk into first. */
export function nextRooms({ observation, routes }: Plan, from: Cell): Cell[] {
  const cost = routes.from(from);
  if (cost === 0 || cost === UNREACHABLE) return [];
  const sides = connectedSides(observation, from).filter((side) => routes.via(from, side) === cost);
  return sides.map((side) => beyond(from, side));
}

/** Whether the turn may end in this cell, or in one that the route reaches from it within `steps`. */
function canStopFrom(plan: Plan, cell: Cell, steps: number): boolean {
  if (!plan.keepOutOf.includes(cell)) return true;
  return steps > 0 && nextRooms(plan, cell).some((next) => canStopFrom(plan, next, steps - 1));
}

/** How much nearer the goal the adventurer would be in another room, which it would reach with `steps` left. */
export function gainFromGoing(plan: Plan, to: Cell, steps = 0): number {
  const here = cellOf(plan.me);
  const isAllowed = plan.keepOutOf.includes(here) || canStopFrom(plan, to, steps);
  return isAllowed ? plan.routes.from(here) - plan.routes.from(to) : -1;
}

/** How much nearer the goal the adventurer would be if the rooms were these, and it stood at `at`. */
export function gainFromMap(plan: Plan, rooms: Placed[], at = cellOf(plan.me)): number {
  const { observation, me, routes, goals, avoided, keepOutOf, mayBuild } = plan;
  if (at !== me.cell && keepOutOf.includes(at)) return -UNREACHABLE;
  const position = { pack: observation.pack, world: { ...observation.world, rooms } };
  return routes.from(cellOf(me)) - routesTo(position, goals(position), avoided, mayBuild).from(at);
}
