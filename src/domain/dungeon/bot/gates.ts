/**
 * How steady bots gather while the boss sleeps. Whoever stands alone in the boss's area must attack it alone, so each
 * waits outside a gate, in a room with no door toward the boss, and the last to arrive wakes it (D4, D30).
 */
import { leaders } from '../../shared/ranking.js';
import { foesOver } from '../foes.js';
import { beyond, CENTRE, type Cell, SIDES } from '../grid.js';
import { doorsOf, gateRooms, roomAt } from '../map.js';
import type { Pack } from '../pack/schema.js';
import { cellOf, standing } from '../party.js';
import type { Member, Placed } from '../state.js';
import type { PublicPosition } from '../types.js';
import type { View } from '../view-schema.js';
import { type Routes, UNREACHABLE } from './routes.js';

/** The cells outside the gates, which every boss reaches. */
export const GATES: readonly Cell[] = SIDES.map((side) => beyond(CENTRE, side));

/** After this share of the round limit, the party stops waiting for a straggler. */
const PATIENCE = 1 / 3;

export const facesBoss = (pack: Pack, room: Placed): boolean =>
  doorsOf(pack, room).some((side) => beyond(room.cell, side) === CENTRE);

/** The gates from which the boss can still be woken. */
export function wakingGates(position: PublicPosition): Cell[] {
  return [...GATES.filter((cell) => !roomAt(position.world, cell)), ...gateRooms(position).map(({ cell }) => cell)];
}

/** The gates that would wake the boss if they were entered: a beaten monster leaves a room with four doors. */
export function unsafeGates(position: PublicPosition): Cell[] {
  const waking = wakingGates(position);
  const isTaken = (cell: Cell) => [...position.world.rooms, ...position.world.monsters].some((at) => at.cell === cell);
  // The last such gate is kept for waking the boss.
  return waking.length === 1 ? waking : waking.filter(isTaken);
}

export function waitingGates(position: PublicPosition): Cell[] {
  const unsafe = unsafeGates(position);
  return GATES.filter((cell) => !unsafe.includes(cell));
}

/** Whether the others are in place, and it falls to this adventurer to wake the boss. */
export function shouldWakeBoss(position: PublicPosition & { world: View }, me: Member, toWake: Routes): boolean {
  const { world } = position;
  if (world.round > PATIENCE * world.roundLimit) return true;
  const party: Member[] = standing(world);
  const costOf = (member: Member) => toWake.from(cellOf(member));
  const isInPlace = (member: Member) =>
    GATES.includes(cellOf(member)) ? foesOver(position, cellOf(member)).length === 0 : costOf(member) === UNREACHABLE;
  if (!party.every((ally) => ally.seat === me.seat || isInPlace(ally))) return false;
  return !isInPlace(me) || leaders(party, (member) => -costOf(member))[0]?.seat === me.seat;
}
