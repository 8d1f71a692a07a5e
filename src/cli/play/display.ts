/** How events, a position and a menu look. */
import type { Event } from '../../contract/events.js';
import type { Game, LegalAction } from '../../contract/games.js';
import { counted } from '../../domain/shared/phrases.js';
import type { Screen, Span } from './screen.js';

/** A longer menu drops its labels and is set in columns, so that the board stays in sight. */
const LONGEST_LABELLED_MENU = 12;
const GUTTER = 2;

const WORDS: [typed: string, meaning: string][] = [
  ['3', 'Take that entry of the menu.'],
  ['a command', 'As the menu spells it. Words may be cut short while only one entry fits.'],
  ['one; two', 'Make several moves. The chain stops at the first that is refused.'],
  ['menu', 'List every choice, with what it does. So does an empty line.'],
  ['board', 'Show the board, your cards and the menu again.'],
  ['undo', 'Take back your last move, unless it rolled or revealed something.'],
  ['say TEXT', 'Talk to the table.'],
  ['help', 'Show this list.'],
  ['quit', 'Stop. On a server your seat is kept.'],
];

export const HELP_LINES = WORDS.map(([typed, meaning]) => `  ${typed.padEnd(11)}${meaning}`);

export function showEvents(screen: Screen, events: Event[], most = events.length): void {
  const skipped = Math.max(0, events.length - most);
  if (skipped > 0) screen.note(`(${counted(skipped, 'earlier event')} left out.)`);
  for (const { type, text } of events.slice(skipped))
    screen.line('* ', type === 'game.message' ? ['accent', text] : text);
}

export function showBoard(screen: Screen, board: string): void {
  screen.line();
  for (const [index, line] of board.trimEnd().split('\n').entries()) screen.line(index === 0 ? ['strong', line] : line);
}

export function showHand(screen: Screen, { view: { hand } }: Game): void {
  if (hand.length === 0) return;
  screen.line();
  screen.line('Your hand:');
  for (const card of hand) screen.line('  ', ['strong', card.name], 'text' in card ? `: ${card.text}` : '');
}

function menuRows(legal: LegalAction[], screenWidth: number, isLabelled: boolean): Span[][] {
  const numberWidth = GUTTER + String(legal.length).length;
  const commandWidth = Math.max(...legal.map(({ command }) => command.length));
  const columns = isLabelled ? 1 : Math.max(1, Math.floor((screenWidth - 1) / (numberWidth + 2 + commandWidth)));
  const rows: Span[][] = Array.from({ length: Math.ceil(legal.length / columns) }, () => []);

  for (const [index, { command, label }] of legal.entries()) {
    const endsRow = !isLabelled && index + rows.length >= legal.length;
    const row = rows[index % rows.length];
    row?.push(['accent', `${String(index + 1).padStart(numberWidth)}. `], command.padEnd(endsRow ? 0 : commandWidth));
    if (isLabelled) row?.push('  ', ['faint', label]);
  }
  return rows;
}

export function showMenu(screen: Screen, { prompt, legal }: Game, inFull = false): void {
  if (!prompt) return;
  const isLabelled = inFull || legal.length <= LONGEST_LABELLED_MENU;
  screen.line();
  screen.line(['strong', prompt.text]);
  for (const row of menuRows(legal, screen.width(), isLabelled)) screen.line(...row);
  if (!isLabelled) screen.note('Type `menu` to see what each does.');
}

export function showEnding(screen: Screen, { result, you }: Game): void {
  const hasWon = you !== null && result?.winners.includes(you);
  screen.line();
  screen.line([
    'strong',
    result ? `Game over. ${result.summary}${hasWon ? ' You win!' : ''}` : 'The game is abandoned.',
  ]);
}
