/** Plays other seats' moves on the board, one after another. */
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game, GameEvent } from '../api/types.js';
import { chosenPace, type Pace, paceFor } from '../state/preferences.js';
import { createStore, useStore } from '../state/store.js';
import { durationOf, MAX_STEPS, type Step, stepsOf } from './steps.js';

export { PlaybackCaption } from './playback-caption.js';

export interface Playback {
  /** The position to draw, or null for the present one. */
  version: number | null;
  /** Where the event being shown happened. For a movement, from start to end. */
  spots: string[];
  /** The step being shown, and those that follow it. */
  steps: Step[];
  /** Set if the steps wait for the player, who has asked for no motion. */
  next?(): void;
  skip(): void;
}

const TIME_FACTORS: Record<Exclude<Pace, 'off'>, number> = { normal: 1, fast: 0.45 };

/** True while the board shows a position before the present one, so that no move is on offer. */
export const isPlayingBack = createStore(false);

const replayRequest = createStore<GameEvent[]>([]);

/** Plays these events again on the open table's board. */
export const replay = (events: GameEvent[]): void => replayRequest.set([...events]);

/** A single move that the player has just chosen needs no telling, unless something major came of it. */
function isPlainOwnMove(events: GameEvent[], you: number | null): boolean {
  const isPlain = ({ seat, weight, by, byOrders }: GameEvent) =>
    !by && !byOrders && (weight === 'minor' || (seat === you && weight !== 'major'));
  const isOwn = you !== null && events.some(({ seat, startsTurn }) => seat === you && !startsTurn);
  return isOwn && events.every((event) => event.version === events[0]?.version && isPlain(event));
}

const goesBack = ({ type }: GameEvent) => type === 'game.undone' || type === 'game.rewound';

/** The steps still to show once `arrived` is added. What is left from before the player's own move is dropped. */
function withArrived(steps: Step[], arrived: GameEvent[], you: number | null): Step[] {
  if (arrived.some(goesBack) || isPlainOwnMove(arrived, you)) return [];
  const added = stepsOf(arrived, you);
  const hasMoved = you !== null && arrived[0]?.seat === you && !arrived[0].type.startsWith('game.');
  return hasMoved ? added : [...steps, ...added].slice(-MAX_STEPS);
}

export function usePlayback(game: Game, events: GameEvent[], isSuspended: boolean): Playback {
  const pace = paceFor(useStore(chosenPace));
  // Events can arrive before the game that they lead to.
  const reached = events.findLast(({ version }) => version <= game.version)?.seq ?? 0;
  const queue = useRef({ steps: [] as Step[], reached, version: game.version }).current;
  const [, setRenders] = useState(0);

  function setSteps(steps: Step[]) {
    queue.steps = steps;
    setRenders((count) => count + 1);
  }
  const next = () => setSteps(queue.steps.slice(1));

  // This is done while rendering, so that the board never shows the outcome before the steps that lead to it.
  if (reached > queue.reached) {
    const isWatched = pace !== 'off' && !document.hidden;
    const arrived = events.slice(queue.reached, reached);
    if (isWatched) queue.steps = withArrived(queue.steps, arrived, game.you);
    queue.reached = reached;
  }
  if (isSuspended || (pace === 'off' && queue.version !== game.version)) queue.steps = [];
  queue.version = game.version;

  useLayoutEffect(() => replayRequest.subscribe(() => setSteps(stepsOf(replayRequest.get(), game.you))), [game.you]);

  const [step] = queue.steps;
  useEffect(() => {
    if (!step || pace === 'off') return;
    const timer = setTimeout(next, durationOf(step) * TIME_FACTORS[pace]);
    return () => clearTimeout(timer);
  }, [step, pace]);

  const version = step && step.version < game.version ? step.version : null;
  useLayoutEffect(() => {
    isPlayingBack.set(version !== null);
    return () => isPlayingBack.set(false);
  }, [version !== null]);

  return {
    version,
    spots: step?.spots ?? [],
    steps: queue.steps,
    next: pace === 'off' ? next : undefined,
    skip: () => setSteps([]),
  };
}
