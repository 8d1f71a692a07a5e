/** Prints events, the board, the hand and the menu. */
import type { Event } from '../../contract/events.js';
import type { Game, LegalAction } from '../../contract/games.js';
import { counted } from '../../domain/shared/phrases.js';
import { describeEnding } from '../../render/status.js';
import type { Screen, Span } from './screen.js';

/** A longer menu is printed in columns without labels, so that the board stays on the screen. */
const MAX_LABELLED_ENTRIES = 12;
const GUTTER = 2;

const HELP: [input: string, meaning: string][] = [
  ['3', 'Choose that menu entry.'],
  ['a command', 'As shown in the menu. Words may be abbreviated if only one entry matches.'],
  ['one; two', 'Make several moves. The chain stops at the first that is refused.'],
  ['goals', 'List the goals. Each plays a whole turn, whatever the dice show.'],
  ['goal 3', 'Play that goal now. Typing its words does the same.'],
  ['plan', 'See or make a secret plan, which is played when your turn comes.'],
  ['orders', 'See or set how you answer out of turn, forced moves and autopilot.'],
  ['menu', 'List every choice, with what it does. So does an empty line.'],
  ['board', 'Show the board, your cards and the menu again.'],
  ['hint', 'Ask what the strong bot would do. It makes no move.'],
  ['undo', 'Take back your last move, unless it rolled or revealed something.'],
  ['say TEXT', 'Send a message to the other players.'],
  ['help', 'Show this list.'],
  ['quit', 'Stop. On a server your seat is kept.'],
];

export const HELP_LINES = HELP.map(([input, meaning]) => `  ${input.padEnd(11)}${meaning}`);

export function showEvents(screen: Screen, events: Event[], limit = events.length): void {
  const skipped = Math.max(0, events.length - limit);
  if (skipped > 0) screen.note(`(${counted(skipped, 'earlier event')} left out.)`);
  for (const { type, text, by } of events.slice(skipped))
    screen.paragraph(
      by === 'plan' ? ['* ', ['faint', '[plan] ']] : ['* '],
      type === 'game.message' || type === 'game.host-message' ? ['accent', text] : text,
    );
}

export function showBoard(screen: Screen, board: string): void {
  screen.line();
  for (const [index, line] of board.trimEnd().split('\n').entries()) screen.line(index === 0 ? ['strong', line] : line);
}

export function showHand(screen: Screen, { view: { hand } }: Game): void {
  if (hand.length === 0) return;
  screen.line();
  screen.line('Your hand:');
  for (const card of hand) screen.paragraph(['  - '], 'text' in card ? `${card.name}: ${card.text}` : card.name);
}

/** A legal action, a goal or a step of a plan. */
interface Entry {
  command: string;
  label: string;
  group?: string;
}

type NumberedEntry = Entry & { number: string };

/** Each entry's number and command, padded to equal widths. */
function entriesOf(legal: Entry[]): NumberedEntry[] {
  const numberWidth = GUTTER + String(legal.length).length;
  const commandWidth = Math.max(...legal.map(({ command }) => command.length));
  return legal.map(({ command, label, group }, index) => ({
    number: `${String(index + 1).padStart(numberWidth)}. `,
    command: command.padEnd(commandWidth),
    label,
    group,
  }));
}

function showWithLabel(screen: Screen, { number, command, label }: NumberedEntry): void {
  screen.paragraph([['accent', number], command, ' '.repeat(GUTTER)], ['faint', label]);
}

/** Prints goals or steps under their groups' headings. Their commands are long, so labels go below unless all fit. */
export function showEntries(screen: Screen, entries: Entry[]): void {
  const numbered = entriesOf(entries);
  const fits = numbered.every(
    ({ number, command, label }) => (number + command + label).length + GUTTER <= screen.width(),
  );
  for (const [index, entry] of numbered.entries()) {
    const { number, command, label, group } = entry;
    if (group !== undefined && group !== entries[index - 1]?.group) screen.line(['strong', group]);
    if (fits) {
      showWithLabel(screen, entry);
      continue;
    }
    screen.paragraph([['accent', number]], command.trimEnd());
    screen.paragraph([' '.repeat(number.length + GUTTER)], ['faint', label]);
  }
}

function showInColumns(screen: Screen, legal: LegalAction[]): void {
  const entries = entriesOf(legal);
  const entryWidth = Math.max(...entries.map(({ number, command }) => number.length + command.length));
  const rows = Math.ceil(entries.length / Math.max(1, Math.floor(screen.width() / entryWidth)));
  for (let row = 0; row < rows; row++) {
    const inRow = entries.filter((_, index) => index % rows === row);
    screen.line(...inRow.flatMap(({ number, command }): Span[] => [['accent', number], command]));
  }
  screen.note('Type `menu` to see what each does.');
}

export function showMenu(screen: Screen, { prompt, legal }: Game, withLabels: boolean): void {
  if (!prompt) return;
  screen.paragraph([], ['strong', prompt.text]);
  if (!withLabels && legal.length > MAX_LABELLED_ENTRIES) showInColumns(screen, legal);
  else for (const entry of entriesOf(legal)) showWithLabel(screen, entry);
}

export function showEnding(screen: Screen, { result, you }: Game): void {
  const hasWon = you !== null && result?.winners.includes(you);
  screen.line();
  screen.line(['strong', `${result ? 'Game over. ' : ''}${describeEnding(result)}${hasWon ? ' You win!' : ''}`]);
}
