/** Divides events into the steps in which they are played on the board, and keeps the whole short. */
import type { GameEvent } from '../api/types.js';

export interface Step {
  /** The position to draw. */
  version: number;
  /** What the caption says. */
  events: GameEvent[];
  spots: string[];
}

/** Every step may cost a request for a picture. */
export const MAX_STEPS = 14;
export const MAX_TOTAL_MS = 24_000;
const MAX_CAPTION_LENGTH = 130;
const GLANCE_MS = 700;
const DICE_MS = 600;
const MS_PER_CHARACTER = 25;
const MAX_STEP_MS = 5000;

export const isMinor = ({ weight, byOrders }: GameEvent): boolean => weight === 'minor' && !byOrders;

const lengthOf = (events: GameEvent[]) => events.reduce((sum, { text }) => sum + text.length, 0);
const hasDice = (events: GameEvent[]) => events.some(({ dice }) => dice);

/** How long a step stays, so that its caption can be read. */
export function durationOf({ events }: Step): number {
  if (events.every(isMinor)) return GLANCE_MS;
  return Math.min(GLANCE_MS + lengthOf(events) * MS_PER_CHARACTER + (hasDice(events) ? DICE_MS : 0), MAX_STEP_MS);
}

/** A caption has at most one roll, and is about one move, or one seat's moves that end in the same place. */
function fits({ version, events, spots }: Step, event: GameEvent): boolean {
  const isSamePlace = event.spots !== undefined && event.spots.at(-1) === spots.at(-1);
  const continues = isSamePlace && !isMinor(event) && events.every(({ seat, dice }) => seat === event.seat && !dice);
  const isSecondRoll = event.dice !== undefined && hasDice(events);
  return (
    (version === event.version || continues) && !isSecondRoll && lengthOf([...events, event]) <= MAX_CAPTION_LENGTH
  );
}

/** Joins a movement to the one that ended where it starts. */
function joined(way: string[], onward: string[]): string[] | undefined {
  return way.length > 1 && onward.length > 1 && way.at(-1) === onward[0] ? [...way, ...onward.slice(1)] : undefined;
}

/** A move with anything notable in it is told without its minor events. */
function toldEvents(events: GameEvent[]): GameEvent[] {
  const notableVersions = new Set(events.filter((event) => !isMinor(event)).map(({ version }) => version));
  return events.filter((event) => !isMinor(event) || (event.spots && !notableVersions.has(event.version)));
}

function allSteps(events: GameEvent[]): Step[] {
  const steps: Step[] = [];
  for (const event of toldEvents(events)) {
    const { version, spots = [] } = event;
    const last = steps.at(-1);
    const way = last && joined(last.spots, spots);
    if (last?.events.every((told) => isMinor(told) && told.seat === event.seat) && (way || isMinor(event))) {
      Object.assign(last, { version, events: [event], spots: way ?? spots });
    } else if (last && fits(last, event)) {
      last.events = [...last.events.filter((told) => !isMinor(told)), event];
      last.version = version;
      last.spots = way ?? (spots.length > last.spots.length ? spots : last.spots);
    } else {
      steps.push({ version, events: [event], spots });
    }
  }
  return steps;
}

/** A step that only adds words to the position of the step before it counts for less. */
function importanceOf({ events, version }: Step, before: Step | undefined, you: number | null): number {
  if (events.some(({ seat, dice }) => dice && you !== null && seat === you)) return 5;
  if (events.every(isMinor)) return 0;
  const isMajor = events.some(({ weight }) => weight === 'major');
  if (hasDice(events) || (isMajor && version !== before?.version)) return 4;
  if (isMajor) return 3;
  return events.some(({ spots }) => spots) ? 2 : 1;
}

/** If there are too many steps, the least important are left out, and of those the oldest. */
export function stepsOf(events: GameEvent[], you: number | null): Step[] {
  const steps = allSteps(events.filter(({ type }) => !type.startsWith('game.')));
  const ranked = steps
    .map((step, index) => ({ step, importance: importanceOf(step, steps[index - 1], you) }))
    .reverse()
    .sort((one, other) => other.importance - one.importance);
  const kept = new Set<Step>();
  let totalMs = 0;
  for (const { step } of ranked.slice(0, MAX_STEPS)) {
    totalMs += durationOf(step);
    if (totalMs <= MAX_TOTAL_MS) kept.add(step);
  }
  return steps.filter((step) => kept.has(step));
}
