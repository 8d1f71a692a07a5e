/** The screen of a game that has started. It lays out the board, the panels, the moves, the cards and the story. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useRuleset } from '../api/rulesets.js';
import type { Game, Orders } from '../api/types.js';
import { isMyTurn } from '../format.js';
import { Inspector } from '../moves/inspector.js';
import type { Selection } from '../moves/selection.js';
import { currentPress } from '../parts/clicks.js';
import { Dialog } from '../parts/dialog.js';
import { useTitle } from '../parts/page.js';
import { Rules } from '../parts/rules.js';
import { Hand, piecesInHand } from '../pieces/hand.js';
import { Panels } from '../pieces/panels.js';
import { Piles } from '../pieces/piles.js';
import { createStore, useStore } from '../state/store.js';
import { useLoaded } from '../state/tasks.js';
import { Story } from '../story/story.js';
import type { Commands } from './commands.js';
import { Dock } from './dock.js';
import type { Snapshot } from './live-game.js';
import { Menu } from './menu.js';
import { usePlay } from './play.js';
import { type Sheet, type Tab, TableBar } from './table-bar.js';
import { TableBoard } from './table-board.js';

const narrowScreen = matchMedia('(max-width: 899px)');
const isNarrow = createStore(narrowScreen.matches);
narrowScreen.addEventListener('change', () => isNarrow.set(narrowScreen.matches));

/** What a selection takes the place of on a phone. The moves stay if it was made among them, for a second tap. */
function coveredBy({ held, list, isFromButton, isOpening }: Selection): 'question' | 'answers' | 'dock' | undefined {
  if (isOpening) return 'answers';
  if (list || isFromButton) return 'question';
  return held && 'dock';
}

function useEscapeKey(onEscape: () => void): void {
  useEffect(() => {
    const listener = ({ key }: KeyboardEvent) =>
      key === 'Escape' && !document.querySelector('dialog[open]') && onEscape();
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [onEscape]);
}

interface TableProps {
  game: Game;
  snapshot: Snapshot;
  commands: Commands;
  onRead(): void;
}

export function Table({ game, snapshot, commands, onRead }: TableProps) {
  const { events, newAfter } = snapshot;
  const ruleset = useRuleset(game.ruleset);
  const [openedTab, setTab] = useState<Tab>('board');
  const tab = useStore(isNarrow) ? openedTab : null;
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const play = usePlay(game, events, commands, () => setTab('board'));
  const { position, selection, task } = play;
  const hand = piecesInHand(position.hand, position.pieces, game.you);
  const orders = useLoaded(async (signal) => (game.you === null ? undefined : commands.readOrders(signal)), [game.you]);
  const setOrders = (change: Partial<Orders>) => commands.setOrders(change).then(orders.replace);
  useTitle(isMyTurn(game) ? `Your move: ${game.name}` : game.name);
  useEscapeKey(selection.cancel);

  // The table renders again for each spot that the mouse crosses, and the story is its largest part.
  const story = useMemo(
    () => <Story title="The story so far" {...{ game, events, newAfter }} version={play.past} onSay={commands.say} />,
    [game, events, newAfter, play.past, commands],
  );

  function openTab(next: Tab) {
    selection.clear();
    setTab(next);
  }

  return (
    <div class="table" data-version={game.version} data-tab={tab ?? undefined} data-covered={coveredBy(selection)}>
      <TableBar {...{ game, events, tab }} cardCount={position.hand.length} onTab={openTab} onOpen={setSheet} />
      <main>
        <TableBoard {...{ game, events, play }} />
        <Inspector selection={selection} isBusy={task.isBusy} />
        <div class="side">
          <Dock
            {...{ game, snapshot, commands, play, tab, onRead }}
            orders={orders.value}
            onOrders={setOrders}
            onOpenStory={() => openTab('story')}
            onOpenMenu={() => setSheet('menu')}
          />
          {story}
        </div>
        <div class="cards">
          {game.you !== null && <Hand cards={hand} selection={selection} hasText={tab !== null} />}
          <Piles pieces={position.pieces} onShow={(piece) => selection.lookUp(piece, currentPress())} />
        </div>
        <Panels pieces={position.pieces} you={game.you} selection={selection} />
      </main>
      {sheet && (
        <Dialog title={sheet === 'rules' ? 'How to play' : game.name} onClose={() => setSheet(null)}>
          {sheet === 'rules' && ruleset && <Rules ruleset={ruleset} packId={game.pack} />}
          {sheet === 'menu' && <Menu {...{ game, events, commands }} orders={orders.value} onOrders={setOrders} />}
        </Dialog>
      )}
    </div>
  );
}
