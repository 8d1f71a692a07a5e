/** Checks that any starter, middle tiles and exit make one sewer that can be run from end to end (E3, E4). */
import type { Finding, IsValid } from '../../engine/pack-rules.js';
import { countOf, distinct } from '../../shared/deck.js';
import { type Located, warning, withPaths } from '../../shared/pack-checks.js';
import { counted, listed } from '../../shared/phrases.js';
import { leaders } from '../../shared/ranking.js';
import { GANG_COLOURS } from '../options.js';
import { rowLetter, TERRAIN } from '../sewer.js';
import type { Pack, TileFace } from './schema.js';

type Role = keyof Pack['tiles'];
export type Face = Located<TileFace> & { role: Role };

/** A square of one face, counted from its top left corner as it is drawn. */
interface TileSquare {
  row: number;
  column: number;
  mark: string;
}

const GANGS = GANG_COLOURS.length;
const MAX_SQUARES_NAMED = 3;
const MARKS_ONLY_ON: [mark: string, role: Role, meaning: string][] = [
  [TERRAIN.start, 'starter', 'a start square'],
  [TERRAIN.oozeStart, 'starter', "the Ooze's start"],
  [TERRAIN.exit, 'exit', 'an exit square'],
];

export function facesOf({ tiles }: Pack): Face[] {
  const playing = (role: Role) => (face: Located<TileFace>) => ({ ...face, role });
  return [
    ...withPaths(tiles.starter, 'tiles', 'starter').map(playing('starter')),
    ...tiles.middle.flatMap((tile, index) => withPaths(tile, 'tiles', 'middle', index)).map(playing('middle')),
    ...withPaths(tiles.exit, 'tiles', 'exit').map(playing('exit')),
  ];
}

const pathTo = (face: Face, row?: number) => [...face.path, 'rows', ...(row === undefined ? [] : [row])];
const widthOf = ({ value }: Face) => commonest(value.rows.map((row) => row.length));
const isRectangle = (face: Face) => face.value.rows.every((row) => row.length === widthOf(face));

function commonest<Value>(values: Value[]): Value | undefined {
  return leaders(distinct(values), (value) => countOf(values, value))[0];
}

function openSquares({ value }: Face): TileSquare[] {
  const squares = value.rows.flatMap((marks, row) => [...marks].map((mark, column) => ({ row, column, mark })));
  return squares.filter(({ mark }) => mark !== TERRAIN.wall);
}

export const marked = (face: Face, wanted: string): TileSquare[] =>
  openSquares(face).filter(({ mark }) => mark === wanted);

function* unevenRows(face: Face): Iterable<Finding> {
  for (const [row, marks] of face.value.rows.entries()) {
    if (marks.length === widthOf(face)) continue;
    yield {
      path: pathTo(face, row),
      detail: `Row ${rowLetter(row)} of \`${face.value.id}\` is ${counted(marks.length, 'square')} wide, and its other rows are ${widthOf(face)}.`,
      fix: 'Make every row the same width, with `#` for walls and `.` for floor. A space is not a square.',
    };
  }
}

function* markFaults(face: Face): Iterable<Finding> {
  const { role, value } = face;
  for (const [mark, home, meaning] of MARKS_ONLY_ON) {
    const [first] = marked(face, mark);
    if (!first || role === home) continue;
    yield {
      path: pathTo(face, first.row),
      detail: `\`${value.id}\` has ${meaning} (\`${mark}\`), which belongs only on the ${home} tile.`,
      fix: 'Draw floor (`.`) there.',
    };
  }
  const oozeStarts = marked(face, TERRAIN.oozeStart).length;
  if (role === 'starter' && oozeStarts !== 1) {
    const detail = `\`${value.id}\` has ${counted(oozeStarts, 'square')} for the Ooze to start on.`;
    yield { path: pathTo(face), detail, fix: 'Mark exactly one square `O`.' };
  }
  if (role === 'exit' && marked(face, TERRAIN.exit).length === 0)
    yield { path: pathTo(face), detail: `\`${value.id}\` has no way out.`, fix: 'Mark at least one square `E`.' };
}

