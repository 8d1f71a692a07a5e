/** The server's picture of the board, with the spots of legal moves highlighted, and the routes of goals drawn on it. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Goal, LegalAction, PlanStep } from '../api/types.js';
import { Icon } from '../parts/icon.js';
import { type DrawnRoute, drawRoutes, svgElement } from './route-overlay.js';
import { scrollToMoves } from './scroll.js';

const TOUCH_TARGET_PX = 28;

interface BoardProps {
  svg: string | undefined;
  isCurrent: boolean;
  legal: LegalAction[];
  goals: Goal[];
  routes: DrawnRoute[];
  /** The move or goal whose button the pointer or the keyboard is on. */
  pointedAt: PlanStep | undefined;
  onPick(entries: LegalAction[]): void;
  onPickGoals(goals: Goal[]): void;
}

/** Parsed as XML and never as HTML, so that text in it stays text. */
function pictureOf(svg: string): Element {
  const picture = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  // The title would follow the pointer as a tooltip, and hide those of the spots.
  picture.querySelector('title')?.remove();
  picture.setAttribute('aria-label', picture.querySelector('desc')?.textContent ?? 'The board');
  picture.querySelector('desc')?.remove();
  return picture;
}

const spotsIn = (container: Element | null) => [...(container?.querySelectorAll<SVGElement>('[data-spot]') ?? [])];

function highlight(shape: SVGElement, legal: LegalAction[], goals: Goal[]): void {
  const entries = legal.length > 0 ? legal : goals;
  shape.classList.toggle('lit', legal.length > 0);
  shape.classList.toggle('goal-spot', legal.length === 0 && goals.length > 0);
  const tooltip = svgElement('title');
  tooltip.textContent = entries.map(({ label }) => label).join('\n');
  shape.replaceChildren(...(entries.length > 0 ? [tooltip] : []));
}

/** A spot smaller than `minSizePx` counts as that large. */
function covers(shape: SVGElement, { clientX, clientY }: MouseEvent, minSizePx: number): boolean {
  const { x, y, width, height } = shape.getBoundingClientRect();
  const isWithin = (offset: number, size: number) => Math.abs(offset - size / 2) <= Math.max(size, minSizePx) / 2;
  return isWithin(clientX - x, width) && isWithin(clientY - y, height);
}

/** The spots that should be in view: those of the goal being chosen, or else those of the plan's last step. */
function spotsToShow(spots: SVGElement[], routes: DrawnRoute[]): SVGElement[] {
  const { spot, route = [] } = routes.findLast((drawn) => drawn.spot ?? drawn.route) ?? {};
  return spots.filter(({ dataset }) => [spot, ...route].includes(dataset.spot));
}

export function Board({ svg, isCurrent, legal, goals, routes, pointedAt, onPick, onPickGoals }: BoardProps) {
  const frame = useRef<HTMLDivElement>(null);
  const container = useRef<HTMLDivElement>(null);
  const [isZoomed, setZoomed] = useState(false);
  const entriesAt = <Entry extends PlanStep>(shape: SVGElement, entries: Entry[]) =>
    isCurrent ? entries.filter(({ spot }) => spot === shape.dataset.spot) : [];
  const offered = isCurrent ? JSON.stringify([legal, goals]) : '';
  const shownRoutes = isCurrent ? routes : [];
  const routesKey = JSON.stringify(shownRoutes);
  const pointedRoute: DrawnRoute[] = isCurrent && pointedAt?.route ? [{ ...pointedAt, kind: 'chosen' }] : [];

  useLayoutEffect(() => {
    if (svg) container.current?.replaceChildren(pictureOf(svg));
  }, [svg]);

  useLayoutEffect(() => {
    const spots = spotsIn(container.current);
    for (const shape of spots) highlight(shape, entriesAt(shape, legal), entriesAt(shape, goals));
    const lit = spots.filter((shape) => shape.classList.contains('lit'));
    const onRoutes = spotsToShow(spots, shownRoutes);
    const wanted = onRoutes.length > 0 ? onRoutes : lit;
    const scroller = frame.current;
    if (!scroller) return;
    scrollToMoves(wanted, spots, scroller);
    // The frame shrinks as the moves below it grow, and has no size while another tab is open.
    const observer = new ResizeObserver(() => scrollToMoves(wanted, spots, scroller));
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [svg, offered, routesKey, isZoomed]);

  useLayoutEffect(() => {
    const spots = spotsIn(container.current);
    for (const shape of spots) shape.classList.toggle('pointed', shape.dataset.spot === pointedAt?.spot);
    const picture = container.current?.firstElementChild;
    if (picture) drawRoutes(picture, spots, [...shownRoutes, ...pointedRoute]);
  }, [svg, routesKey, pointedAt]);

  function pick(click: MouseEvent) {
    if (click.detail > 1) return;
    // One spot can lie over another, as a door does over the cell behind it.
    for (const minSizePx of [0, TOUCH_TARGET_PX]) {
      const shapes = spotsIn(container.current).filter((shape) => covers(shape, click, minSizePx));
      const under = <Entry extends PlanStep>(entries: Entry[]) => [
        ...new Set(shapes.flatMap((shape) => entriesAt(shape, entries))),
      ];
      if (under(legal).length > 0) return onPick(under(legal));
      if (under(goals).length > 0) return onPickGoals(under(goals));
    }
  }

  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="board-frame" ref={frame} tabIndex={0} aria-label="Board" aria-busy={!isCurrent}>
        {/* biome-ignore lint/a11y: every move and goal here can also be chosen from a list. */}
        <div class={isZoomed ? 'picture zoomed' : 'picture'} ref={container} onClick={pick} />
      </section>
      <button
        type="button"
        class="zoom"
        aria-label="Enlarge the board"
        aria-pressed={isZoomed}
        onClick={() => setZoomed(!isZoomed)}
      >
        <Icon name="zoom" />
      </button>
    </div>
  );
}
