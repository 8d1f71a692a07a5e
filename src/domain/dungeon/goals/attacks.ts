/** Which attacks a goal may make, and so where it may end a turn (D17). */
import { listed } from '../../shared/phrases.js';
import { HOPELESS_ODDS, oddsFrom } from '../bot/odds.js';
import { type Foe, foesOver, oddsOf, possibleHelpers } from '../foes.js';
import type { Cell } from '../grid.js';
import { requireRoom } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import type { Actor } from './goal.js';

/** Whether the goal may attack this foe from this room. */
export type MayAttack = (foe: Foe, cell: Cell) => boolean;
export const NO_ATTACK: MayAttack = () => false;

/** The chance of winning from a room, with the help of every friend whom the foe reaches. */
export function oddsAt({ observation, me }: Actor, foe: Foe, cell: Cell): number {
  return oddsOf(observation, { ...me, cell }, foe, possibleHelpers(observation, me, foe));
}

/** Whether the foe reaches the room, and an attack from there is not hopeless once the free boosts have been used. */
export function hasChanceFrom({ observation, me }: Actor, foe: Foe, cell: Cell): boolean {
  return foe.area.includes(cell) && oddsFrom(observation, me, cell, foe) >= HOPELESS_ODDS;
}

export function mayEndIn({ observation }: Actor, cell: Cell, mayAttack: MayAttack): boolean {
  const foes = foesOver(observation, cell);
  return foes.length === 0 || foes.some((foe) => mayAttack(foe, cell));
}

/** A trap that halts ends the turn where it is, so it cannot be crossed on the way out of an area. */
export function mayEnter(actor: Actor, cell: Cell, mayAttack: MayAttack): boolean {
  const { pack, world } = actor.observation;
  const room = roomSideOf(pack, requireRoom(world, cell).card);
  const halts = room.kind === 'trap' && [...room.success, ...room.failure].some(({ kind }) => kind === 'halt');
  return !halts || mayEndIn(actor, cell, mayAttack);
}

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** `the Moss Troll (42% to win)`, for each foe that reaches a room. */
export function foesText(actor: Actor, cell: Cell): string {
  const foes = foesOver(actor.observation, cell);
  return listed(foes.map((foe) => `the ${foe.name} (${percent(oddsAt(actor, foe, cell))} to win)`));
}
