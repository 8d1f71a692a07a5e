/** How both games draw a move that has not been made: outlines, arrows, and the group that holds them. */
import { GOLD, INK } from './palette.js';
import { type Box, boundsOf, group, type Point, padded, rectangle } from './shapes.js';
import type { Content } from './svg.js';
import { arrowhead, type Segment, trailLines } from './trail.js';

export const PREVIEW_COLOUR = GOLD;

/** A movement or an attack, between two spots. */
export interface Arrow {
  from: string;
  to: string;
  isWalked: boolean;
}

/** Both are missing if the move has no place on the board. */
export interface DrawnPreview {
  content?: Content;
  focus?: Box;
}

const lengthOf = ({ from, to }: Pick<Segment, 'from' | 'to'>) => Math.hypot(to.x - from.x, to.y - from.y);

/** One arrow for each step of a route. */
export const arrowsAlong = (route: string[]): Arrow[] =>
  route.slice(1).map((to, index) => ({ from: route[index] ?? to, to, isWalked: true }));

/** `distance` from the start of a segment, toward its end. */
function along({ from, to }: Segment, distance: number): Point {
  const fraction = distance / lengthOf({ from, to });
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** One arrow along all the segments. It starts and ends short of the centres, so that the figures there stay visible. */
export function previewArrow(path: Segment[], cellSize: number): Content {
  const segments = path.filter((segment) => lengthOf(segment) > 0);
  const last = segments.at(-1);
  if (!last) return null;
  const head = along(last, lengthOf(last) - cellSize * 0.32);
  const shaft = segments.map((segment, index) => ({
    ...segment,
    ...(index === 0 && { from: along(segment, Math.min(cellSize * 0.3, lengthOf(segment) / 3)) }),
    ...(segment === last && { to: head }),
  }));
  return [trailLines(shaft, PREVIEW_COLOUR, cellSize * 0.12), arrowhead(last, head, PREVIEW_COLOUR, cellSize * 0.42)];
}

export function outline(box: Box): Content {
  const inside = padded(box, -1);
  return [
    rectangle(inside, 'none', { rx: 4, stroke: INK, 'stroke-width': 5.5 }),
    rectangle(inside, 'none', { rx: 4, stroke: PREVIEW_COLOUR, 'stroke-width': 3 }),
  ];
}

/** `boxes` are the places that `content` is about. */
export function drawnPreview(boxes: Box[], content: Content): DrawnPreview {
  const focus = boundsOf(boxes);
  return focus ? { focus, content: group({ 'data-preview': '' }, content) } : {};
}
