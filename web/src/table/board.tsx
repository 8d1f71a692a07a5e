/** The server's picture of the board, with the spots of legal moves highlighted and clickable. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LegalAction } from '../api/types.js';
import { Icon } from '../parts/icon.js';
import { scrollToMoves } from './scroll.js';

const SVG = 'http://www.w3.org/2000/svg';
const TOUCH_TARGET_PX = 28;

interface BoardProps {
  svg: string | undefined;
  isCurrent: boolean;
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

const spotsIn = (container: Element | null) => [...(container?.querySelectorAll<SVGElement>('[data-spot]') ?? [])];

function highlight(shape: SVGElement, entries: LegalAction[]): void {
  shape.classList.toggle('lit', entries.length > 0);
  const tooltip = document.createElementNS(SVG, 'title');
  tooltip.textContent = entries.map(({ label }) => label).join('\n');
  shape.replaceChildren(...(entries.length > 0 ? [tooltip] : []));
}

/** A spot smaller than `minSizePx` counts as that large. */
function covers(shape: SVGElement, { clientX, clientY }: MouseEvent, minSizePx: number): boolean {
  const { x, y, width, height } = shape.getBoundingClientRect();
  const isWithin = (offset: number, size: number) => Math.abs(offset - size / 2) <= Math.max(size, minSizePx) / 2;
  return isWithin(clientX - x, width) && isWithin(clientY - y, height);
}

export function Board({ svg, isCurrent, legal, pointedAt, onPick }: BoardProps) {
  const frame = useRef<HTMLDivElement>(null);
  const container = useRef<HTMLDivElement>(null);
  const [isZoomed, setZoomed] = useState(false);
  const entriesAt = (shape: SVGElement) => (isCurrent ? legal.filter(({ spot }) => spot === shape.dataset.spot) : []);
  const offered = isCurrent ? JSON.stringify(legal) : '';

  useLayoutEffect(() => {
    if (svg) container.current?.replaceChildren(pictureOf(svg));
  }, [svg]);

  useLayoutEffect(() => {
    const spots = spotsIn(container.current);
    for (const shape of spots) highlight(shape, entriesAt(shape));
    const lit = spots.filter((shape) => shape.classList.contains('lit'));
    const scroller = frame.current;
    if (!scroller) return;
    scrollToMoves(lit, spots, scroller);
    // The frame shrinks as the moves below it grow, and has no size while another tab is open.
    const observer = new ResizeObserver(() => scrollToMoves(lit, spots, scroller));
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [svg, offered, isZoomed]);

  useLayoutEffect(() => {
    for (const shape of spotsIn(container.current)) shape.classList.toggle('pointed', shape.dataset.spot === pointedAt);
  }, [svg, pointedAt]);

  function pick(click: MouseEvent) {
    // One spot can lie over another, as a door does over the cell behind it.
    const entriesUnder = (minSizePx: number) =>
      spotsIn(container.current).flatMap((shape) => (covers(shape, click, minSizePx) ? entriesAt(shape) : []));
    const entries = [0, TOUCH_TARGET_PX].map(entriesUnder).find((found) => found.length > 0);
    if (entries && click.detail < 2) onPick([...new Set(entries)]);
  }

  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="board-frame" ref={frame} tabIndex={0} aria-label="Board" aria-busy={!isCurrent}>
        {/* biome-ignore lint/a11y: every move here also has a button. */}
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
