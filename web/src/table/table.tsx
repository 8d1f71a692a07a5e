/** The screen of a game that has started: the board, the moves, the hand and the log. */
import { useEffect, useState } from 'preact/hooks';
import { useRuleset } from '../api/rulesets.js';
import type { Game, Goal, LegalAction, Orders, PlanStep, Schemas } from '../api/types.js';
import { isMyTurn } from '../format.js';
import { Dialog } from '../parts/dialog.js';
import { Failure } from '../parts/fields.js';
import { useTitle } from '../parts/page.js';
import { Rules } from '../parts/rules.js';
import { Planner } from '../plan/planner.js';
import { usePlanning } from '../plan/planning.js';
import { paths } from '../state/routes.js';
import { loadStored, saveStored } from '../state/storage.js';
import { createStore, useStore } from '../state/store.js';
import { useLoaded, useTask } from '../state/tasks.js';
import { Board } from './board.js';
import type { Commands } from './commands.js';
import { Hand } from './hand.js';
import { History } from './history.js';
import type { Snapshot } from './live-game.js';
import { Menu } from './menu.js';
import { type Choice, MoveButtons, Moves } from './moves.js';
import { AutopilotOn, Latest, Missed, RewindVote } from './notices.js';
import { usePosition } from './position.js';
import { Story } from './story.js';
import { type Sheet, type Tab, TableBar } from './table-bar.js';
import { Turn } from './turn.js';

function mediaQueryStore(query: string) {
  const media = matchMedia(query);
  const matches = createStore(media.matches);
  media.addEventListener('change', () => matches.set(media.matches));
  return matches;
}

const isNarrow = mediaQueryStore('(max-width: 899px)');
/** From this width, `table.css` gives the moves a column of their own. */
const isWide = mediaQueryStore('(min-width: 1200px)');

interface TableProps extends Snapshot {
  game: Game;
  commands: Commands;
  onRead(): void;
}

