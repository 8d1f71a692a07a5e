/** Reads the server's map: its drawing, its spots, its scale and where the action is. */
import type { Box, Spot } from './geometry.js';

export interface Picture {
  /** Everything that is drawn, without the spots. */
  drawing: SVGElement;
  description: string;
  bounds: Box;
  /** The side of one cell. No text in the drawing is under a quarter of it. */
  cell: number;
  focus: Box;
  spots: Spot[];
}

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const INHERITED_ATTRIBUTES = ['font-family', 'stroke-linejoin', 'stroke-linecap'];

function parseBox(text: string | null): Box | undefined {
  if (!text) return undefined;
  const [x = 0, y = 0, width = 0, height = 0] = text.split(' ').map(Number);
  return { x, y, width, height };
}

function spotOf(shape: Element): Spot {
  const read = (name: string) => Number(shape.getAttribute(name));
  const name = shape.getAttribute('data-spot') ?? '';
  return { name, x: read('x'), y: read('y'), width: read('width'), height: read('height') };
}

/** Parsed as XML and never as HTML, so that text in it stays text. */
const parseSvg = (svg: string) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;

export function parsePicture(svg: string): Picture {
  const root = parseSvg(svg);
  const description = root.querySelector('desc')?.textContent ?? 'The board';
  const spots = [...root.querySelectorAll('[data-spot]')].map(spotOf);
  for (const unwanted of root.querySelectorAll('title, desc, [data-spot]')) unwanted.remove();

  const drawing = document.createElementNS(SVG_NAMESPACE, 'g');
  for (const name of INHERITED_ATTRIBUTES) drawing.setAttribute(name, root.getAttribute(name) ?? 'inherit');
  drawing.append(...root.children);

  const bounds = parseBox(root.getAttribute('viewBox')) ?? { x: 0, y: 0, width: 1, height: 1 };
  const cell = Number(root.getAttribute('data-cell') ?? spots[0]?.width ?? bounds.width);
  return { drawing, description, bounds, cell, focus: parseBox(root.getAttribute('data-focus')) ?? bounds, spots };
}

/** The same map, cut to a square of `cells` around where the action is. */
export function croppedToFocus(svg: string, cells: number): string {
  const { bounds, cell, focus } = parsePicture(svg);
  const side = Math.min(cell * cells, bounds.width, bounds.height);
  const start = (centre: number, min: number, length: number) =>
    Math.min(Math.max(centre - side / 2, min), min + length - side);
  const x = start(focus.x + focus.width / 2, bounds.x, bounds.width);
  const y = start(focus.y + focus.height / 2, bounds.y, bounds.height);

  const root = parseSvg(svg);
  root.setAttribute('viewBox', `${x} ${y} ${side} ${side}`);
  for (const name of ['width', 'height']) root.setAttribute(name, String(side));
  return new XMLSerializer().serializeToString(root);
}

/** Where a part of a drawing is, in the units of the picture. `container` holds the drawing in the page. */
export function drawnBox(part: Element, container: SVGGElement): Box {
  const toPicture = container.getScreenCTM()?.inverse();
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const { x, y } = new DOMPoint(left, top).matrixTransform(toPicture);
  const end = new DOMPoint(right, bottom).matrixTransform(toPicture);
  return { x, y, width: end.x - x, height: end.y - y };
}
