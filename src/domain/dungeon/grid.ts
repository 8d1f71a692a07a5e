/** The unbounded grid: cell names, sides, and turning doors and areas (D1, D4). */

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

const stepsName = (steps: number, less: string, more: string) =>
  steps === 0 ? '' : `${steps < 0 ? less : more}${Math.abs(steps)}`;

export function cellAt({ east, south }: Offset): Cell {
  return stepsName(south, 'N', 'S') + stepsName(east, 'W', 'E') || CENTRE;
}

export function offsetOf(cell: Cell): Offset {
  const [, northOrSouth, rows = 0, eastOrWest, columns = 0] = /^(?:([NS])(\d+))?(?:([EW])(\d+))?/.exec(cell) ?? [];
  return {
    east: eastOrWest === 'W' ? -Number(columns) : Number(columns),
    south: northOrSouth === 'N' ? -Number(rows) : Number(rows),
  };
}

function shifted(cell: Cell, by: Offset): Cell {
  const { east, south } = offsetOf(cell);
  return cellAt({ east: east + by.east, south: south + by.south });
}

/** Path-finding asks for the same neighbours over and over. Cells lie near the centre, so this stays small. */
const neighbours: Record<Side, Map<Cell, Cell>> = {
  north: new Map(),
  east: new Map(),
  south: new Map(),
  west: new Map(),
};

export function beyond(cell: Cell, side: Side, steps = 1): Cell {
  let next = neighbours[side].get(cell);
  if (next === undefined) {
    next = shifted(cell, STEPS[side]);
    neighbours[side].set(cell, next);
  }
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

/** The sides that have a door, once a card with `doors` (such as `ES`) is turned clockwise. */
export function turnedDoors(doors: string, quarterTurns: number): Side[] {
  return SIDES.filter((side) => doors.includes(initialOf(turned(side, SIDES.length - quarterTurns))));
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

const areas = new WeakMap<string[], Map<string, Cell[]>>();

/** The cells that an area's picture covers around a placed card. */
export function areaAround(picture: string[], cell: Cell, quarterTurns: number): readonly Cell[] {
  const known = areas.get(picture) ?? new Map<string, Cell[]>();
  const key = `${cell} ${quarterTurns}`;
  const area =
    known.get(key) ??
    offsetsOf(picture)
      .map((offset) => shifted(cell, rotated(offset, quarterTurns)))
      .sort();
  areas.set(picture, known.set(key, area));
  return area;
}
