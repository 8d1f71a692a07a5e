/**
 * Stops a repeated tap or click from landing on a control that has taken the place of the one that was meant, anywhere
 * on the page. A tap somewhere else, or on the same unchanged control, always counts.
 */

export type Input = 'touch' | 'mouse' | 'keyboard';

/** How a control was pressed. */
export interface Press {
  input: Input;
  /** True if it followed a tap in the same place too closely to be a separate decision. */
  isBounce: boolean;
}

const BOUNCE_MS = 450;
const REPEAT_MS = 900;
/** A slow reply can change the control long after the tap. This is the time that it takes to notice. */
const NOTICE_MS = 500;
/** Each ignored tap extends the wait, but only this far, so that the page never seems to have stopped. */
const MAX_WAIT_MS = 2000;
/** A change later than this is not taken for the result of the tap. */
const WATCH_MS = 10_000;
const SAME_PLACE_PX = { touch: 24, mouse: 5 };

const PRESSABLE = 'button, a, summary, [data-spot]';
const CONTROLS = `${PRESSABLE}, label, input, select, dialog`;

interface Tap {
  x: number;
  y: number;
  input: 'touch' | 'mouse';
  at: number;
}

/** The last tap that counted, and what it landed on. */
interface Guard extends Tap {
  control: Element | null;
  meaning: string;
  repeatedAt: number;
  /** The other control that is now in its place, and when it got there. */
  newcomer?: { control: Element; at: number };
}

let guard: Guard | null = null;
let pendingTap: Tap | null = null;
let lastPress: Press = { input: 'mouse', isBounce: false };
let releaseTimer: ReturnType<typeof setTimeout> | undefined;
const observer = new MutationObserver(holdNewcomer);

/** A control with no text of its own, such as a spot on the board, says in `data-meaning` when it has changed. */
function meaningOf(control: Element | null): string {
  if (!control?.matches(PRESSABLE)) return '';
  return control.getAttribute('data-meaning') ?? control.textContent;
}

const isUnchanged = (last: Guard, control: Element | null) =>
  control === last.control && meaningOf(control) === last.meaning;

const isNear = (last: Tap, { x, y }: { x: number; y: number }) =>
  Math.hypot(x - last.x, y - last.y) <= SAME_PLACE_PX[last.input];

function waitEnd({ at, repeatedAt, newcomer }: Guard): number {
  const changedAt = newcomer?.at ?? at;
  return Math.min(Math.max(repeatedAt + REPEAT_MS, changedAt + NOTICE_MS), changedAt + MAX_WAIT_MS);
}

function release(): void {
  clearTimeout(releaseTimer);
  guard?.newcomer?.control.removeAttribute('data-held');
}

function endGuard(): void {
  release();
  observer.disconnect();
  guard = null;
}

/** Marks the control that has come under the finger, so that it looks unready for as long as it is. */
function holdNewcomer(): void {
  const now = performance.now();
  if (!guard || now > guard.at + WATCH_MS) {
    endGuard();
    return;
  }
  release();
  const control = document.elementFromPoint(guard.x, guard.y)?.closest(PRESSABLE);
  if (!control || isUnchanged(guard, control)) return;
  if (control !== guard.newcomer?.control) guard.newcomer = { control, at: now };
  if (now >= waitEnd(guard)) return;
  control.setAttribute('data-held', '');
  releaseTimer = setTimeout(release, waitEnd(guard) - now);
}

function checkClick(click: MouseEvent): void {
  const tap = pendingTap;
  pendingTap = null;
  if (click.detail === 0) lastPress = { input: 'keyboard', isBounce: false };
  // A label passes its click on to its field, which is not a second tap.
  if (!tap || click.detail === 0) return;

  const control = click.target instanceof Element ? click.target.closest(CONTROLS) : null;
  const last = guard && isNear(guard, tap) ? guard : null;
  if (last && tap.at < waitEnd(last) && !isUnchanged(last, control)) {
    click.preventDefault();
    click.stopImmediatePropagation();
    last.repeatedAt = tap.at;
    holdNewcomer();
    return;
  }

  lastPress = { input: tap.input, isBounce: last !== null && tap.at - last.repeatedAt < BOUNCE_MS };
  endGuard();
  const now = performance.now();
  guard = { ...tap, at: now, repeatedAt: now, control, meaning: meaningOf(control) };
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}

function noteTap({ x, y, pointerType }: PointerEvent): void {
  pendingTap = { x, y, input: pointerType === 'mouse' ? 'mouse' : 'touch', at: performance.now() };
}

function noteMouseMove(move: PointerEvent): void {
  if (move.pointerType === 'mouse' && guard && !isNear(guard, move)) endGuard();
}

function noteKey(key: KeyboardEvent): void {
  endGuard();
  // A held Enter would press each button that gets the focus.
  if (key.repeat && key.key === 'Enter') key.preventDefault();
}

/** How the click that is being handled was made. */
export const currentPress = (): Press => lastPress;

export function guardAgainstRepeatedTaps(): void {
  const first = { capture: true };
  addEventListener('pointerdown', noteTap, first);
  addEventListener('click', checkClick, first);
  // Moving the mouse, scrolling and typing all show that the next press is a new decision.
  addEventListener('pointermove', noteMouseMove, first);
  addEventListener('pointercancel', endGuard, first);
  addEventListener('wheel', endGuard, { ...first, passive: true });
  addEventListener('keydown', noteKey, first);
}
