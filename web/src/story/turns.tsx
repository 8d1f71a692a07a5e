/** A list of events under a heading for each turn, with the minor ones folded away. */
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../src/domain/shared/phrases.js';
import type { GameEvent } from '../api/types.js';
import { Icon, SeatMark } from '../parts/icon.js';
import { EventLine } from './event-line.js';
import { isMinor } from './steps.js';

/** The first group has no heading if the list starts within a turn. */
function groupByTurn(events: GameEvent[]): GameEvent[][] {
  const turns: GameEvent[][] = [];
  for (const event of events) {
    if (event.startsTurn || turns.length === 0) turns.push([]);
    turns.at(-1)?.push(event);
  }
  return turns;
}

interface TurnsProps {
  events: GameEvent[];
  isUnfolded: boolean;
  /** Events after this `seq` are marked as new. */
  newAfter?: number;
  /** The move whose events are marked, and never folded. */
  current?: number | null;
}

function Turn({ events, isUnfolded, newAfter = 0, current }: TurnsProps) {
  const [isOpen, setOpen] = useState(false);
  const [first] = events;
  const isFoldable = (event: GameEvent) => !isUnfolded && isMinor(event) && event.version !== current;
  const foldable = events.filter((event) => isFoldable(event) && !event.startsTurn).length;
  const shown = events.filter((event) => !isFoldable(event) || (isOpen && !event.startsTurn));
  const firstNew = newAfter > 0 && first && first.seq <= newAfter && shown.find(({ seq }) => seq > newAfter);
  const classOf = ({ seq, version }: GameEvent) => (version === current ? 'current' : seq > newAfter ? 'new' : '');

  return (
    <>
      {newAfter > 0 && first?.seq === newAfter + 1 && <p class="divider">New</p>}
      {(first?.startsTurn || foldable > 0) && (
        <div class="turn-heading">
          {first?.startsTurn && (
            <h3>
              {first.seat !== null && <SeatMark seat={first.seat} />} {first.startsTurn}
            </h3>
          )}
          {/* The keyboard unfolds every turn at once, so that a long story does not have a tab stop for each. */}
          {foldable > 0 && (
            <button type="button" class="plain" tabIndex={-1} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {counted(foldable, 'detail')} <Icon name={isOpen ? 'up' : 'down'} />
            </button>
          )}
        </div>
      )}
      {shown.length > 0 && (
        <ol>
          {shown.map((event) => (
            <Fragment key={event.seq}>
              {event === firstNew && <li class="divider">New</li>}
              <EventLine event={event} class={classOf(event)} />
            </Fragment>
          ))}
        </ol>
      )}
    </>
  );
}

export function Turns({ events, ...rest }: TurnsProps) {
  return (
    <>
      {groupByTurn(events).map((turn) => (
        <Turn key={turn[0]?.startsTurn ? turn[0].seq : 0} events={turn} {...rest} />
      ))}
    </>
  );
}
