/** What is drawn over the board: the caption and dice of the move being played, and the player's own last roll. */
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Game, GameEvent } from '../api/types.js';
import { SeatMark } from '../parts/icon.js';
import { Dice, MadeBy } from './event-line.js';
import { ownRoll } from './highlights.js';
import type { Playback } from './playback.js';

/** Keeps the keyboard's place when the caption goes while one of its buttons has the focus. */
function useFocusReturn() {
  const caption = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = caption.current;
    return () => {
      if (element?.contains(document.activeElement)) document.querySelector<HTMLElement>('.prompt')?.focus();
    };
  }, []);
  return caption;
}

function Caption({ playback: { steps, next, skip } }: { playback: Playback }) {
  const caption = useFocusReturn();
  const nextButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => nextButton.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    const skipOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && skip();
    addEventListener('keydown', skipOnEscape);
    return () => removeEventListener('keydown', skipOnEscape);
  }, []);

  const events = steps[0]?.events ?? [];
  const [first] = events;
  const roll = events.find(({ dice }) => dice);
  const isLast = steps.length === 1;
  if (!first) return null;
  return (
    <section class="caption" aria-label="The move being shown" ref={caption}>
      <div class="grow" key={first.seq} aria-live={next && 'polite'}>
        <p class={events.some(({ weight }) => weight === 'major') ? 'major' : undefined}>
          {first.seat !== null && <SeatMark seat={first.seat} />} {events.map(({ text }) => text).join(' ')}
          <MadeBy event={first} />
        </p>
        {roll && <Dice event={roll} />}
      </div>
      {next && (
        <button type="button" ref={nextButton} onClick={next}>
          {isLast ? 'Done' : 'Next'}
        </button>
      )}
      {!(next && isLast) && (
        <button type="button" onClick={skip}>
          Skip
        </button>
      )}
    </section>
  );
}

export function PlaybackCaption({ game, events, playback }: { game: Game; events: GameEvent[]; playback: Playback }) {
  const roll = useMemo(() => ownRoll(events, game.you), [events, game.you]);
  const [step] = playback.steps;
  const isStillToCome = playback.steps.some((coming) => roll && coming.events.includes(roll));
  return (
    <div class="over-board">
      {step && <Caption playback={playback} />}
      {roll && !isStillToCome && (
        <div class="own-roll" key={roll.seq}>
          Your last roll <Dice event={roll} />
        </div>
      )}
    </div>
  );
}
