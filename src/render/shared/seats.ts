/** Each seat's mark. Marks differ in both colour and shape, so colour-blind players can tell them apart. */

import { GOLD, INK, WHITE } from './palette.js';
import { group, line, type Point, placed, shape } from './shapes.js';
import type { Content } from './svg.js';

const CIRCLE = { colour: '#e8504a', outline: 'M0-47a47 47 0 1 0 0 94a47 47 0 1 0 0-94z' };
const MARKS = [
  CIRCLE,
  { colour: '#22a862', outline: 'M-37-44h74q7 0 7 7v74q0 7-7 7h-74q-7 0-7-7v-74q0-7 7-7z' },
  { colour: '#3f8df5', outline: 'M-5-54q5-4 10 0l49 49q4 5 0 10l-49 49q-5 4-10 0l-49-49q-4-5 0-10z' },
  { colour: '#b56cf0', outline: 'M-45-45q45 10 90 0v42q-2 38-45 56q-43-18-45-56z' },
];

const markOf = (seat: number) => MARKS[seat % MARKS.length] ?? CIRCLE;

export const seatColour = (seat: number): string => markOf(seat).colour;

/** A figure on its seat's base. The one whose turn it is has a bright ring. */
export function token(seat: number, figure: Content, isActive = false): Content {
  const { colour, outline } = markOf(seat);
  return [
    isActive && [line(outline, INK, 27), line(outline, GOLD, 21)],
    !isActive && shape(outline, INK, { transform: 'translate(2 6)', 'fill-opacity': 0.45, stroke: 'none' }),
    shape(outline, colour, { 'stroke-width': 5 }),
    line(outline, WHITE, 4, { transform: 'scale(.9)', 'stroke-opacity': 0.6 }),
    figure && group({ transform: 'scale(.92)' }, figure),
  ];
}

export const seatMark = (seat: number, at: Point, size: number): Content => placed(at, size, token(seat, null));
