/** Short names for the SVG shapes that all the art is made of. */

import { INK } from './palette.js';
import { type Attributes, type Content, element, type Markup, rounded } from './svg.js';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A piece of art is drawn in a square of this side, centred on the origin. */
const ART_SIZE = 100;

export const range = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, index) => index);
export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The smallest box around all of `boxes`, if there are any. */
export function boundsOf(boxes: Box[]): Box | undefined {
  if (boxes.length === 0) return undefined;
  const left = Math.min(...boxes.map(({ x }) => x));
  const top = Math.min(...boxes.map(({ y }) => y));
  const right = Math.max(...boxes.map(({ x, width }) => x + width));
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height));
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function padded({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export const group = (attributes: Attributes, ...children: Content[]): Markup => element('g', attributes, children);

export function rectangle({ x, y, width, height }: Box, fill: string, more: Attributes = {}): Markup {
  return element('rect', { x, y, width, height, fill, ...more });
}

export const shape = (d: string, fill: string, more: Attributes = {}): Markup => element('path', { d, fill, ...more });

/** A shape without the outline of the art around it. */
export const patch = (d: string, fill: string, opacity?: number): Markup =>
  shape(d, fill, { stroke: 'none', 'fill-opacity': opacity });

export const line = (d: string, stroke = INK, width = 3.5, more: Attributes = {}): Markup =>
  shape(d, 'none', { stroke, 'stroke-width': width, ...more });

/** A thick line with an outline, for limbs, tails and handles. */
export const limb = (d: string, colour: string, width: number): Content => [
  line(d, INK, width + 6),
  line(d, colour, width),
];

export const disc = (cx: number, cy: number, r: number, fill: string, more: Attributes = {}): Markup =>
  element('circle', { cx, cy, r, fill, ...more });

export const dot = (cx: number, cy: number, r: number, fill = INK): Markup => disc(cx, cy, r, fill, { stroke: 'none' });

export const oval = (cx: number, cy: number, rx: number, ry: number, fill: string, more: Attributes = {}): Markup =>
  element('ellipse', { cx, cy, rx, ry, fill, ...more });

/** Something and its reflection, left to right. */
export const mirrored = (...half: Content[]): Content => [half, group({ transform: 'scale(-1 1)' }, half)];

export const rotated = (degrees: number, ...art: Content[]): Markup => group({ transform: `rotate(${degrees})` }, art);

export const moved = ({ x, y }: Point, ...children: Content[]): Markup =>
  group({ transform: `translate(${rounded(x)} ${rounded(y)})` }, children);

/** Draws art, outlined in ink, at `size` with its centre on a point. */
export function placed({ x, y }: Point, size: number, ...art: Content[]): Markup {
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(size / ART_SIZE)})`;
  return group({ transform, stroke: INK, 'stroke-width': 3.5 }, art);
}

/** A number below `count` that looks random but depends only on `name`, to vary stones and puddles. */
export function scatter(name: string, count: number): number {
  let hash = 7;
  for (const character of name) hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1) >>> 7;
  return hash % count;
}
