/** Scrolls a board that is larger than its frame to where the moves are. */

/** Space for the neighbouring squares. It is also the size of the corner that the zoom button covers. */
const MARGIN_PX = 48;

interface Span {
  start: number;
  end: number;
}

const lengthOf = ({ start, end }: Span) => end - start;

function spansOf(shapes: Element[]): { across: Span; down: Span } {
  const boxes = shapes.map((shape) => shape.getBoundingClientRect());
  const span = (start: 'left' | 'top', end: 'right' | 'bottom') => ({
    start: Math.min(...boxes.map((box) => box[start])),
    end: Math.max(...boxes.map((box) => box[end])),
  });
  return { across: span('left', 'right'), down: span('top', 'bottom') };
}

/** The smallest scroll that shows the whole map, or else the highlighted spots. */
function scrollOffset(lit: Span, map: Span, frame: Span): number {
  // Do not scroll if every spot is visible, because the player may be about to tap one.
  if (lit.start >= frame.start && lit.end <= frame.end) return 0;
  const padded = { start: lit.start - MARGIN_PX, end: lit.end + MARGIN_PX };
  const wanted = [map, padded].find((span) => lengthOf(span) <= lengthOf(frame)) ?? lit;
  return wanted.start < frame.start ? wanted.start - frame.start : wanted.end - frame.end;
}

export function scrollToMoves(litShapes: Element[], allShapes: Element[], scroller: Element): void {
  if (litShapes.length === 0) return;
  const [lit, map, frame] = [spansOf(litShapes), spansOf(allShapes), spansOf([scroller])];
  if (lit.across.end > frame.across.end - MARGIN_PX) frame.down.end -= MARGIN_PX;
  scroller.scrollBy(scrollOffset(lit.across, map.across, frame.across), scrollOffset(lit.down, map.down, frame.down));
}
