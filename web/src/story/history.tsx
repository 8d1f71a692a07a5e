/** The slider through a game's past positions, and what can be done from one. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game, GameEvent } from '../api/types.js';
import { isMyTurn, isTalk } from '../format.js';
import { ConfirmButton } from '../parts/dialog.js';
import { Failure } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { TermGroup } from '../reference/terms.js';
import { identity } from '../state/identity.js';
import { useTask } from '../state/tasks.js';
import type { Commands } from '../table/commands.js';
import { EventLine } from './event-line.js';
import { rewindWarning } from './rewind-vote.js';

interface HistoryProps {
  game: Game;
  events: GameEvent[];
  version: number;
  commands: Commands;
  /** Null returns to the current position. */
  onShow(version: number | null): void;
}

export function History({ game, events, version, commands, onShow }: HistoryProps) {
  const slider = useRef<HTMLInputElement>(null);
  const task = useTask();
  useLayoutEffect(() => slider.current?.focus({ preventScroll: true }), []);

  const show = (wanted: number) => onShow(Math.min(Math.max(wanted, 1), game.version));
  const moveEvents = events.filter((event) => event.version === version && !isTalk(event));
  const isPast = version < game.version;
  const canFork = identity.get() !== null && (isPast || !game.result);
  const canRewind = isPast && game.you !== null && game.status === 'active';

  return (
    <div class="history stack">
      <div class="row">
        <div class="grow">
          <h2>
            Move {version} of {game.version}
          </h2>
          <p role="status">{isMyTurn(game) && <span class="badge">It is your move now</span>}</p>
        </div>
        <button type="button" class="primary" onClick={() => onShow(null)}>
          Back to now
        </button>
      </div>
      <div class="slider">
        <button type="button" aria-label="One move earlier" onClick={() => show(version - 1)}>
          <Icon name="back" />
        </button>
        <input
          ref={slider}
          type="range"
          aria-label="Move shown"
          min={1}
          max={game.version}
          value={version}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
        <button type="button" aria-label="One move later" onClick={() => show(version + 1)}>
          <Icon name="forward" />
        </button>
      </div>
      <TermGroup class="told" role="group" aria-label="What happened in this move">
        <ol>
          {moveEvents.map((event) => (
            <EventLine key={event.seq} event={event} />
          ))}
        </ol>
        <div class="row branches">
          {canFork && (
            <button type="button" onClick={() => task.run(() => commands.fork(version))}>
              Practise from here
            </button>
          )}
          {canRewind && (
            <ConfirmButton
              label="Rewind to here"
              warning={rewindWarning(game, version)}
              action={() => commands.rewind(version).then(() => onShow(null))}
            />
          )}
        </div>
        <Failure message={task.failure} />
      </TermGroup>
    </div>
  );
}
