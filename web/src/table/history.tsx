/** The slider through a game's past positions, and what can be done from one. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game, GameEvent } from '../api/types.js';
import { ConfirmButton } from '../parts/dialog.js';
import { Failure } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { identity } from '../state/identity.js';
import { useTask } from '../state/tasks.js';
import type { Commands } from './commands.js';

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
  const moveEvents = events.filter((event) => event.version === version && event.type !== 'game.message');
  const isPast = version < game.version;
  const canFork = identity.get() !== null && (isPast || !game.result);
  const canRewind = isPast && game.you !== null && game.status === 'active';

  return (
    <div class="history stack">
      <div class="row">
        <h2 class="grow">
          Move {version} of {game.version}
        </h2>
        <button type="button" class="primary" onClick={() => onShow(null)}>
          Back to now
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <p class="told" tabIndex={0}>
        {moveEvents.map(({ text }) => text).join(' ')}
      </p>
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
      <div class="pair branches">
        {canFork && (
          <button type="button" onClick={() => task.run(() => commands.fork(version))}>
            Practise from here
          </button>
        )}
        {canRewind && (
          <ConfirmButton
            label="Rewind to here"
            warning="The game goes back once every person at the table agrees. The decks are reshuffled, and it counts as practice from then on."
            action={() => commands.rewind(version).then(() => onShow(null))}
          />
        )}
      </div>
      <Failure message={task.failure} />
    </div>
  );
}
