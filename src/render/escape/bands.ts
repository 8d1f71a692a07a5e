/** Draws the sewer's bands (its wrapped rows): borders, rulers, square names, connecting pipes and the far end. */
import type { View } from '../../domain/escape/view-schema.js';
import { counted } from '../../domain/shared/phrases.js';
import { MAP_TEXT } from '../shared/map-part.js';
import { EDGE, GOLD, INK, MUTED, PAPER } from '../shared/palette.js';
import { type Box, centreOf, group, line, moved, placed, range, rectangle, rotated } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { label } from '../shared/text-layout.js';
import { ground } from './ground.js';
import { type Band, BETWEEN_BANDS, type Layout, laidColumns, type Plot } from './layout.js';

const RULER_TEXT = { size: 11, weight: 'bold', fill: MUTED, anchor: 'middle' } as const;
const NAME_COLOURS = { floor: '#f2f5ee', exit: '#5c3408', unlaid: MUTED };

function rulers(band: Band, { size, rows }: Layout): Content {
  const columns = new Map(band.plots.map((plot) => [plot.column, plot.x + size / 2]));
  return [
    [...columns].map(([column, x]) => label(column, { x, y: band.y - 10 }, RULER_TEXT)),
    rows.map((letter, row) => label(letter, { x: band.x - 11, y: band.y + (row + 0.5) * size }, RULER_TEXT)),
  ];
}

/** Leads from the west end of one band to the east end of the band above. */
function pipe(from: Band, to: Band): Content {
  const [start, end, y] = [from.x - 11, to.x + to.width + 11, to.y + to.height + BETWEEN_BANDS / 2 + 2];
  const outAndAcross = `M${from.x} ${from.y + 5}h-3q-8 0-8-8V${y + 8}q0-8 8-8H${end - 8}`;
  const route = `${outAndAcross}q8 0 8-8V${centreOf(to).y + 8}q0-8-8-8h-3`;
  const arrows = range(8).map((index) => `M${start + 36 + index * 65} ${y - 2.5}l4 2.5l-4 2.5`);
  return [
    line(route, EDGE, 10, { 'stroke-linecap': 'butt' }),
    line(route, '#1f6672', 6.5, { 'stroke-linecap': 'butt' }),
    line(`${arrows.join('')}M${end - 2.5} ${y - 40}l2.5-4l2.5 4`, '#bff3ff', 1.5),
  ];
}

function unlaidSquare(plot: Plot): Content {
  const inside = { x: plot.x + 1.5, y: plot.y + 1.5, width: plot.width - 3, height: plot.height - 3 };
  return [
    rectangle(inside, '#232c33', { rx: 3, stroke: '#6c7a86', 'stroke-dasharray': '4 4' }),
    placed(centreOf(plot), plot.width * 0.4, line('M16-30l-32 30l32 30', MUTED, 12)),
  ];
}

/** The part of the last band that lies past the sewer's end: tiles face down, or the way home. */
function beyondTheEnd(view: View, band: Band, { size, isMapPart }: Layout): Content {
  const spare = band.nearest + band.columns - 1 - laidColumns(view) - Math.min(1, view.tilesToLay);
  if (spare <= 0) return null;
  const box: Box = { ...band, width: spare * size };
  const centre = centreOf(box);
  const isHome = view.tilesToLay === 0;
  const words = isHome ? 'TO THE WARRENS' : `${counted(view.tilesToLay, 'tile')} to lay`;
  const textStyle = {
    size: isMapPart ? MAP_TEXT : 14,
    weight: 'bold',
    fill: isHome ? GOLD : PAPER,
    anchor: 'middle',
  } as const;
  if (isHome || spare < 3) {
    const upright = rotated(-90, label(words, { x: 0, y: 0 }, { ...textStyle, width: box.height - 8 }));
    return [isHome && rectangle(box, '#4a3118'), moved(centre, upright)];
  }
  const side = Math.min(box.width, box.height) * 0.56;
  const back = [
    rectangle({ x: -50, y: -50, width: 100, height: 100 }, '#27444b', { rx: 6, 'stroke-width': 2 }),
    group({ stroke: '#4f8088', fill: 'none', 'stroke-width': 2 }, [
      rectangle({ x: -43, y: -43, width: 86, height: 86 }, 'none', { rx: 3 }),
      line('M-26 28v-28a26 26 0 0 1 52 0v28zM-13-22v50M0-26v54M13-22v50M-26 4h52', '#79b3b5', 3),
    ]),
  ];
  return [
    [-9, 5].map((degrees) => placed({ x: centre.x, y: centre.y - 16 }, side, rotated(degrees, back))),
    label(words, { x: centre.x, y: centre.y + side / 2 + 10 }, { ...textStyle, width: box.width - 8 }),
  ];
}

export function squareNames({ plots, size, isMapPart }: Layout, hidden: Set<string | null>): Content {
  const small = size > 45 ? 10 : 9;
  return [...plots.values()].map(({ square, ground: kind, x, y }) => {
    if (kind === 'wall' || hidden.has(square)) return null;
    return label(
      square,
      { x: x + 3, y: y + (isMapPart ? 10 : 8) },
      { size: isMapPart ? MAP_TEXT : small, fill: NAME_COLOURS[kind] },
    );
  });
}

export function bands(view: View, layout: Layout): Content {
  return layout.bands.map((band, index) => {
    const above = layout.bands[index + 1];
    const rim = { x: band.x - 1, y: band.y - 1, width: band.width + 2, height: band.height + 2 };
    return [
      above && pipe(band, above),
      rectangle(rim, INK, { rx: 2, stroke: '#5a4a44', 'stroke-width': 3 }),
      beyondTheEnd(view, band, layout),
      ground(band, layout),
      band.plots.filter((plot) => plot.ground === 'unlaid').map(unlaidSquare),
      !layout.isMapPart && rulers(band, layout),
    ];
  });
}
