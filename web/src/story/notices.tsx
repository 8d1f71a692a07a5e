/** Notices shown above the moves: a practice copy, a vote to rewind, the autopilot, standing orders and tips. */
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game, GameEvent, Orders } from '../api/types.js';
import { Icon } from '../parts/icon.js';
import { FirstTip } from '../reference/first-tip.js';
import { Terms } from '../reference/terms.js';
import { paths } from '../state/routes.js';
import { loadStored, saveStored } from '../state/storage.js';
import { useStore } from '../state/store.js';
import type { Task } from '../state/tasks.js';
import type { Commands } from '../table/commands.js';
import { lastByOrders } from './highlights.js';
import { isPlayingBack } from './playback.js';
import { RewindVote } from './rewind-vote.js';

interface NoticesProps {
  game: Game;
  events: GameEvent[];
  commands: Commands;
  task: Task;
  orders: Orders | undefined;
  onOrders(change: Partial<Orders>): Promise<unknown>;
  onShow(version: number): void;
  onOpenMenu(): void;
}

/** Only the player who made the copy is told which game it came from. */
function PracticeCopy({ game: { forkOf }, events }: NoticesProps) {
  if (!forkOf && !events.some(({ type }) => type === 'game.forked')) return null;
  return (
    <p class="practice-copy">
      <strong>Practice copy</strong>
      {forkOf && (
        <>
          {' '}
          from move {forkOf.version}. <a href={paths.game(forkOf.gameId)}>Back to the original</a>
        </>
      )}
    </p>
  );
}

function AutopilotOn({ game, orders, task, onOrders }: NoticesProps) {
  if (!orders?.autopilot || game.status !== 'active') return null;
  return (
    <div class="notice">
      <p class="grow">The autopilot is playing for you.</p>
      <button type="button" onClick={() => task.run(() => onOrders({ autopilot: false }))}>
        Take over
      </button>
    </div>
  );
}

function OrdersActed({ game, events, onOpenMenu }: NoticesProps) {
  const key = `orders-noticed:${game.id}:${game.you}`;
  const [noticed, setNoticed] = useState(() => loadStored<number>(key) ?? 0);
  const made = useMemo(() => lastByOrders(events, game.you), [events, game.you]);
  if (!made || made.seq <= noticed || game.status !== 'active') return null;

  function dismiss(seq: number) {
    saveStored(key, seq);
    setNoticed(seq);
  }
  return (
    <div class="notice by-orders" role="status">
      <p class="grow">
        <Terms text={made.text} />
      </p>
      <button type="button" aria-label="Change standing orders" onClick={onOpenMenu}>
        Change
      </button>
      <button type="button" class="plain" aria-label="Dismiss this notice" onClick={() => dismiss(made.seq)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

/** A refusal is about the position that it was first shown with, and goes when the game moves on. */
function useFailureExpiry(task: Task, version: number): void {
  const shownAt = useRef<number | null>(null);
  useLayoutEffect(() => {
    shownAt.current = task.failure === null ? null : (shownAt.current ?? version);
    if (shownAt.current !== null && shownAt.current !== version) task.dismiss();
  }, [task.failure, version]);
}

export function Notices(props: NoticesProps) {
  const isWatching = useStore(isPlayingBack);
  useFailureExpiry(props.task, props.game.version);
  return (
    <>
      <PracticeCopy {...props} />
      <RewindVote {...props} />
      <AutopilotOn {...props} />
      <OrdersActed {...props} />
      {!isWatching && <FirstTip game={props.game} />}
    </>
  );
}
