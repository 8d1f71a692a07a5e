/** Replaces the board's drawing, and slides each figure from where it was to where it is. */
import { centreOf, distance, type Point, type Spot } from './geometry.js';
import { drawnBox } from './picture.js';

const SLIDE_MS = { first: 260, eachFurther: 70, max: 600 };

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The centre of each figure, in the units of the picture. */
function figuresIn(container: SVGGElement): Map<string, { figure: SVGGElement; centre: Point }> {
  const figures = [...container.querySelectorAll<SVGGElement>('[data-figure]')];
  return new Map(
    figures.map((figure) => [figure.dataset.figure ?? '', { figure, centre: centreOf(drawnBox(figure, container)) }]),
  );
}

/** The figure follows `path` if that leads from its old place to its new one, and otherwise goes straight. */
function wayBetween(from: Point, to: Point, path: Spot[], cell: number): Point[] {
  const centres = path.map(centreOf);
  const isAt = (point: Point, end: Point | undefined) => end !== undefined && distance(point, end) < cell / 2;
  const isItsPath = isAt(from, centres[0]) && isAt(to, centres.at(-1));
  return [from, ...(isItsPath ? centres.slice(1, -1) : []), to];
}

export function slideTo(container: SVGGElement, drawing: SVGElement, path: Spot[], cell: number): void {
  const isStill = reducedMotion.matches || container.getBoundingClientRect().width === 0;
  const before = isStill ? undefined : figuresIn(container);
  container.replaceChildren(drawing);
  if (!before) return;

  for (const [id, { figure, centre }] of figuresIn(container)) {
    const from = before.get(id)?.centre;
    // A ring or a badge shifts a figure's centre a little without moving it.
    if (!from || distance(from, centre) < cell / 4) continue;
    const way = wayBetween(from, centre, path, cell);
    const parent = figure.parentElement instanceof SVGGraphicsElement ? figure.parentElement : container;
    const scale = (container.getScreenCTM()?.a ?? 1) / (parent.getScreenCTM()?.a ?? 1);
    const frames = way.map(({ x, y }) => ({ translate: `${(x - centre.x) * scale}px ${(y - centre.y) * scale}px` }));
    const duration = Math.min(SLIDE_MS.first + SLIDE_MS.eachFurther * (way.length - 2), SLIDE_MS.max);
    figure.animate(frames, { duration, easing: 'ease-in-out' });
  }
}
