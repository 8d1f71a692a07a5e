/** The lab's maps of where boggarts die. Tiles differ from game to game, so walls are shown only tile by tile. */
import type { Atlas, Counter, GroundCell, Point } from '../engine/stats-collector.js';
import type { Options } from './options.js';
import type { Pack, TileFace } from './pack/schema.js';
import { columnOf, rowLetter, type Square, TERRAIN, tileFace } from './sewer.js';
import type { Position } from './types.js';

const SYMBOLS: string[] = [TERRAIN.rubble, TERRAIN.goods, TERRAIN.oozeStart, TERRAIN.exit];

const widthOf = (face: TileFace) => face.rows[0]?.length ?? 0;
const narrowest = (faces: TileFace[]) => Math.min(...faces.map(widthOf));

/** Columns count leftward, so the start is at the right, as on the table. */
function pointOf(square: Square): Point {
  return { x: -columnOf(square), y: square.charCodeAt(0) - rowLetter(0).charCodeAt(0) };
}

function groundOf({ rows }: TileFace): GroundCell[] {
  return rows.flatMap((row, y) =>
    [...row].map((mark, x) => ({
      x,
      y,
      isWall: mark === TERRAIN.wall,
      ...(SYMBOLS.includes(mark) && { symbol: mark }),
    })),
  );
}

export function atlases({ tiles }: Pack, { middleTiles }: Options): Atlas[] {
  const middle = tiles.middle.flat();
  const length = narrowest(tiles.starter) + middleTiles * narrowest(middle) + narrowest(tiles.exit);
  const corners = [
    { x: -1, y: 0 },
    { x: -length, y: (tiles.starter[0]?.rows.length ?? 1) - 1 },
  ];
  return [
    {
      id: 'sewer',
      name: 'Where boggarts die',
      note: 'Deaths on each square in 100 games, with the start at the right and the exit at the left. The tiles differ from game to game, so no walls are drawn.',
      maps: [{ id: 'all', name: 'Every sewer, laid one over another', ground: corners }],
    },
    {
      id: 'tile',
      name: 'Deaths on each tile',
      note: 'Deaths on each square for 100 times that the tile is laid. ^ is rubble, $ goods, O the start of the Ooze and E the exit.',
      maps: [...tiles.starter, ...middle, ...tiles.exit].map((face) => ({
        id: face.id,
        name: face.name,
        ground: groundOf(face),
      })),
    },
  ];
}

export function countDeathPlaces({ pack, world }: Position, squares: Square[], counter: Counter): void {
  const points = squares.map(pointOf);
  counter.map('sewer', 'all', points);

  let leftEdge = 0;
  for (const id of world.tiles) {
    const width = widthOf(tileFace(pack, id));
    leftEdge -= width;
    const onTile = points.map(({ x, y }) => ({ x: x - leftEdge, y })).filter(({ x }) => x >= 0 && x < width);
    counter.map('tile', id, onTile);
  }
}
