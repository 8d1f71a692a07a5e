/** The arrows that show where figures last went. */

import { INK, WHITE } from './palette.js';
import { line, type Point, placed, rotated, shape } from './shapes.js';
import { type Content, rounded } from './svg.js';

export const TRAIL_SYMBOL = [line('M-42 0h50', WHITE, 16), shape('M2-30l46 30l-46 30z', WHITE)];

export interface Segment {
  from: Point;
  to: Point;
  /** False for a push, a jump or magic, which is drawn dotted. */
  isWalked: boolean;
}

export function trailLines(segments: Segment[], colour: string, width: number): Content {
  const stroke = (ink: string, thickness: number) =>
    segments.map(({ from, to, isWalked }) =>
      line(`M${rounded(from.x)} ${rounded(from.y)}L${rounded(to.x)} ${rounded(to.y)}`, ink, thickness, {
        'stroke-dasharray': isWalked ? undefined : `0.1 ${rounded(width * 2)}`,
      }),
    );
  return [stroke(INK, width + 2.4), stroke(colour, width)];
}

/** It points the way that the segment goes. */
export function arrowhead({ from, to }: Segment, at: Point, colour: string, size: number): Content {
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  return placed(at, size, rotated(degrees, shape('M-38-46l84 46l-84 46z', colour, { 'stroke-width': 9 })));
}

/** Arrowheads lie halfway along each segment, where the figure at its end does not hide them. */
export function trail(segments: Segment[], colour: string, squareSize: number): Content {
  const heads = segments.map((segment) => {
    const { from, to } = segment;
    const at = { x: from.x + (to.x - from.x) * 0.42, y: from.y + (to.y - from.y) * 0.42 };
    return arrowhead(segment, at, colour, squareSize * 0.34);
  });
  return [trailLines(segments, colour, squareSize * 0.1), heads];
}
