/** Draws the routes of goals over the board's picture, from the positions of its spots. */
import type { PlanStep } from '../api/types.js';

export interface DrawnRoute extends Pick<PlanStep, 'spot' | 'route'> {
  kind: 'chosen' | 'planned' | 'suggested';
  /** Its place in a plan, from 1. */
  number?: number;
}

const BADGE_RADIUS = 11;

export function svgElement(name: string, attributes: Record<string, string | number> = {}): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** In the picture's own units. `getBBox` would give nothing while another tab hides the board. */
function boxOf(shape: SVGElement) {
  const read = (name: string) => Number(shape.getAttribute(name));
  return { x: read('x'), y: read('y'), width: read('width'), height: read('height') };
}

function centreOf(shape: SVGElement): string {
  const { x, y, width, height } = boxOf(shape);
  return `${x + width / 2},${y + height / 2}`;
}

function areNeighbours(one: SVGElement, other: SVGElement): boolean {
  const [from, to] = [boxOf(one), boxOf(other)];
  const reach = 1.5 * Math.max(from.width, from.height, to.width, to.height);
  return Math.abs(from.x - to.x) <= reach && Math.abs(from.y - to.y) <= reach;
}

/** A long board may be drawn in several rows. Where a route jumps from one to the next, its line is faint. */
function lines(shapes: SVGElement[]): SVGElement[] {
  if (shapes.length < 2) return [];
  const path = shapes.map((shape, index) => {
    const previous = shapes[index - 1];
    return `${previous && areNeighbours(previous, shape) ? 'L' : 'M'}${centreOf(shape)}`;
  });
  return [
    svgElement('polyline', { points: shapes.map(centreOf).join(' ') }),
    svgElement('path', { class: 'casing', d: path.join('') }),
    svgElement('path', { d: path.join('') }),
  ];
}

/** `earlier` is the number of badges that the spot already has. */
function badge(target: SVGElement, number: number, earlier: number): SVGElement[] {
  const box = boxOf(target);
  const [x, y] = [box.x + BADGE_RADIUS * (0.5 + 2 * earlier), box.y + BADGE_RADIUS / 2];
  const text = svgElement('text', { x, y });
  text.textContent = String(number);
  return [svgElement('circle', { cx: x, cy: y, r: BADGE_RADIUS }), text];
}

/** Replaces the routes in the picture that `spots` belong to. */
export function drawRoutes(picture: Element, spots: SVGElement[], routes: DrawnRoute[]): void {
  // A cropped picture may lack some spots.
  const shapesOf = (names: (string | undefined)[]) =>
    names.flatMap((name) => spots.find(({ dataset }) => dataset.spot === name) ?? []);
  const overlay = svgElement('g', { class: 'routes' });
  const targets: SVGElement[] = [];

  for (const { spot, route = [], kind, number } of routes) {
    const group = svgElement('g', { class: `route ${kind}` });
    group.append(...lines(shapesOf(route)));
    const [target] = shapesOf([spot, route.at(-1)]);
    if (target) {
      group.append(svgElement('rect', boxOf(target)));
      if (number) group.append(...badge(target, number, targets.filter((other) => other === target).length));
      targets.push(target);
    }
    overlay.append(group);
  }

  picture.querySelector('.routes')?.remove();
  picture.append(overlay);
}
