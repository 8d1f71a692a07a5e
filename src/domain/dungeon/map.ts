/** Queries about the map: doors, paths and areas (D1 to D4). Nothing here changes it. */
import { getOrInsert, memoize } from '../engine/memoize.js';
import { areaAround, beyond, CENTRE, type Cell, opposite, SIDES, type Side, turnedDoors } from './grid.js';
import { roomSideOf } from './pack/lookup.js';
import type { Pack } from './pack/schema.js';
import type { Board, Placed } from './state.js';
import type { PublicPosition } from './types.js';

export interface Door {
  cell: Cell;
  side: Side;
}

export function roomAt<Room extends Placed>({ rooms }: { rooms: Room[] }, cell: Cell): Room | undefined {
  return rooms.find((room) => room.cell === cell);
}

export function requireRoom<Room extends Placed>(world: { rooms: Room[] }, cell: Cell): Room {
  const room = roomAt(world, cell);
  if (!room) throw new Error(`There is no room at ${cell}`);
  return room;
}

/** Whether the boss or an active monster fills the cell. */
export const isBlocked = (world: Board, cell: Cell): boolean =>
  cell === CENTRE || world.monsters.some((monster) => monster.cell === cell);
export const isEmpty = (world: Board, cell: Cell): boolean => !isBlocked(world, cell) && !roomAt(world, cell);

const sharedDoorsOf = (pack: Pack, room: Placed) => turnedDoors(roomSideOf(pack, room.card).doors, room.quarterTurns);

export const doorsOf = (pack: Pack, room: Placed): Side[] => sharedDoorsOf(pack, room).slice();

function doorsAt({ pack, world }: PublicPosition, cell: Cell): readonly Side[] {
  const room = roomAt(world, cell);
  return room ? sharedDoorsOf(pack, room) : [];
}

export function openSides(position: PublicPosition, cell: Cell): Side[] {
  return doorsAt(position, cell).filter((side) => isEmpty(position.world, beyond(cell, side)));
}

export function connectedSides(position: PublicPosition, cell: Cell): Side[] {
  return doorsAt(position, cell).filter((side) => doorsAt(position, beyond(cell, side)).includes(opposite(side)));
}

/** Steps to every room that can be walked to. */
export function walkFrom(position: PublicPosition, start: Cell): Map<Cell, number> {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    for (const side of connectedSides(position, cell)) {
      if (!steps.has(beyond(cell, side))) steps.set(beyond(cell, side), count + 1);
    }
  }
  return steps;
}

const BESIDE_THE_BOSS = SIDES.map((side) => beyond(CENTRE, side));

/** The rooms with a door that faces one of the boss's gates. */
export function gateRooms({ pack, world }: PublicPosition): Placed[] {
  return world.rooms.filter(
    (room) =>
      BESIDE_THE_BOSS.includes(room.cell) && doorsOf(pack, room).some((side) => beyond(room.cell, side) === CENTRE),
  );
}

/** A ward covers its own room and its picture; any other room has no area. */
export function wardArea(pack: Pack, room: Placed): Cell[] {
  const side = roomSideOf(pack, room.card);
  return side.kind === 'ward' ? [room.cell, ...areaAround(side.area, room.cell, room.quarterTurns)] : [];
}

/** Turnings that give the same doors and area count once. */
export function distinctTurnings(pack: Pack, turnings: Placed[]): Placed[] {
  const looks = turnings.map((room) => `${doorsOf(pack, room)} ${wardArea(pack, room)}`);
  return turnings.filter((_, index) => looks.indexOf(looks[index] ?? '') === index);
}

const distinctTurnsOf = memoize((_pack: Pack) => new Map<string, number[]>());

/** Which turnings of a card differ does not depend on its cell. */
function turningsOf(pack: Pack, card: string, cell: Cell): Placed[] {
  const turned = (quarterTurns: number) => ({ card, cell, quarterTurns });
  const distinctTurns = () => distinctTurnings(pack, [0, 1, 2, 3].map(turned)).map((room) => room.quarterTurns);
  return getOrInsert(distinctTurnsOf(pack), card, distinctTurns).map(turned);
}

/** The ways that an adventurer may turn the room that it starts in (D7). */
export function startingTurnings({ pack, world }: PublicPosition, cell: Cell): Placed[] {
  return turningsOf(pack, requireRoom(world, cell).card, cell);
}

/** The ways to build a card on a door: one of its own must face back (D12). */
export function buildTurnings(pack: Pack, card: string, { cell, side }: Door): Placed[] {
  return turningsOf(pack, card, beyond(cell, side)).filter((room) => doorsOf(pack, room).includes(opposite(side)));
}
