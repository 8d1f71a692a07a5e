/** The game's status for the viewer: the current prompt, whose turn it is, or the result. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeStatus } from '../../../src/render/status.js';
import type { Game } from '../api/types.js';
import { deadlineOf, isMyTurn } from '../format.js';
import { Deadline } from '../parts/deadline.js';
import { Icon, SeatMark } from '../parts/icon.js';
import { TermGroup, Terms } from '../reference/terms.js';
import { useStore } from '../state/store.js';
import { isPlayingBack } from '../story/playback.js';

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

interface ToolProps {
  icon: 'hint' | 'undo';
  label: string;
  /** Why it cannot be used now, or null. */
  blockedBy: string | null;
  isBusy: boolean;
  onUse(): void;
  onExplain(reason: string): void;
}

/** A blocked tool can still be focused and pressed, so that touch and the keyboard can learn why it is blocked. */
function Tool({ icon, label, blockedBy, isBusy, onUse, onExplain }: ToolProps) {
  return (
    <button
      type="button"
      class={blockedBy ? 'tool blocked' : 'tool'}
      aria-disabled={isBusy || blockedBy !== null}
      title={blockedBy ?? undefined}
      onClick={() => (blockedBy ? onExplain(blockedBy) : onUse())}
    >
      <Icon name={icon} /> {label}
    </button>
  );
}

interface TurnProps {
  game: Game;
  isBusy: boolean;
  onHint(): void;
  onUndo(): void;
  onHistory(): void;
}

export function Turn({ game, isBusy, onHint, onUndo, onHistory }: TurnProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const reasonLine = useRef<HTMLElement>(null);
  const isPlaying = game.you !== null && game.status === 'active';
  const isWatching = useStore(isPlayingBack);
  const deadline = deadlineOf(game);
  const [reason, setReason] = useState('');
  const question = game.prompt ? <Terms text={game.prompt.text} /> : describeStatus(game);
  const tool = { isBusy, onExplain: (why: string) => setReason(why === reason ? '' : why) };
  const noHint = isMyTurn(game) ? null : 'You can ask for a hint when it is your move.';
  const noUndo = game.undoBlockedBy && `No undo. ${game.undoBlockedBy}`;
  useLayoutEffect(() => setReason(''), [game.version]);
  useLayoutEffect(() => {
    if (reason) reasonLine.current?.scrollIntoView({ block: 'nearest' });
  }, [reason]);

  // A move removes its own button. The focus goes to the next question, one Tab from its first answer.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.matches('.moves button, .move, .blocked, :disabled')) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('.turn')?.scrollIntoView({ block: 'nearest' });
  }, [game.version, game.prompt?.id, isWatching]);

  return (
    <>
      <div class={isWatching ? 'turn watching' : 'turn'}>
        <div class="tools">
          {isPlaying && hasHints(game) && <Tool icon="hint" label="Hint" blockedBy={noHint} onUse={onHint} {...tool} />}
          {isPlaying && <Tool icon="undo" label="Undo" blockedBy={noUndo} onUse={onUndo} {...tool} />}
          <button type="button" class="tool" onClick={onHistory}>
            <Icon name="history" /> History
          </button>
        </div>
        <div class="grow">
          <div class="row">
            <p class={!isWatching && (isMyTurn(game) || game.result) ? 'badge' : 'badge quiet'}>
              {isPlaying && game.you !== null && <SeatMark seat={game.you} />}
              {isWatching ? 'Replay' : headline(game)}
            </p>
            {deadline && <Deadline at={deadline} />}
          </div>
          <TermGroup tabIndex={undefined}>
            <h2 class="prompt" ref={heading} tabIndex={-1} aria-live="polite">
              {isWatching ? 'Watch the board, or press Skip.' : question}
            </h2>
          </TermGroup>
        </div>
      </div>
      <small class="reason" role="status" ref={reasonLine}>
        {reason}
      </small>
    </>
  );
}
