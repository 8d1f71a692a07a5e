/** Notices shown above the moves: missed events, a vote to rewind, the autopilot. */
import type { Game, GameEvent } from '../api/types.js';
import { counted } from '../format.js';
import { EventText } from './story.js';

export function Missed({ events, onRead }: { events: GameEvent[]; onRead(): void }) {
  return (
    <section class="missed" aria-labelledby="missed">
      <div class="row">
        <h2 id="missed" class="grow">
          Since you last looked <small>{counted(events.length, 'event')}</small>
        </h2>
        <button type="button" onClick={onRead}>
          Got it
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol tabIndex={0}>
        {events.map((event) => (
          <li key={event.seq}>
            <EventText event={event} />
          </li>
        ))}
      </ol>
    </section>
  );
}

interface VoteProps {
  game: Game;
  onShow(version: number): void;
  onAgree(version: number): void;
}

export function RewindVote({ game, onShow, onAgree }: VoteProps) {
  const own = game.seats.find(({ seat }) => seat === game.you);
  const proposer = game.seats.find(({ rewindTo }) => rewindTo && rewindTo !== own?.rewindTo);
  const version = proposer?.rewindTo;
  if (!own) return null;
  if (!proposer || !version)
    return own.rewindTo ? <p class="tip">You asked to rewind to move {own.rewindTo}. The others must agree.</p> : null;
  return (
    <div class="tip row">
      <span class="grow">
        <bdi>{proposer.name}</bdi> asks to rewind to move {version}.
      </span>
      <button type="button" onClick={() => onShow(version)}>
        Look
      </button>
      <button type="button" onClick={() => onAgree(version)}>
        Agree
      </button>
    </div>
  );
}

export function AutopilotOn({ onStop }: { onStop(): void }) {
  return (
    <div class="tip row">
      <span class="grow">The autopilot is playing for you.</span>
      <button type="button" onClick={onStop}>
        Take over
      </button>
    </div>
  );
}

/** On a phone the story is on another tab, so its last line is shown beside the moves. */
export function Latest({ events, newAfter, onOpen }: { events: GameEvent[]; newAfter: number; onOpen(): void }) {
  const earlier = newAfter > 0 ? events.length - newAfter - 1 : 0;
  return (
    <button type="button" class="latest" onClick={onOpen}>
      <span class="clipped grow" aria-live="polite">
        {events.at(-1)?.text}
      </span>
      {earlier > 0 && <b>+{earlier} more</b>}
    </button>
  );
}
