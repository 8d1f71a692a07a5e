/** The game's status for the viewer: the current prompt, whose turn it is, or the result. */

import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeStatus } from '../../../src/render/status.js';
import type { Game } from '../api/types.js';
import { isMyTurn } from '../format.js';
import { Deadline } from '../parts/deadline.js';
import { Icon, SeatMark } from '../parts/icon.js';

function headline(game: Game): string {
  const { result, status, you, prompt } = game;
  if (result && you !== null && result.winners.includes(you)) return 'You win!';
  if (status !== 'active') return 'Game over';
  if (you === null) return 'Watching';
  if (isMyTurn(game)) return 'Your move';
  return prompt ? describeStatus(game) : 'Not your move';
}

/** The server gives no hints that would be an advantage over another person. */
const hasHints = ({ practice, seats }: Game) => practice || seats.filter(({ kind }) => kind === 'human').length === 1;

interface TurnProps {
  game: Game;
  isBusy: boolean;
  onHint(): void;
  onUndo(): void;
  onHistory(): void;
}

export function Turn({ game, isBusy, onHint, onUndo, onHistory }: TurnProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const isPlaying = game.you !== null && game.status === 'active';
  const deadline = (game.you !== null && game.seats[game.you]?.deadline) || game.deadline;

  // A move removes its own button. The focus goes to the next question, one Tab from its first answer.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.matches('.moves button, .move, :disabled')) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('.turn')?.scrollIntoView({ block: 'nearest' });
  }, [game.version, game.prompt?.id]);

  return (
    <div class="turn">
      <div class="tools">
        {isPlaying && hasHints(game) && (
          <button type="button" class="tool" disabled={!isMyTurn(game)} aria-disabled={isBusy} onClick={onHint}>
            <Icon name="hint" /> Hint
          </button>
        )}
        {isPlaying && (
          <button type="button" class="tool" disabled={!game.canUndo} aria-disabled={isBusy} onClick={onUndo}>
            <Icon name="undo" /> Undo
          </button>
        )}
        <button type="button" class="tool" onClick={onHistory}>
          <Icon name="history" /> History
        </button>
      </div>
      <div class="grow">
        <div class="row">
          <p class={isMyTurn(game) || game.result ? 'badge' : 'badge quiet'}>
            {isPlaying && game.you !== null && <SeatMark seat={game.you} />}
            {headline(game)}
          </p>
          {deadline && <Deadline at={deadline} />}
        </div>
        <h2 class="prompt" ref={heading} tabIndex={-1} aria-live="polite">
          {game.prompt?.text ?? describeStatus(game)}
        </h2>
      </div>
    </div>
  );
}
