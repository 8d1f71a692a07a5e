/** The board: laid tiles joined into one map, its square names (E2), neighbours (E11) and distances. */
import { DIRECTIONS, type Direction, isDiagonal } from '../shared/compass.js';
import { byId, distinct } from '../shared/deck.js';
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

/** A step to a neighbouring square. */
export interface Way {
  to: Square;
  direction: Direction;
}

type MoveMode = 'side' | 'ooze';

/** A square in the movement graph, with the steps that lead from it. Straight steps come before diagonal ones. */
export interface SquareNode {
  /** Its index in `nodes`. */
  index: number;
  ways: Record<MoveMode | 'step' | 'diagonalStep' | 'all', readonly Way[]>;
  /** The nodes that its `step` ways lead to. */
  beside: SquareNode[];
  /** To every node, by index. Computed on first use. */
  distances: Record<MoveMode, number[] | undefined>;
}

export interface Sewer {
  /** The laid tiles side by side, as seen on the table. */
  rows: string[];
  /** The same, with only the walls and the exit marked. */
  floorPlan: string[];
  columns: number;
  /** The printed mark of every square that is not a wall. */
  marks: Map<Square, string>;
  /** Every square that a boggart could step on, the goals included. */
  nodes: Map<Square, SquareNode>;
  /** The squares of the last laid column. */
  edge: Square[];
  /** The exit, or until it is laid, the squares just past the far edge. */
  goals: Square[];
}

const ROW_A = 'A'.charCodeAt(0);
const MAX_CACHED_SEWERS = 200;

/** The cache of sewers is a trie of face ids, with one level for each tile. */
interface TrieNode {
  sewer?: Sewer;
  next: Map<string, TrieNode>;
}
const cache = new WeakMap<Pack, TrieNode & { size: number }>();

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

  function nodeAt(square: Square, index: number): SquareNode {
    const diagonalStep = waysFrom(square);
    const all = diagonalStep.filter(({ to }) => marks.has(to));
    const straight = (ways: Way[]) => ways.filter(({ direction }) => !isDiagonal(direction));
    const ooze = all.filter(({ to }) => !exits.includes(to));
    const ways = { step: straight(diagonalStep), diagonalStep, side: straight(all), all, ooze };
    return { index, ways, beside: [], distances: { side: undefined, ooze: undefined } };
  }
  const squares = distinct([...marks.keys(), ...goals]);
  const nodes = new Map(squares.map((square, index) => [square, nodeAt(square, index)]));
  for (const node of nodes.values()) node.beside = node.ways.step.flatMap(({ to }) => nodes.get(to) ?? []);
  return {
    rows,
    floorPlan: rows.map((row) => row.replace(/[^#E]/g, '.')),
    columns,
    marks,
    nodes,
    edge: farEdge,
    goals,
  };
}

/** The map made by these tile faces, starter first. It never changes, so games share it. */
export function sewerOf(pack: Pack, tiles: readonly string[]): Sewer {
  let root = cache.get(pack);
  if (!root || root.size >= MAX_CACHED_SEWERS) {
    root = { next: new Map(), size: 0 };
    cache.set(pack, root);
  }
  let branch: TrieNode = root;
  for (const id of tiles) {
    const next = branch.next.get(id) ?? { next: new Map() };
    if (!branch.next.has(id)) branch.next.set(id, next);
    branch = next;
  }
  if (!branch.sewer) root.size += 1;
  branch.sewer ??= build(tiles.map((id) => tileFace(pack, id)));
  return branch.sewer;
}

export function squaresMarked(sewer: Sewer, mark: string): Square[] {
  return [...sewer.marks.keys()].filter((square) => sewer.marks.get(square) === mark);
}

export const isLaid = (sewer: Sewer, square: Square): boolean => sewer.marks.has(square);
export const isExit = (sewer: Sewer, square: Square): boolean => sewer.marks.get(square) === TERRAIN.exit;

const waysOf = (sewer: Sewer, square: Square, kind: keyof SquareNode['ways']) =>
  sewer.nodes.get(square)?.ways[kind] ?? [];

/** Where a boggart could step. Only these ways can lead off the far edge (E3). */
export function stepWays(sewer: Sewer, square: Square, diagonals: boolean): readonly Way[] {
  return waysOf(sewer, square, diagonals ? 'diagonalStep' : 'step');
}

/** The laid squares that share a side with this one (E11). */
export const sideWays = (sewer: Sewer, square: Square): readonly Way[] => waysOf(sewer, square, 'side');

/** All eight laid neighbours, but never between two walls (E11). */
export const allWays = (sewer: Sewer, square: Square): readonly Way[] => waysOf(sewer, square, 'all');

/** The Ooze never enters the exit (E27). */
export const oozeWays = (sewer: Sewer, square: Square): readonly Way[] => waysOf(sewer, square, 'ooze');

function distancesFrom({ nodes }: Sewer, mode: MoveMode, start: SquareNode): number[] {
  const steps = new Map([[start, 0]]);
  for (const [node, count] of steps) {
    for (const way of node.ways[mode]) {
      const next = nodes.get(way.to);
      if (next && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return [...nodes.values()].map((node) => steps.get(node) ?? Number.POSITIVE_INFINITY);
}

/** Steps from one square to another around walls, whatever figures stand between (E20, E28). */
export function distance(sewer: Sewer, mode: MoveMode, from: Square, to: Square): number {
  const [start, end] = [sewer.nodes.get(from), sewer.nodes.get(to)];
  if (!start || !end) return from === to ? 0 : Number.POSITIVE_INFINITY;
  start.distances[mode] ??= distancesFrom(sewer, mode, start);
  return start.distances[mode][end.index] ?? Number.POSITIVE_INFINITY;
}
