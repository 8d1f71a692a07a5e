/** The ground: laid tiles joined into one map, its square names (E2), neighbours (E11) and distances. */
import { DIRECTIONS, type Direction, isDiagonal } from '../shared/compass.js';
import { byId } from '../shared/deck.js';
import type { Pack, TileFace } from './pack/schema.js';

/** A row letter and a column number, such as `C7`. Columns count leftward from the starter's back wall. */
export type Square = string;

export const TERRAIN = {
  wall: '#',
  floor: '.',
  rubble: '^',
  goods: '$',
  start: 's',
  oozeStart: 'O',
  exit: 'E',
} as const;

export interface Way {
  to: Square;
  direction: Direction;
}

export interface Sewer {
  /** The laid tiles side by side, as seen on the table. */
  rows: string[];
  columns: number;
  /** The printed mark of every square that is not a wall. */
  marks: Map<Square, string>;
  /** Where a figure could pass to from each square, straight ways first. Includes ways off the far edge. */
  ways: Map<Square, Way[]>;
  /** The exit, or until it is laid, the squares just past the far edge. */
  goals: Square[];
  distances: Map<string, Map<Square, number>>;
}

const ROW_A = 'A'.charCodeAt(0);
const CACHED_SEWERS = 200;
const cache = new WeakMap<Pack, Map<string, Sewer>>();

export const rowLetter = (row: number): string => String.fromCharCode(ROW_A + row);
export const squareAt = (row: number, column: number): Square => `${rowLetter(row)}${column}`;
const rowOf = (square: Square): number => square.charCodeAt(0) - ROW_A;
export const columnOf = (square: Square): number => Number(square.slice(1));

export function squareToward(square: Square, { down, right }: { down: number; right: number }): Square {
  return squareAt(rowOf(square) + down, columnOf(square) - right);
}

export function tileFace(pack: Pack, id: string): TileFace {
  return byId([...pack.tiles.starter, ...pack.tiles.middle.flat(), ...pack.tiles.exit], id);
}

function build(faces: TileFace[]): Sewer {
  const rows = (faces[0]?.rows ?? []).map((_, row) => faces.reduce((line, face) => face.rows[row] + line, ''));
  const columns = rows[0]?.length ?? 0;
  const marks = new Map<Square, string>();
  for (let column = 1; column <= columns; column++) {
    rows.forEach((line, row) => {
      const mark = line.charAt(columns - column);
      if (mark !== TERRAIN.wall) marks.set(squareAt(row, column), mark);
    });
  }

  // Every face is open on the same rows where tiles join, so the first unlaid column is already known.
  const exits = [...marks.keys()].filter((square) => marks.get(square) === TERRAIN.exit);
  const farEdge = [...marks.keys()].filter((square) => columnOf(square) === columns);
  const goals = exits.length > 0 ? exits : farEdge.map((square) => squareAt(rowOf(square), columns + 1));

  const isOpen = (square: Square) => marks.has(square) || goals.includes(square);
  const waysFrom = (square: Square): Way[] =>
    DIRECTIONS.map((direction) => ({ to: squareToward(square, direction), direction })).filter(
      ({ to, direction: { down, right } }) =>
        isOpen(to) &&
        (isOpen(squareToward(square, { down, right: 0 })) || isOpen(squareToward(square, { down: 0, right }))),
    );
  const ways = new Map([...marks.keys(), ...goals].map((square) => [square, waysFrom(square)]));
  return { rows, columns, marks, ways, goals, distances: new Map() };
}

/** The map made by these tile faces, starter first. It never changes, so games share it. */
export function sewerOf(pack: Pack, tiles: readonly string[]): Sewer {
  let sewers = cache.get(pack);
  if (!sewers || sewers.size >= CACHED_SEWERS) {
    sewers = new Map();
    cache.set(pack, sewers);
  }
  const key = tiles.join();
  const sewer = sewers.get(key) ?? build(tiles.map((id) => tileFace(pack, id)));
  sewers.set(key, sewer);
  return sewer;
}

export function squaresMarked(sewer: Sewer, mark: string): Square[] {
  return [...sewer.marks.keys()].filter((square) => sewer.marks.get(square) === mark);
}

export const isLaid = (sewer: Sewer, square: Square): boolean => sewer.marks.has(square);
export const isExit = (sewer: Sewer, square: Square): boolean => sewer.marks.get(square) === TERRAIN.exit;

/** Where a boggart could step, which alone may be off the far edge (E3). */
export function stepWays(sewer: Sewer, square: Square, diagonals: boolean): Way[] {
  return (sewer.ways.get(square) ?? []).filter((way) => diagonals || !isDiagonal(way.direction));
}

/** The laid squares that share a side with this one (E11). */
export function sideWays(sewer: Sewer, square: Square): Way[] {
  return stepWays(sewer, square, false).filter((way) => isLaid(sewer, way.to));
}

/** All eight laid neighbours, but never between two walls (E11). */
export function allWays(sewer: Sewer, square: Square): Way[] {
  return stepWays(sewer, square, true).filter((way) => isLaid(sewer, way.to));
}

/** The Ooze never enters the exit (E27). */
export function oozeWays(sewer: Sewer, square: Square): Way[] {
  return allWays(sewer, square).filter((way) => !isExit(sewer, way.to));
}

const GAITS = { side: sideWays, ooze: oozeWays };

/** Steps from one square to another around walls, whatever figures stand between (E20, E28). */
export function distance(sewer: Sewer, gait: keyof typeof GAITS, from: Square, to: Square): number {
  const key = `${gait} ${from}`;
  let steps = sewer.distances.get(key);
  if (!steps) {
    steps = new Map([[from, 0]]);
    for (const [square, count] of steps) {
      for (const way of GAITS[gait](sewer, square)) {
        if (!steps.has(way.to)) steps.set(way.to, count + 1);
      }
    }
    sewer.distances.set(key, steps);
  }
  return steps.get(to) ?? Number.POSITIVE_INFINITY;
}
