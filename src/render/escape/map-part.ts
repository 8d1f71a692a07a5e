/** Assembles the sewer alone, in one unbroken strip, for a client that pans and zooms. */
import type { Event } from '../../domain/escape/events.js';
import type { Pack } from '../../domain/escape/pack/schema.js';
import { columnOf, type Square } from '../../domain/escape/sewer.js';
import type { BoggartView, View } from '../../domain/escape/view-schema.js';
import { type MapPart, recentEvents, type SceneOf } from '../shared/scene.js';
import { boundsOf } from '../shared/shapes.js';
import { mapLayoutOf } from './layout.js';
import { lastMoves } from './recent-events.js';
import { drawSewer } from './sewer.js';

type Scene = SceneOf<View, Pack>;

/** With a column on each side, the focus then fits a phone. A gang that is spread wider is shown from its rear. */
const MAX_FOCUS_COLUMNS = 5;

/** The first of these that is in the sewer: the figure to move, the viewer's boggarts, the last move, any figure. */
function focusSquares(scene: Scene): Square[] {
  const { view, you, waitingOn } = scene;
  const squaresOf = (isWanted: (boggart: BoggartView) => boolean) =>
    view.boggarts.filter(isWanted).flatMap(({ square }) => square ?? []);
  const ooze = view.ooze.square ? [view.ooze.square] : [];
  const lastMove = lastMoves(recentEvents<Event>(scene)).slice(-1);
  const candidates = [
    squaresOf(({ id }) => id === view.pending?.boggart),
    squaresOf(({ id }) => id === view.round?.boggart),
    view.oozeRound ? ooze : [],
    squaresOf(({ seat, hasGone }) => waitingOn.includes(seat) && !hasGone),
    squaresOf(({ seat }) => seat === you),
    lastMove.map(({ to }) => to),
    [...squaresOf(() => true), ...ooze],
  ];
  const squares = candidates.find((found) => found.length > 0) ?? [];
  const rear = Math.min(...squares.map(columnOf));
  return squares.filter((square) => columnOf(square) < rear + MAX_FOCUS_COLUMNS);
}

export function mapPart(scene: Scene): MapPart {
  const { layout, content, focus } = drawSewer(scene, mapLayoutOf);
  const { size, height, plots } = layout;
  const bounds = boundsOf(layout.bands) ?? { x: 0, y: 0, width: size, height };
  const active = boundsOf(focusSquares(scene).flatMap((square) => plots.get(square) ?? [])) ?? bounds;
  const left = Math.max(bounds.x, active.x - size);
  const right = Math.min(0, active.x + active.width + size);
  return {
    bounds,
    focus: focus ?? { x: left, y: 0, width: right - left, height },
    content,
    spots: [...plots.values()].map(({ square, x, y, width }) => ({ name: square, x, y, width, height: width })),
  };
}
