/** The panel beside or below the board: what has happened, the question, and its answers. History takes their place. */
import { useState } from 'preact/hooks';
import type { Game, Orders, Schemas } from '../api/types.js';
import { isMyTurn } from '../format.js';
import { NotificationsOffer } from '../notifications/offer.js';
import { Failure } from '../parts/fields.js';
import { StopNotice } from '../plan/plan-panel.js';
import { SeatOffer } from '../sign-in/ways-back.js';
import { identity } from '../state/identity.js';
import { History } from '../story/history.js';
import { Notices } from '../story/notices.js';
import { Summary } from '../story/summary.js';
import { Answers } from './answers.js';
import type { Commands } from './commands.js';
import type { Snapshot } from './live-game.js';
import type { Play } from './play.js';
import { SeatNotices } from './seat-notices.js';
import type { Tab } from './table-bar.js';
import { Turn } from './turn.js';

interface DockProps {
  game: Game;
  snapshot: Snapshot;
  commands: Commands;
  play: Play;
  /** Null on a screen wide enough to show everything at once. */
  tab: Tab | null;
  orders: Orders | undefined;
  onOrders(change: Partial<Orders>): Promise<unknown>;
  onRead(): void;
  onOpenStory(): void;
  onOpenMenu(): void;
}

export function Dock({ game, snapshot, commands, play, tab, orders, onOrders, ...open }: DockProps) {
  const { events } = snapshot;
  const { task, planning, past, goalStop, showPast } = play;
  const [lastHint, setHint] = useState<Schemas['Hint']>();
  const hint = lastHint?.prompt === game.prompt?.id ? lastHint : undefined;
  const isCompact = tab !== null;
  const stopped = planning.plan?.stopped;

  const question = (
    <>
      <Notices {...{ game, events, commands, task, orders, onOrders }} onShow={showPast} onOpenMenu={open.onOpenMenu} />
      <SeatNotices {...{ game, commands, task }} />
      <Turn
        game={game}
        isBusy={task.isBusy}
        onHint={() => task.run(() => commands.readHint().then(setHint))}
        onUndo={() => task.run(commands.undo)}
        onHistory={() => showPast(game.version)}
      />
    </>
  );

  return (
    <section
      class={isMyTurn(game) ? 'dock mine' : 'dock'}
      aria-label="Moves"
      aria-busy={task.isBusy || planning.isStale || play.playback.version !== null}
    >
      <div class="dock-head">
        {past === null && !(isCompact && planning.draft) && (
          <Summary
            {...{ game, snapshot }}
            showsLatest={isCompact && tab !== 'story'}
            onRead={open.onRead}
            onOpenStory={open.onOpenStory}
          />
        )}
        {!identity.get() && <SeatOffer gameId={game.id} />}
        <NotificationsOffer game={game} />
        <Failure message={snapshot.failure ?? play.position.failure} />
        {past === null && stopped && <StopNotice title="Your plan stopped." stop={stopped} />}
        {past === null && goalStop && <StopNotice title="Your goal stopped." stop={goalStop} />}
        {past === null && !planning.draft && question}
        <Failure message={task.failure} />
        <Failure message={planning.failure && `Your plan could not be loaded. ${planning.failure}`} />
        {past !== null && <History {...{ game, events, commands }} version={past} onShow={showPast} />}
      </div>
      <div class="answers">{past === null && <Answers {...{ game, commands, play, hint, isCompact }} />}</div>
    </section>
  );
}