export function Table({ game, events, missed, newAfter, failure, commands, onRead }: TableProps) {
  const isCompact = useStore(isNarrow);
  const hasMovesColumn = useStore(isWide);
  const ruleset = useRuleset(game.ruleset);
  const task = useTask();
  const [openedTab, setTab] = useState<Tab>('board');
  // A substitute can take the seat, and its cards, at any time.
  const tab = openedTab === 'cards' && game.you === null ? 'board' : openedTab;
  const [knowsBoard, setKnowsBoard] = useState(() => loadStored('knows-board') !== null);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [past, setPast] = useState<number | null>(null);
  const [pointedAt, setPointedAt] = useState<PlanStep>();
  const [choice, setChoice] = useState<(Choice & { prompt?: string }) | null>(null);
  const [lastHint, setHint] = useState<Schemas['Hint']>();
  const hint = lastHint?.prompt === game.prompt?.id ? lastHint : undefined;
  const position = usePosition(game, past);
  const planning = usePlanning(game, commands);
  const orders = useLoaded(async (signal) => (game.you === null ? undefined : commands.readOrders(signal)), [game.you]);
  useTitle(isMyTurn(game) ? `Your move: ${game.name}` : game.name);
  useEffect(() => setPointedAt(undefined), [game.version, planning.draft, planning.preview?.chosen.command]);

  // A route can also be asked for from a list, while another tab is open.
  useEffect(() => setTab((open) => (planning.preview ? 'board' : open)), [planning.preview?.chosen.command]);

  function noteBoardUsed() {
    saveStored('knows-board', true);
    setKnowsBoard(true);
  }
  function pickGoals(goals: Goal[]) {
    noteBoardUsed();
    planning.pick(goals);
  }
  function move(entry: LegalAction) {
    if (entry.spot) noteBoardUsed();
    setChoice(null);
    planning.closePreview();
    setTab('board');
    task.run(() => commands.move(entry));
  }
  const choose = (offered: Choice) => setChoice({ ...offered, prompt: game.prompt?.id });
  function pick(entries: LegalAction[]) {
    if (task.isBusy) return;
    if (entries.length === 1 && entries[0]) move(entries[0]);
    else choose({ title: 'Which move?', entries });
  }
  function showPast(version: number | null) {
    setPast(version);
    setTab('board');
  }
  const setOrders = (change: Partial<Orders>) => commands.setOrders(change).then(orders.replace);
  const buttons = { isBusy: task.isBusy, onMove: move, onPoint: setPointedAt };
  const customPack = game.pack === ruleset?.packId ? undefined : game.pack;
  const isOver = game.status !== 'active';
  const hasGoalsOnBoard = past === null && !planning.isStale;
  const isPlanning = planning.draft !== null || planning.preview !== null;

  const present = (
    <Planner {...{ game, commands, planning, task }} isCompact={!hasMovesColumn} onPoint={setPointedAt}>
      <RewindVote game={game} onShow={showPast} onAgree={(version) => task.run(() => commands.rewind(version))} />
      {orders.value?.autopilot && !isOver && (
        <AutopilotOn onStop={() => task.run(() => setOrders({ autopilot: false }))} />
      )}
      <Turn
        game={game}
        isBusy={task.isBusy}
        onHint={() => task.run(() => commands.readHint().then(setHint))}
        onUndo={() => task.run(commands.undo)}
        onHistory={() => showPast(game.version)}
      />
      <Failure message={task.failure} />
      {hint && (
        <div class="tip row" role="status">
          The strong bot would play <MoveButtons entries={[hint]} {...buttons} />
        </div>
      )}
      {!knowsBoard && !hint && tab === 'board' && game.legal.some(({ spot }) => spot) && (
        <small>
          Pick a glowing place on the board, or a button below.
          {planning.goals.length > 0 && ' A place further off shows a route.'}
        </small>
      )}
      {game.legal.length > 0 && (
        <Moves key={game.prompt?.id} entries={game.legal} isCompact={!hasMovesColumn} onChoose={choose} {...buttons} />
      )}
      {isOver && (
        <div class="pair">
          <a class="button primary" href={paths.newGame(game.ruleset, customPack)}>
            New game
          </a>
          <a class="button" href={paths.home}>
            All games
          </a>
        </div>
      )}
    </Planner>
  );

  return (
    <div class="table" data-version={game.version} data-tab={isCompact ? tab : undefined}>
      <TableBar
        game={game}
        events={events}
        tab={isCompact ? tab : null}
        cardCount={position.hand.length}
        onTab={setTab}
        onOpen={setSheet}
      />
      <main>
        <Board
          svg={position.svg}
          isCurrent={position.isCurrent}
          legal={past === null && !planning.draft ? game.legal : []}
          goals={hasGoalsOnBoard ? planning.goals : []}
          routes={hasGoalsOnBoard ? planning.routes : []}
          pointedAt={pointedAt ?? hint}
          onPick={pick}
          onPickGoals={pickGoals}
        />
        <div class="side">
          {missed.length > 0 && past === null && !(isCompact && isPlanning) && (
            <Missed events={missed} onRead={onRead} />
          )}
          <section
            class={isMyTurn(game) ? 'dock mine' : 'dock'}
            aria-label="Moves"
            aria-busy={task.isBusy || planning.isStale}
          >
            {isCompact && tab !== 'story' && past === null && missed.length === 0 && !isPlanning && (
              <Latest events={events} newAfter={newAfter} onOpen={() => setTab('story')} />
            )}
            <Failure message={failure ?? position.failure} />
            {past === null ? (
              present
            ) : (
              <History game={game} events={events} version={past} commands={commands} onShow={showPast} />
            )}
          </section>
          {game.you !== null && <Hand cards={position.hand} />}
        </div>
        <Story title="The story so far" game={game} events={events} newAfter={newAfter} onSay={commands.say} />
      </main>
      {choice && choice.prompt === game.prompt?.id && (
        <Dialog title={choice.title} onClose={() => setChoice(null)}>
          <div class="moves listed">
            <MoveButtons entries={choice.entries} {...buttons} />
          </div>
        </Dialog>
      )}
      {sheet && (
        <Dialog title={sheet === 'rules' ? 'How to play' : game.name} onClose={() => setSheet(null)}>
          {sheet === 'rules' && ruleset && <Rules ruleset={ruleset} packId={game.pack} />}
          {sheet === 'menu' && <Menu game={game} commands={commands} orders={orders.value} onOrders={setOrders} />}
        </Dialog>
      )}
    </div>
  );
}
