/** What happened lately, shown beside the moves: the events that the player missed, or else the latest that matters. */
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../src/domain/shared/phrases.js';
import type { Game, GameEvent } from '../api/types.js';
import { isTalk } from '../format.js';
import { Dialog } from '../parts/dialog.js';
import { Icon } from '../parts/icon.js';
import { TermGroup } from '../reference/terms.js';
import { useStore } from '../state/store.js';
import type { Snapshot } from '../table/live-game.js';
import { headlineOf, recentEvents } from './highlights.js';
import { isPlayingBack, replay } from './playback.js';
import { isMinor, stepsOf } from './steps.js';
import { Turns } from './turns.js';

interface SummaryProps {
  game: Game;
  snapshot: Snapshot;
  /** False where the story itself is in view. */
  showsLatest: boolean;
  onRead(): void;
  onOpenStory(): void;
}

const useCanReplay = (events: GameEvent[]) => useMemo(() => stepsOf(events, null).length > 0, [events]);

function caretakerNote({ you }: Game, events: GameEvent[]): string | undefined {
  const hasPlayed = you !== null && events.some(({ by, seat }) => by === 'caretaker' && seat === you);
  return hasPlayed ? 'Your time ran out, so the caretaker played for you.' : undefined;
}

function Missed({ game, events, onRead }: { game: Game; events: GameEvent[]; onRead(): void }) {
  const [isOpen, setOpen] = useState(false);
  const canReplay = useCanReplay(events);
  const note = caretakerNote(game, events);
  const hasTalk = events.some(isTalk);
  const count = `${counted(events.length, 'event')}${hasTalk ? ', with talk' : ''}`;

  return (
    <section class="missed" aria-labelledby="missed">
      <h2 id="missed">
        Since you last looked <small>{count}</small>
      </h2>
      <p class="headline">
        {note && <strong>{note} </strong>}
        {headlineOf(game, events)?.text}
      </p>
      <div class="row">
        <button type="button" onClick={() => setOpen(true)}>
          Read all
        </button>
        {canReplay && (
          <button type="button" class="replay" onClick={() => replay(events)}>
            <Icon name="play" /> Replay
          </button>
        )}
        <button type="button" onClick={onRead}>
          Got it
        </button>
      </div>
      {isOpen && (
        <Dialog title="Since you last looked" onClose={() => setOpen(false)}>
          {note && <p class="tip">{note}</p>}
          <TermGroup class="missed-events" role="group" aria-label="What you missed">
            <Turns events={events} isUnfolded />
          </TermGroup>
        </Dialog>
      )}
    </section>
  );
}

/** On a phone the story is out of view, so its most important recent line is shown beside the moves. */
function Latest({ game, snapshot: { events, newAfter }, onOpenStory }: SummaryProps) {
  const recent = useMemo(() => recentEvents(game, events, newAfter), [events, newAfter, game.you]);
  const canReplay = useCanReplay(recent) && recent[0]?.version !== recent.at(-1)?.version;
  const headline = headlineOf(game, recent) ?? events.findLast((event) => !isMinor(event));
  const others = recent.filter((event) => event !== headline && !isMinor(event)).length;
  return (
    <div class="latest">
      <button type="button" class="grow" onClick={onOpenStory}>
        <span class={`headline grow ${headline?.weight}`} aria-live="polite">
          {headline?.text}
        </span>
        {others > 0 && <b>+{others} more</b>}
      </button>
      {canReplay && (
        <button type="button" class="replay" aria-label="Replay the last moves" onClick={() => replay(recent)}>
          <Icon name="play" />
        </button>
      )}
    </div>
  );
}

export function Summary(props: SummaryProps) {
  const { game, snapshot, showsLatest, onRead } = props;
  // The summary would give away how the moves on the board end.
  const isWatching = useStore(isPlayingBack);
  if (snapshot.missed.length > 0) return <Missed game={game} events={snapshot.missed} onRead={onRead} />;
  return showsLatest && !isWatching ? <Latest {...props} /> : null;
}
