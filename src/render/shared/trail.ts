/** The arrows that show where figures last went. */

import { INK, WHITE } from './palette.js';
import { line, type Point, placed, rotated, shape } from './shapes.js';
import { type Content, rounded } from './svg.js';

export const TRAIL_SYMBOL = [line('M-42 0h50', WHITE, 16), shape('M2-30l46 30l-46 30z', WHITE)];

interface Segment {
  from: Point;
  to: Point;
  /** False for a push, a jump or magic, which is drawn dotted. */
  isWalked: boolean;
}

/** Arrowheads lie halfway along each segment, where the figure at its end does not hide them. */
export function trail(segments: Segment[], colour: string, squareSize: number): Content {
  const width = squareSize * 0.1;
  const stroke = (ink: string, thickness: number) =>
    segments.map(({ from, to, isWalked }) =>
      line(`M${rounded(from.x)} ${rounded(from.y)}L${rounded(to.x)} ${rounded(to.y)}`, ink, thickness, {
        'stroke-dasharray': isWalked ? undefined : `0.1 ${rounded(width * 2)}`,
      }),
    );
  const heads = segments.map(({ from, to }) => {
    const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
    const at = { x: from.x + (to.x - from.x) * 0.42, y: from.y + (to.y - from.y) * 0.42 };
    return placed(
      at,
      squareSize * 0.34,
      rotated(degrees, shape('M-38-46l84 46l-84 46z', colour, { 'stroke-width': 9 })),
    );
  });
  return [stroke(INK, width + 2.4), stroke(colour, width), heads];
}
