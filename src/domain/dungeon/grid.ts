/** The unbounded grid: cell names, sides, and turning doors and areas (D1, D4). */
import { memoize } from '../engine/memoize.js';

/** Steps from the boss, such as `S4` or `N2E1`. The boss's own cell is `C`. */
export type Cell = string;
export const CENTRE: Cell = 'C';

/** Clockwise. */
export const SIDES = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof SIDES)[number];

export interface Offset {
  east: number;
  south: number;
}

const STEPS: Record<Side, Offset> = {
  north: { east: 0, south: -1 },
  east: { east: 1, south: 0 },
  south: { east: 0, south: 1 },
  west: { east: -1, south: 0 },
};

const axisName = (steps: number, less: string, more: string) =>
  steps === 0 ? '' : `${steps < 0 ? less : more}${Math.abs(steps)}`;

export function cellAt({ east, south }: Offset): Cell {
  return axisName(south, 'N', 'S') + axisName(east, 'W', 'E') || CENTRE;
}

function parsed(cell: Cell): Offset {
  const [, northOrSouth, rows = 0, eastOrWest, columns = 0] = /^(?:([NS])(\d+))?(?:([EW])(\d+))?/.exec(cell) ?? [];
  return {
    east: eastOrWest === 'W' ? -Number(columns) : Number(columns),
    south: northOrSouth === 'N' ? -Number(rows) : Number(rows),
  };
}

function moved({ east, south }: Offset, by: Offset): Cell {
  return cellAt({ east: east + by.east, south: south + by.south });
}

/** Bounds the caches. Real games stay near the centre, but the position in an imported record can name any cell. */
export const MAX_CACHED_CELLS = 5000;

/** Cached, because path-finding looks up the same cells many times. */
const cellCache = new Map<Cell, { offset: Offset; neighbours: Record<Side, Cell> }>();

function cellInfoOf(cell: Cell) {
  let info = cellCache.get(cell);
  if (!info) {
    const offset = parsed(cell);
    const toward = (side: Side) => moved(offset, STEPS[side]);
    const neighbours = { north: toward('north'), east: toward('east'), south: toward('south'), west: toward('west') };
    info = { offset, neighbours };
    if (cellCache.size >= MAX_CACHED_CELLS) cellCache.clear();
    cellCache.set(cell, info);
  }
  return info;
}

export const offsetOf = (cell: Cell): Readonly<Offset> => cellInfoOf(cell).offset;

export function beyond(cell: Cell, side: Side, steps = 1): Cell {
  const next = cellInfoOf(cell).neighbours[side];
  return steps > 1 ? beyond(next, side, steps - 1) : next;
}

export const turned = (side: Side, quarterTurns: number): Side =>
  SIDES[(SIDES.indexOf(side) + quarterTurns) % SIDES.length] ?? side;
export const opposite = (side: Side): Side => turned(side, 2);
export const initialOf = (side: Side): string => side.charAt(0).toUpperCase();

/** A monster's bottom edge is its south side when upright. This turning points it toward `side`. */
export const turnsToFace = (side: Side): number => (SIDES.indexOf(side) + 2) % SIDES.length;

export function gridDistance(from: Cell, to: Cell): number {
  const [start, end] = [offsetOf(from), offsetOf(to)];
  return Math.abs(start.east - end.east) + Math.abs(start.south - end.south);
}

/** The sides that lead most directly away from `from`; both of them on a diagonal. */
export function sidesAway(from: Cell, cell: Cell): Side[] {
  const [start, end] = [offsetOf(from), offsetOf(cell)];
  const along = (side: Side) =>
    (end.east - start.east) * STEPS[side].east + (end.south - start.south) * STEPS[side].south;
  return SIDES.filter((side) => along(side) === Math.max(...SIDES.map(along)));
}

const turnings = new Map<string, Side[][]>();

/** The sides that have a door, once a card with `doors` (such as `ES`) is turned clockwise. */
export function turnedDoors(doors: string, quarterTurns: number): readonly Side[] {
  let known = turnings.get(doors);
  if (!known) {
    known = SIDES.map((_, turns) =>
      SIDES.filter((side) => doors.includes(initialOf(turned(side, SIDES.length - turns)))),
    );
    turnings.set(doors, known);
  }
  return known[quarterTurns] ?? [];
}

export function offsetsOf(picture: string[]): Offset[] {
  const cardRow = picture.findIndex((row) => row.includes('@'));
  const cardColumn = picture[cardRow]?.indexOf('@') ?? 0;
  return picture.flatMap((row, down) =>
    [...row].flatMap((mark, across) => (mark === 'x' ? [{ east: across - cardColumn, south: down - cardRow }] : [])),
  );
}

function rotated(offset: Offset, quarterTurns: number): Offset {
  return quarterTurns === 0 ? offset : rotated({ east: -offset.south, south: offset.east }, quarterTurns - 1);
}

const areasOf = memoize((_picture: string[]) => new Map<Cell, Cell[][]>());

/** The cells that an area's picture covers around a placed card. */
export function areaAround(picture: string[], cell: Cell, quarterTurns: number): readonly Cell[] {
  const areas = areasOf(picture);
  const known = areas.get(cell)?.[quarterTurns];
  if (known) return known;
  const covered = (turns: number) => offsetsOf(picture).map((offset) => moved(offsetOf(cell), rotated(offset, turns)));
  const byTurning = SIDES.map((_, turns) => covered(turns).sort());
  if (areas.size >= MAX_CACHED_CELLS) areas.clear();
  areas.set(cell, byTurning);
  return byTurning[quarterTurns] ?? [];
}
