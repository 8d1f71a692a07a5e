/** Where each cell goes. The map is cropped to what is built and what can be built next, with north up. */
import { beyond, CENTRE, type Cell, cellAt, SIDES } from '../../domain/dungeon/grid.js';
import type { Door } from '../../domain/dungeon/spots.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import { GAP, INNER_WIDTH, MARGIN } from '../shared/frame.js';
import { MAP_CELL } from '../shared/map-part.js';
import { type Box, range } from '../shared/shapes.js';
import { viewportFor } from './viewport.js';

const RULER = { left: 23, top: 16 };
/** A narrow dungeon leaves space for the party's panels at its side. */
export const SIDEBAR_WIDTH = 204;
const NARROW_COLUMNS = 7;
const MAX_CELL_SIZE = 76;
/** A tall map gets smaller cells, down to a comfortable size, and then a taller picture, up to a limit. */
const PREFERRED_CELL_SIZE = 50;
const HEIGHT = { wanted: 480, most: 640 };

/** Far more than a deck can build. It bounds the work for an imported position, which can name any cell. */
const MAX_MAP_CELLS_ACROSS = 61;

export interface Layout {
  size: number;
  /** True for the map alone, which has no rulers and no small text. */
  isMapPart: boolean;
  /** The map's whole area, including the rulers. */
  frame: Box;
  grid: Box;
  hasSidebar: boolean;
  isCropped: boolean;
  /** Steps east of the boss, and south of it. */
  columns: number[];
  rows: number[];
  cells: Map<Cell, Box>;
}

/** Doors with an empty cell behind them (D2). */
export function openDoors({ rooms, monsters }: View): Door[] {
  const taken = new Set([CENTRE, ...[...rooms, ...monsters].map(({ cell }) => cell)]);
  return rooms.flatMap(({ cell, doors }) =>
    doors.filter((side) => !taken.has(beyond(cell, side))).map((side) => ({ cell, side })),
  );
}

function span(steps: number[], least: number): number[] {
  const [first, count] = [Math.min(...steps), Math.max(...steps) - Math.min(...steps) + 1];
  const padding = Math.floor(Math.max(0, least - count) / 2);
  return range(Math.max(count, least)).map((index) => first - padding + index);
}

const cellsInUse = (view: View): Cell[] => [
  ...SIDES.map((side) => beyond(CENTRE, side)),
  ...[...view.rooms, ...view.monsters].map(({ cell }) => cell),
  ...openDoors(view).map(({ cell, side }) => beyond(cell, side)),
];

function cellBoxes(grid: Box, size: number, columns: number[], rows: number[]): Map<Cell, Box> {
  const cells = rows.flatMap((south, row) =>
    columns.map((east, column): [Cell, Box] => [
      cellAt({ east, south }),
      { x: grid.x + column * size, y: grid.y + row * size, width: size, height: size },
    ]),
  );
  return new Map(cells);
}

/** The boss's cell starts at the origin. Every area is shown whole, and so are the `extra` cells. */
export function mapLayoutOf(view: View, extra: Cell[]): Layout {
  const areas = [view.boss, ...view.monsters, ...view.rooms].flatMap(({ area }) => area);
  const besideRooms = view.rooms.flatMap(({ cell }) => SIDES.map((side) => beyond(cell, side)));
  const shown = [...cellsInUse(view), ...besideRooms, ...areas, ...extra];
  const { columns, rows, isCropped } = viewportFor(view, shown, MAX_MAP_CELLS_ACROSS);
  const size = MAP_CELL;
  const [[west = 0], [north = 0]] = [columns, rows];
  const grid = { x: west * size, y: north * size, width: columns.length * size, height: rows.length * size };
  const cells = cellBoxes(grid, size, columns, rows);
  return { size, isMapPart: true, frame: grid, grid, hasSidebar: false, isCropped, columns, rows, cells };
}

export function layoutOf(view: View, extra: Cell[] = []): Layout {
  const { columns: easts, rows, isCropped } = viewportFor(view, [...cellsInUse(view), ...extra]);
  const needed = easts.length;
  const hasSidebar = needed <= NARROW_COLUMNS && (view.party.length <= 2 || needed < NARROW_COLUMNS);

  const width = INNER_WIDTH - (hasSidebar ? SIDEBAR_WIDTH + GAP : 0);
  const across = width - RULER.left;
  const byHeight = Math.max(HEIGHT.wanted / rows.length, Math.min(PREFERRED_CELL_SIZE, HEIGHT.most / rows.length));
  const largest = Math.min(MAX_CELL_SIZE, across / needed, byHeight);
  const columns = span(easts, Math.floor(across / largest));
  const size = Math.max(1, Math.floor(largest * 2) / 2);
  const x = MARGIN + RULER.left + Math.floor((across - columns.length * size) / 2);
  const grid = { x, y: RULER.top, width: columns.length * size, height: rows.length * size };

  const cells = cellBoxes(grid, size, columns, rows);
  const frame = { x: MARGIN, y: 0, width, height: Math.ceil(RULER.top + grid.height + 2) };
  return { size, isMapPart: false, frame, grid, hasSidebar, isCropped, columns, rows, cells };
}
