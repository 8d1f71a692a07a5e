/** The server's picture of the board, with the places of legal moves lit and clickable. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LegalAction } from '../api/types.js';
import { Icon } from '../parts/icon.js';
import { bringIntoSight } from './scroll.js';

const SVG = 'http://www.w3.org/2000/svg';
const FINGER_PX = 28;

interface BoardProps {
  svg: string | undefined;
  isDrawn: boolean;
  legal: LegalAction[];
  /** The spot of the button that the pointer or the keyboard is on. */
  pointedAt: string | undefined;
  onPick(entries: LegalAction[]): void;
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

const spotsIn = (holder: Element | null) => [...(holder?.querySelectorAll<SVGElement>('[data-spot]') ?? [])];

function light(shape: SVGElement, entries: LegalAction[]): void {
  shape.classList.toggle('lit', entries.length > 0);
  const tooltip = document.createElementNS(SVG, 'title');
  tooltip.textContent = entries.map(({ label }) => label).join('\n');
  shape.replaceChildren(...(entries.length > 0 ? [tooltip] : []));
}

/** A spot smaller than `leastPx` counts as that large. */
function covers(shape: SVGElement, { clientX, clientY }: MouseEvent, leastPx: number): boolean {
  const { x, y, width, height } = shape.getBoundingClientRect();
  const isWithin = (offset: number, size: number) => Math.abs(offset - size / 2) <= Math.max(size, leastPx) / 2;
  return isWithin(clientX - x, width) && isWithin(clientY - y, height);
}

export function Board({ svg, isDrawn, legal, pointedAt, onPick }: BoardProps) {
  const frame = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const [isZoomed, setZoomed] = useState(false);
  const entriesAt = (shape: SVGElement) => (isDrawn ? legal.filter(({ spot }) => spot === shape.dataset.spot) : []);
  const offered = isDrawn ? JSON.stringify(legal) : '';

  useLayoutEffect(() => {
    if (svg) holder.current?.replaceChildren(pictureOf(svg));
  }, [svg]);

  useLayoutEffect(() => {
    const spots = spotsIn(holder.current);
    for (const shape of spots) light(shape, entriesAt(shape));
    const lit = spots.filter((shape) => shape.classList.contains('lit'));
    const scroller = frame.current;
    if (!scroller) return;
    bringIntoSight(lit, spots, scroller);
    // The frame shrinks as the moves below it grow, and has no size while another tab is open.
    const observer = new ResizeObserver(() => bringIntoSight(lit, spots, scroller));
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [svg, offered, isZoomed]);

  useLayoutEffect(() => {
    for (const shape of spotsIn(holder.current)) shape.classList.toggle('pointed', shape.dataset.spot === pointedAt);
  }, [svg, pointedAt]);

  function pick(click: MouseEvent) {
    // One spot can lie over another, as a door does over the cell behind it.
    const entriesUnder = (leastPx: number) =>
      spotsIn(holder.current).flatMap((shape) => (covers(shape, click, leastPx) ? entriesAt(shape) : []));
    const entries = [0, FINGER_PX].map(entriesUnder).find((found) => found.length > 0);
    if (entries && click.detail < 2) onPick([...new Set(entries)]);
  }

  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="board-frame" ref={frame} tabIndex={0} aria-label="Board" aria-busy={!isDrawn}>
        {/* biome-ignore lint/a11y: every move here also has a button. */}
        <div class={isZoomed ? 'picture zoomed' : 'picture'} ref={holder} onClick={pick} />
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
