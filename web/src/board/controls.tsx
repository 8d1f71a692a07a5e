/** The buttons and keys that move the board's view, and the keyboard's cursor over its spots. */
import { nextSpot, type Point, type Spot } from './geometry.js';
import type { Viewport } from './viewport.js';

const ZOOM_STEP = 1.4;
const PAN_STEP_PX = 96;

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const VIEW_BUTTONS = [
  { name: 'Zoom in', keys: '+=', outline: 'M5 12h14M12 5v14', act: (view: Viewport) => view.zoomBy(ZOOM_STEP) },
  { name: 'Zoom out', keys: '-', outline: 'M5 12h14', act: (view: Viewport) => view.zoomBy(1 / ZOOM_STEP) },
  {
    name: 'Back to the action',
    keys: '0',
    outline: 'M12 6a6 6 0 1 0 .01 0M12 2v5M12 17v5M2 12h5M17 12h5',
    act: (view: Viewport) => view.recentre(),
  },
];

export const POINTER_HELP = 'Pick anything to look it up, or a gold frame to move. Drag to see more.';
export const KEYS_HELP = 'Arrows move the cursor, and Enter picks. Shift and arrows pan, + and − zoom, 0 goes back.';

export function ViewButtons({ viewport }: { viewport: Viewport | undefined }) {
  return (
    <div class="view-buttons">
      {VIEW_BUTTONS.map(({ name, outline, act }) => (
        <button type="button" key={name} aria-label={name} title={name} onClick={() => viewport && act(viewport)}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={outline} />
          </svg>
        </button>
      ))}
    </div>
  );
}

interface KeyTargets {
  viewport: Viewport;
  spots: Spot[];
  cursor: Spot | undefined;
  /** Where the cursor appears. */
  start: Spot | undefined;
  onCursor(spot: Spot | undefined): void;
  onPick(spot: Spot): void;
}

export function handleBoardKey(event: KeyboardEvent, { viewport, spots, cursor, start, onCursor, onPick }: KeyTargets) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const direction = DIRECTIONS[event.key];
  const button = VIEW_BUTTONS.find(({ keys }) => [...keys].includes(event.key));
  const isPick = event.key === 'Enter' || event.key === ' ';
  if (!direction && !button && !isPick) return;
  event.preventDefault();

  if (button) button.act(viewport);
  else if (direction && event.shiftKey) viewport.panBy({ x: direction.x * PAN_STEP_PX, y: direction.y * PAN_STEP_PX });
  else if (!cursor) onCursor(start);
  else if (direction) onCursor(nextSpot(spots, cursor, direction) ?? cursor);
  else if (!event.repeat) onPick(cursor);
}
