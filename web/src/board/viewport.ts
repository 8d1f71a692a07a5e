/** Pans and zooms the board, by the player's gestures or to follow the action. */
import { select } from 'd3-selection';
import { type D3ZoomEvent, ZoomTransform, zoom, zoomTransform } from 'd3-zoom';
import {
  bestFit,
  centredOn,
  isInView,
  keptInFrame,
  openingScale,
  revealing,
  scaleForTargets,
  scaleToFit,
  scaleToShow,
  TARGET_PX,
  type View,
} from './framing.js';
import type { Box, Point } from './geometry.js';

const MAX_CELL_PX = 180;
const OVERHANG_PX = 96;
/** The strip at the foot of the frame that holds its buttons. */
const BUTTONS_PX = TARGET_PX;
/** A mouse that moves less than this during a click has not dragged. */
const CLICK_DISTANCE_PX = 6;

/** What the viewport should show. */
export interface Subject {
  bounds: Box;
  cell: number;
  /** The first of these that fits is kept in view. */
  action: Box[];
  /** If there are any, they take the place of `action`. */
  attention: Box[];
  /** The view stays still for as long as it shows all of these. */
  essentials: Box[];
  /** These are made large enough to tap, unless the player has chosen a scale. */
  targets: Box[];
}

export type Viewport = ReturnType<typeof createViewport>;

const viewOf = ({ k, x, y }: ZoomTransform): View => ({ scale: k, x, y });
const transformOf = ({ scale, x, y }: View) => new ZoomTransform(scale, x, y);

/** A touch keeps going to the element where it began, even if a new picture has removed that from the page. */
function forwardDetachedTouches(frame: HTMLElement, { target }: TouchEvent): void {
  const gesture = new AbortController();
  function forward(event: Event) {
    if (!(event instanceof TouchEvent)) return;
    if (event.targetTouches.length === 0) gesture.abort();
    if (target instanceof Node && target.isConnected) return;
    const [touches, changedTouches] = [[...event.touches], [...event.changedTouches]];
    frame.dispatchEvent(new TouchEvent(event.type, { touches, changedTouches }));
  }
  for (const type of ['touchmove', 'touchend', 'touchcancel'])
    target?.addEventListener(type, forward, { signal: gesture.signal });
}

/**
 * `layer` is the group inside `frame` that holds everything drawn in the picture's units. `coveredPx` says how much of
 * the frame's top is under a caption.
 */
export function createViewport(frame: HTMLElement, layer: SVGGElement, coveredPx: () => number) {
  let subject: Subject | undefined;
  let isOpen = false;
  let hasOwnScale = false;
  /** Whether the player has moved the view since it last followed the action. */
  let hasLookedAway = false;

  const size = () => ({ width: frame.clientWidth, height: frame.clientHeight });
  const current = () => viewOf(zoomTransform(frame));
  const kept = (view: View, overhang: number) => (subject ? keptInFrame(view, subject.bounds, size(), overhang) : view);

  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(CLICK_DISTANCE_PX)
    .constrain((transform) => transformOf(kept(viewOf(transform), OVERHANG_PX)))
    .on('zoom', draw);
  // A double tap confirms a move, so it must not also zoom.
  const selection = select<HTMLElement, unknown>(frame).call(behaviour).on('dblclick.zoom', null);
  frame.addEventListener('touchstart', (touch) => forwardDetachedTouches(frame, touch), { capture: true });

  let drawnScale = 0;
  function draw({ transform: { k, x, y }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>): void {
    if (sourceEvent) {
      hasLookedAway = true;
      hasOwnScale ||= k !== drawnScale;
    }
    // Only a pan glides, because text would pass through sizes that cannot be read during a zoom.
    layer.classList.toggle('gliding', !sourceEvent && k === drawnScale);
    layer.classList.toggle('without-text', k * (subject?.cell ?? 0) < TARGET_PX);
    layer.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    drawnScale = k;
  }

  const show = (view: View) => behaviour.transform(selection, transformOf(view));

  /** The parts of the frame to show the action in, the least obstructed first. */
  function areas(): [Box, ...Box[]] {
    const { width, height } = size();
    const top = coveredPx();
    return [
      { x: 0, y: top, width, height: height - top - BUTTONS_PX },
      { x: 0, y: top, width, height: height - top },
      { x: 0, y: 0, width, height },
    ];
  }

  function follow(): void {
    const frameSize = size();
    if (!subject || frameSize.width === 0 || frameSize.height === 0) return;
    const { bounds, cell, action, attention, essentials, targets } = subject;
    const wanted = attention.length > 0 ? attention : action;
    behaviour.scaleExtent([Math.min(scaleToFit(bounds, frameSize), TARGET_PX / cell), MAX_CELL_PX / cell]);

    const view = current();
    hasLookedAway = false;
    const areTargetsLarge = hasOwnScale || scaleForTargets(targets) <= view.scale;
    const [clearArea] = areas();
    if (isOpen && areTargetsLarge && essentials.every((box) => isInView(box, view, clearArea))) return;

    const startScale = isOpen ? view.scale : openingScale(bounds, cell, frameSize);
    const usualScale = Math.min(startScale, scaleToShow(wanted.at(-1) ?? bounds, cell, frameSize));
    const scale = hasOwnScale ? view.scale : Math.max(usualScale, scaleForTargets(targets));
    const isAnew = !isOpen || scale !== view.scale;
    const fit = bestFit(isAnew ? [bounds, ...wanted] : wanted, scale, areas());
    if (!fit) return;
    const start = isAnew ? kept(centredOn(fit.box, scale, fit.area), 0) : view;
    const moved = kept(revealing(fit.box, start, fit.area), OVERHANG_PX);
    if (isAnew || moved.x !== view.x || moved.y !== view.y) show(moved);
    isOpen = true;
  }

  // The frame shrinks as the moves below it grow, and has no size while another tab is open.
  const observer = new ResizeObserver(() => hasLookedAway || follow());
  observer.observe(frame);

  return {
    follow(next: Subject): void {
      subject = next;
      follow();
    },
    /** Sets what to show the next time that the view is resized or recentred. */
    expect(next: Subject): void {
      subject = next;
    },
    /** Goes back to the opening view of the action. */
    recentre(): void {
      subject &&= { ...subject, attention: [] };
      isOpen = hasOwnScale = false;
      follow();
    },
    zoomBy(factor: number): void {
      hasOwnScale = true;
      behaviour.scaleBy(selection, factor);
    },
    panBy({ x, y }: Point): void {
      const view = current();
      hasLookedAway = true;
      show(kept({ ...view, x: view.x - x, y: view.y - y }, OVERHANG_PX));
    },
    close: () => observer.disconnect(),
  };
}
