/** The bar above the table: the home link, the tabs on a phone, the rules and the menu. */
import { useState } from 'preact/hooks';
import type { Game, GameEvent } from '../api/types.js';
import { isTalk } from '../format.js';
import { Icon } from '../parts/icon.js';
import { paths } from '../state/routes.js';

export type Tab = 'board' | 'cards' | 'story';
export type Sheet = 'rules' | 'menu';

interface BarProps {
  game: Game;
  events: GameEvent[];
  /** Null on a screen wide enough to show everything at once. */
  tab: Tab | null;
  cardCount: number;
  onTab(tab: Tab): void;
  onOpen(sheet: Sheet): void;
}

function Tabs({ game, events, tab, cardCount, onTab }: BarProps) {
  const [readTo, setReadTo] = useState(events.length);
  if (tab === 'story' && readTo !== events.length) setReadTo(events.length);
  const hasTalk = events.slice(readTo).some(isTalk);
  const tabProps = (name: Tab) => ({ 'aria-pressed': tab === name, onClick: () => onTab(name) });
  return (
    <nav class="tabs" aria-label="Parts of the table">
      <button type="button" {...tabProps('board')}>
        Board
      </button>
      <button type="button" {...tabProps('cards')}>
        Cards {game.you !== null && <span class="count">{cardCount}</span>}
      </button>
      <button type="button" {...tabProps('story')}>
        Story {hasTalk && <span class="unread" role="img" aria-label="with new table talk" />}
      </button>
    </nav>
  );
}

export function TableBar(props: BarProps) {
  const { game, tab, onOpen } = props;
  const labelClass = tab ? 'unseen' : undefined;
  return (
    <header class="bar">
      <a class="bar-button" href={paths.home}>
        <Icon name="back" />
        <span class={labelClass}>All games</span>
      </a>
      <h1 class={labelClass ?? 'clipped grow'}>{game.name}</h1>
      {tab && <Tabs {...props} />}
      <button type="button" class="bar-button" onClick={() => onOpen('rules')}>
        <Icon name="help" />
        <span class={labelClass}>How to play</span>
      </button>
      <button type="button" class="bar-button" onClick={() => onOpen('menu')}>
        <Icon name="menu" />
        <span class={labelClass}>Menu</span>
      </button>
    </header>
  );
}
