/** Where each square goes. The sewer is cut into bands, the farthest on top, and west stays to the left. */
import { columnOf, rowLetter, type Square, squareAt, TERRAIN } from '../../domain/escape/sewer.js';
import type { View } from '../../domain/escape/view-schema.js';
import { WIDTH } from '../shared/frame.js';
import { MAP_CELL } from '../shared/map-part.js';
import { type Box, range } from '../shared/shapes.js';

/** Space at each side for the row letters and the pipe between bands. */
const GUTTER = 21;
/** Space above a band for its column numbers. */
const RULER = 17;
export const BETWEEN_BANDS = 17;
const BAND_COLUMNS = { short: 10, long: 13 };
/** A cropped sewer's start moves in steps of this many columns, so that the picture seldom shifts. */
const CROP_STEP = 5;
const LOOK_AHEAD = 5;
/** On the map alone, the columns past the sewer's end that say what lies there. */
const SIGN_COLUMNS = 1;

/** `unlaid` is a square just past the far edge, which can be stepped onto (E3). */
export type Ground = 'floor' | 'wall' | 'exit' | 'unlaid';

export interface Plot extends Box {
  square: Square;
  row: number;
  column: number;
  ground: Ground;
}

export interface Band extends Box {
  /** The column at its right end. */
  nearest: number;
  columns: number;
  plots: Plot[];
}

export interface Layout {
  size: number;
  /** True for the map alone, which is one unbroken band with no small text. */
  isMapPart: boolean;
  height: number;
  rows: string[];
  /** Nearest first, which is from the bottom up. */
  bands: Band[];
  plots: Map<Square, Plot>;
  /** Laid columns that are cropped from the far end. */
  columnsAhead: number;
}

export const laidColumns = (view: View): number => view.rows[0]?.length ?? 0;

function groundAt(view: View, row: number, column: number): Ground | undefined {
  const laid = laidColumns(view);
  const mark = view.rows[row]?.charAt(Math.max(0, laid - column));
  if (column <= laid) return mark === TERRAIN.wall ? 'wall' : mark === TERRAIN.exit ? 'exit' : 'floor';
  return column === laid + 1 && view.tilesToLay > 0 && mark !== TERRAIN.wall ? 'unlaid' : undefined;
}

/** Two bands show a whole standard sewer. A longer one is cropped to the figures and the squares just ahead. */
function shownColumns(
  view: View,
  perBand: number,
  total: number,
  extra: Square[],
): { first: number; bandCount: number } {
  const figures = [view.ooze, ...view.boggarts].flatMap(({ square }) => square ?? []);
  const held = [...figures, ...extra].map(columnOf);
  const rear = Math.min(total, ...held) - 1;
  const front = Math.min(total, Math.max(rear, ...held) + LOOK_AHEAD);
  const start = Math.max(0, Math.floor((rear - 1) / CROP_STEP) * CROP_STEP);
  const bandCount = Math.max(total > perBand ? 2 : 1, Math.ceil((front - start) / perBand));
  return { first: 1 + Math.max(0, Math.min(start, total - bandCount * perBand)), bandCount };
}

const totalColumns = (view: View) => laidColumns(view) + Math.min(1, view.tilesToLay);

function bandIn(view: View, box: Box, size: number, nearest: number): Band {
  const columns = Math.round(box.width / size);
  const plots = range(columns).flatMap((offset) =>
    view.rows.flatMap((_, row) => {
      const column = nearest + offset;
      const ground = groundAt(view, row, column);
      const place = { x: box.x + box.width - (offset + 1) * size, y: box.y + row * size, width: size, height: size };
      return ground ? [{ ...place, square: squareAt(row, column), row, column, ground }] : [];
    }),
  );
  return { ...box, nearest, columns, plots };
}

const rowLetters = (view: View) => view.rows.map((_, row) => rowLetter(row));
const plotsOf = (bands: Band[]) => new Map(bands.flatMap(({ plots }) => plots.map((plot) => [plot.square, plot])));

/** The whole sewer in one band. Its back wall is at the origin, and it grows to the left. */
export function mapLayoutOf(view: View): Layout {
  const size = MAP_CELL;
  const [width, height] = [size * (totalColumns(view) + SIGN_COLUMNS), size * view.rows.length];
  const bands = [bandIn(view, { x: -width, y: 0, width, height }, size, 1)];
  return { size, isMapPart: true, height, rows: rowLetters(view), bands, plots: plotsOf(bands), columnsAhead: 0 };
}

/** The `extra` squares are never cropped. */
export function layoutOf(view: View, extra: Square[] = []): Layout {
  const total = totalColumns(view);
  const columns = total <= 2 * BAND_COLUMNS.short ? BAND_COLUMNS.short : BAND_COLUMNS.long;
  const { first, bandCount } = shownColumns(view, columns, total, extra);
  const size = Math.floor((WIDTH - 2 * GUTTER) / columns);
  const [width, height] = [size * columns, size * view.rows.length];
  const pitch = RULER + height + BETWEEN_BANDS;

  const bands = range(bandCount).map((index) => {
    const box = { x: (WIDTH - width) / 2, y: RULER + (bandCount - 1 - index) * pitch, width, height };
    return bandIn(view, box, size, first + index * columns);
  });
  return {
    size,
    isMapPart: false,
    height: bandCount * pitch - BETWEEN_BANDS + 4,
    rows: rowLetters(view),
    bands,
    plots: plotsOf(bands),
    columnsAhead: Math.max(0, laidColumns(view) - (first - 1 + bandCount * columns)),
  };
}
