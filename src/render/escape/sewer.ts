/** Draws the sewer in any layout: the ground, what stands on it, and the previewed action or goal. */
import type { Event } from '../../domain/escape/events.js';
import type { Pack } from '../../domain/escape/pack/schema.js';
import type { Square } from '../../domain/escape/sewer.js';
import type { View } from '../../domain/escape/view-schema.js';
import { TARGET } from '../shared/icons.js';
import { type DrawnPreview, drawnPreview, outline, previewArrow } from '../shared/preview.js';
import { recentEvents, type SceneOf } from '../shared/scene.js';
import { type Box, boundsOf, centreOf, placed } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { bands, squareNames } from './bands.js';
import { ground } from './ground.js';
import { GOODS, RUBBLE } from './items.js';
import { type Layout, laidColumns, type Plot } from './layout.js';
import { pieces, segments } from './pieces.js';
import { type Marks, markedSquares, previewMarks } from './preview-marks.js';
import { lastMoves } from './recent-events.js';

interface DrawnSewer {
  layout: Layout;
  content: Content;
  /** Where the preview is, if there is one. */
  focus: Box | undefined;
}

function onlyPlots(layout: Layout, isKept: (plot: Plot) => boolean): Layout {
  return {
    ...layout,
    bands: layout.bands.map((band) => ({ ...band, plots: band.plots.filter(isKept) })),
    plots: new Map([...layout.plots].filter(([, plot]) => isKept(plot))),
  };
}

/** `tileLayout` has only the squares of the previewed tile. */
function drawPreview(layout: Layout, tileLayout: Layout, marks: Marks): DrawnPreview {
  const { tile, arrows = [], outlined, attacked } = marks;
  const plotsOf = (squares: (Square | null | undefined)[]) =>
    squares.flatMap((square) => layout.plots.get(square ?? '') ?? []);
  const on = (squares: (Square | undefined)[], scale: number, art: Content) =>
    plotsOf(squares).map((plot) => placed(centreOf(plot), layout.size * scale, art));
  const tileParts = tileLayout.bands.map((band) => {
    const bounds = boundsOf(band.plots);
    return bounds && [ground(band, layout), outline(bounds)];
  });
  const strides = arrows.flatMap((arrow) => segments(layout, arrow));
  return drawnPreview(
    [...tileLayout.plots.values(), ...plotsOf(markedSquares(marks))],
    [
      tile && [
        tileParts,
        on(tile.rubble, 0.64, RUBBLE),
        on(tile.goods, 0.64, GOODS),
        squareNames(tileLayout, new Set()),
      ],
      plotsOf([outlined]).map(outline),
      previewArrow(strides, layout.size),
      on([attacked], 0.92, TARGET),
    ],
  );
}

/** The layout leaves space for a previewed tile. */
export function drawSewer(scene: SceneOf<View, Pack>, layOut: (view: View, extra: Square[]) => Layout): DrawnSewer {
  const { view } = scene;
  const marks = previewMarks(scene);
  const extended = marks.tile ? { ...view, rows: marks.tile.rows, tilesToLay: view.tilesToLay - 1 } : view;
  const layout = layOut(extended, markedSquares(marks));
  const isOnTile = ({ column }: Plot) => column > laidColumns(view) && column <= laidColumns(extended);
  const rest = onlyPlots(layout, (plot) => !isOnTile(plot));
  const preview = drawPreview(layout, onlyPlots(layout, isOnTile), marks);
  const moves = lastMoves(recentEvents<Event>(scene));
  return {
    layout,
    content: [bands(extended, rest), pieces(scene, rest, moves), preview.content],
    focus: preview.focus,
  };
}