function* startFaults(face: Face, kinds: number): Iterable<Finding> {
  const columns = marked(face, TERRAIN.start).map(({ column }) => column);
  const needed = GANGS * kinds;
  if (columns.length < needed) {
    yield {
      path: pathTo(face),
      also: [['boggarts']],
      detail: `\`${face.value.id}\` has ${counted(columns.length, 'start square')}, and ${GANGS} gangs of ${kinds} need ${needed}.`,
      fix: `Mark ${needed - columns.length} more with \`s\`, or have fewer kinds of boggart.`,
    };
    return;
  }
  const used = columns.toSorted((left, right) => left - right).slice(0, needed);
  if (used.some((column) => countOf(used, column) % GANGS !== 0)) {
    const detail = `The start squares of \`${face.value.id}\` put some gangs' boggarts ahead of others.`;
    yield warning(pathTo(face), detail, `Draw them in columns of ${GANGS}.`);
  }
}

/** A starter's floor must be connected. Any other face is entered at its right edge, and nobody walks on past an exit. */
function* unreachableSquares(face: Face): Iterable<Finding> {
  const squares = openSquares(face);
  const entrances =
    face.role === 'starter'
      ? [squares.find(({ mark }) => mark === TERRAIN.start) ?? squares[0] ?? []].flat()
      : squares.filter(({ column }) => column + 1 === widthOf(face));
  const reached = new Set(entrances);
  for (const from of reached) {
    if (from.mark === TERRAIN.exit) continue;
    const beside = squares.filter((to) => Math.abs(to.row - from.row) + Math.abs(to.column - from.column) === 1);
    for (const square of beside) reached.add(square);
  }

  const hasWayOut = [...reached].some(({ mark }) => mark === TERRAIN.exit);
  const cutOff = squares.filter((square) => !reached.has(square) && !(hasWayOut && square.mark === TERRAIN.exit));
  const [first] = cutOff;
  if (!first) return;
  const names = cutOff
    .slice(0, MAX_SQUARES_NAMED)
    .map(({ row, column }) => `row ${rowLetter(row)} square ${column + 1}`);
  const more = cutOff.length > MAX_SQUARES_NAMED ? [`${cutOff.length - MAX_SQUARES_NAMED} more`] : [];
  yield {
    path: pathTo(face, first.row),
    detail: `No boggart can reach ${listed([...names, ...more])} of \`${face.value.id}\`, counting from the left.`,
    fix: 'Open a way that needs no diagonal step, or fill the place with wall (`#`).',
  };
}

/** The edges of a face that meet another tile, each with the rows that are open there. */
function edgesOf(face: Face) {
  const sides = { starter: ['left'], middle: ['left', 'right'], exit: ['right'] }[face.role];
  return sides.map((side) => {
    const isOpen = (marks: string) => marks.at(side === 'left' ? 0 : -1) !== TERRAIN.wall;
    const rows = face.value.rows.flatMap((marks, row) => (isOpen(marks) ? [rowLetter(row)] : []));
    return { face, side, open: rows.join(', ') };
  });
}

/** Tiles are laid in any order, so each must fit all the others. Those that differ from the majority are reported. */
function* badJoins(faces: Face[]): Iterable<Finding> {
  const height = commonest(faces.map(({ value }) => value.rows.length));
  const level = faces.filter(({ value }) => value.rows.length === height);
  for (const face of faces.filter((other) => !level.includes(other))) {
    yield {
      path: pathTo(face),
      also: level.map((other) => pathTo(other)),
      detail: `\`${face.value.id}\` does not join the other tiles: it has ${face.value.rows.length} rows, and they have ${height}.`,
      fix: 'Give every face the same number of rows.',
    };
  }

  const edges = level.flatMap(edgesOf);
  const usual = commonest(edges.map(({ open }) => open).filter((open) => open !== ''));
  for (const { face, side, open } of edges.filter((edge) => edge.open !== usual)) {
    yield {
      path: pathTo(face),
      also: edges.filter((edge) => edge.open === usual).map((edge) => pathTo(edge.face)),
      detail: `\`${face.value.id}\` does not join the other tiles: its ${side} edge is ${open ? `open on rows ${open}` : 'all wall'}.`,
      fix: usual ? `Open that edge on rows ${usual} and no others, as they do.` : 'Open the same rows on every edge.',
    };
  }
}

export function* tileFindings(pack: Pack, isValid: IsValid): Iterable<Finding> {
  const faces = facesOf(pack).filter((face) => isValid(pathTo(face)));
  for (const face of faces) {
    yield* unevenRows(face);
    yield* markFaults(face);
    if (face.role === 'starter') yield* startFaults(face, pack.boggarts.length);
    if (isRectangle(face)) yield* unreachableSquares(face);
  }
  yield* badJoins(faces.filter(isRectangle));
}
