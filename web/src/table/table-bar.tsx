/** The bar above the table: the way home, a phone's tabs, the rules and the menu. */
import { useState } from 'preact/hooks';
import type { Game, GameEvent } from '../api/types.js';
import { Icon } from '../parts/icon.js';
import { paths } from '../state/routes.js';

export type Tab = 'board' | 'cards' | 'story';
export type Sheet = 'rules' | 'menu';

interface BarProps {
  game: Game;
  events: GameEvent[];
  /** Null where there is room to show everything at once. */
  tab: Tab | null;
  cardCount: number;
  onTab(tab: Tab): void;
  onOpen(sheet: Sheet): void;
}

function Tabs({ game, events, tab, cardCount, onTab }: BarProps) {
  const [readTo, setReadTo] = useState(events.length);
  if (tab === 'story' && readTo !== events.length) setReadTo(events.length);
  const hasTalk = events.slice(readTo).some(({ type }) => type === 'game.message');
  const opening = (name: Tab) => ({ 'aria-pressed': tab === name, onClick: () => onTab(name) });
  return (
    <nav class="tabs" aria-label="Parts of the table">
      <button type="button" {...opening('board')}>
        Board
      </button>
      {game.you !== null && (
        <button type="button" {...opening('cards')}>
          Cards <span class="count">{cardCount}</span>
        </button>
      )}
      <button type="button" {...opening('story')}>
        Story {hasTalk && <span class="unread" role="img" aria-label="with new table talk" />}
      </button>
    </nav>
  );
}

export function TableBar(props: BarProps) {
  const { game, tab, onOpen } = props;
  const wordsClass = tab ? 'unseen' : undefined;
  return (
    <header class="bar">
      <a class="bar-button" href={paths.home}>
        <Icon name="back" />
        <span class={wordsClass}>All games</span>
      </a>
      <h1 class={wordsClass ?? 'clipped grow'}>{game.name}</h1>
      {tab && <Tabs {...props} />}
      <button type="button" class="bar-button" onClick={() => onOpen('rules')}>
        <Icon name="help" />
        <span class={wordsClass}>How to play</span>
      </button>
      <button type="button" class="bar-button" onClick={() => onOpen('menu')}>
        <Icon name="menu" />
        <span class={wordsClass}>Menu</span>
      </button>
    </header>
  );
}
