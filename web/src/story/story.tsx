/** The game's log of events and chat messages, and the form for sending a message. */
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game, GameEvent } from '../api/types.js';
import { Failure, Form } from '../parts/fields.js';
import { TermGroup } from '../reference/terms.js';
import { isHostOf } from '../state/identity.js';
import { useTask } from '../state/tasks.js';
import { Turns } from './turns.js';

/** A long game has thousands of events, which would slow every render. */
const PAGE_SIZE = 150;
const NEAR_END_PX = 60;
const MAX_MESSAGE_LENGTH = 2000;

interface StoryProps {
  title: string;
  game: Game;
  events: GameEvent[];
  newAfter?: number;
  /** The past position being shown, or null. */
  version?: number | null;
  onSay(text: string): Promise<unknown>;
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

export function Story({ title, game, events, newAfter = 0, version = null, onSay }: StoryProps) {
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const knownHeight = useRef<number | undefined>(undefined);
  const [count, setCount] = useState(PAGE_SIZE);
  const [showsDetails, setShowsDetails] = useState(false);
  const isLobby = game.status === 'lobby';
  const end = version === null ? events.length : events.findLastIndex((event) => event.version <= version) + 1;

  const turns = useMemo(() => {
    const shown = events.slice(Math.max(end - count, 0), end);
    const marks = version === null ? { newAfter } : { current: version };
    return <Turns events={shown} isUnfolded={showsDetails || isLobby} {...marks} />;
  }, [events, end, count, showsDetails, isLobby, newAfter, version]);

  useLayoutEffect(() => {
    isAtEnd.current = true;
  }, [version]);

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
  }, [end, newAfter, version, showsDetails]);

  function noteScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement) {
    // Resizing also fires scroll events, which are not the reader's and are ignored.
    if (clientHeight === knownHeight.current) isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  }

  return (
    <section class="story card" aria-label={title}>
      <div class="row">
        <h2 class="grow">{version === null ? title : `The story to move ${version}`}</h2>
        {!isLobby && (
          <button
            type="button"
            class="plain"
            aria-pressed={showsDetails}
            onClick={() => setShowsDetails(!showsDetails)}
          >
            All details
          </button>
        )}
      </div>
      <TermGroup
        class="log"
        role="log"
        aria-live={version === null ? 'polite' : 'off'}
        elementRef={log}
        onScroll={(event) => noteScroll(event.currentTarget)}
      >
        {end > count && (
          <button type="button" class="plain" onClick={() => setCount(count + PAGE_SIZE)}>
            Show earlier
          </button>
        )}
        {turns}
      </TermGroup>
      {(game.you !== null || (isHostOf(game) && !game.imported)) && <TalkForm onSay={onSay} />}
    </section>
  );
}
