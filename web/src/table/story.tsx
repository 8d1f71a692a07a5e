/** The game's log of events and chat messages, and the form for sending a message. */
import { Fragment } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game, GameEvent, Seat } from '../api/types.js';
import { formatTime } from '../format.js';
import { Failure, Form } from '../parts/fields.js';
import { SeatMark } from '../parts/icon.js';
import { useTask } from '../state/tasks.js';

/** A long game has thousands of events, which would slow every render. */
const PAGE_SIZE = 150;
const NEAR_END_PX = 60;
const MAX_MESSAGE_LENGTH = 2000;

interface StoryProps {
  title: string;
  game: Game;
  events: GameEvent[];
  newAfter?: number;
  onSay(text: string): Promise<unknown>;
}

/** Few events carry a seat, but most texts start with a name. One name can be a prefix of another, so the longest wins. */
function subjectOf(event: GameEvent, seats: Seat[]): number | undefined {
  const named = seats.filter(({ name }) => event.text.startsWith(`${name} `) || event.text.startsWith(`${name}'`));
  return named.sort((one, other) => other.name.length - one.name.length)[0]?.seat;
}

export function EventText({ event: { text, by } }: { event: GameEvent }) {
  if (by !== 'plan') return <>{text}</>;
  return (
    <>
      {text} <span class="by-plan">by plan</span>
    </>
  );
}

function Line({ event, seats, isNew }: { event: GameEvent; seats: Seat[]; isNew: boolean }) {
  const seat = subjectOf(event, seats);
  if (event.type !== 'game.message')
    return (
      <li class={isNew ? 'new' : undefined}>
        {seat !== undefined && <SeatMark seat={seat} />}
        <EventText event={event} />
      </li>
    );
  return (
    <li class="talk" title={formatTime(event.at)}>
      <SeatMark seat={event.data.seat} />
      {event.text}
    </li>
  );
}

function TalkForm({ onSay }: Pick<StoryProps, 'onSay'>) {
  const [text, setText] = useState('');
  const task = useTask();

  async function say() {
    await onSay(text);
    // Keep anything typed while the message was being sent.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  }

  return (
    <Form onSubmit={() => text.trim() && task.run(say)}>
      <Failure message={task.failure} />
      <div class="joined">
        <input
          aria-label="Say something"
          placeholder="Say something…"
          autocomplete="off"
          maxLength={MAX_MESSAGE_LENGTH}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" aria-disabled={task.isBusy}>
          Send
        </button>
      </div>
    </Form>
  );
}

export function Story({ title, game, events, newAfter = 0, onSay }: StoryProps) {
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const knownHeight = useRef<number | undefined>(undefined);
  const [count, setCount] = useState(PAGE_SIZE);

  // Scroll to the newest event, unless the reader has scrolled up.
  useLayoutEffect(() => {
    function stickToEnd() {
      knownHeight.current = log.current?.clientHeight;
      if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
    }
    stickToEnd();
    // Opening its tab, or a phone's keyboard, changes its size.
    const observer = new ResizeObserver(stickToEnd);
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, [events.length, newAfter]);

  function noteScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement) {
    // Resizing also fires scroll events, which are not the reader's and are ignored.
    if (clientHeight === knownHeight.current) isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  }

  return (
    <section class="story card" aria-label={title}>
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="log" role="log" ref={log} tabIndex={0} onScroll={(event) => noteScroll(event.currentTarget)}>
        {events.length > count && (
          <button type="button" class="plain" onClick={() => setCount(count + PAGE_SIZE)}>
            Show earlier
          </button>
        )}
        <ol>
          {events.slice(-count).map((event) => (
            <Fragment key={event.seq}>
              {newAfter > 0 && event.seq === newAfter + 1 && <li class="divider">New</li>}
              <Line event={event} seats={game.seats} isNew={event.seq > newAfter} />
            </Fragment>
          ))}
        </ol>
      </div>
      {game.you !== null && <TalkForm onSay={onSay} />}
    </section>
  );
}
