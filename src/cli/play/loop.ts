/** The one loop of every game: show what is new, wait for a line or for another player, and do as the line says. */
import type { Game } from '../../contract/games.js';
import { describeStatus } from '../../render/status.js';
import { HELP_LINES, showBoard, showEnding, showEvents, showHand, showMenu } from './display.js';
import type { Keyboard } from './keyboard.js';
import type { Screen } from './screen.js';
import { Refusal, type Table } from './session.js';
import { answerFrom, readTyped, type Typed } from './input.js';

export interface Sitting {
  table: Table;
  screen: Screen;
  keyboard: Keyboard;
}

/** How much of the story is told to someone who arrives in the middle. */
const EVENTS_ON_ARRIVAL = 30;

const isOver = ({ status }: Game) => status === 'finished' || status === 'abandoned';
const isAsked = ({ prompt }: Game) => prompt?.blocking === true;

/** What a player has to be shown again if it changes. A prompt that nobody waits on gets a new id at every move. */
function situationOf(game: Game): string {
  const question = isAsked(game) ? game.prompt?.id : [describeStatus(game), game.prompt?.text];
  return JSON.stringify([question, game.legal.map(({ command }) => command)]);
}

function showQuestion(screen: Screen, game: Game, inFull = false): void {
  screen.line();
  showMenu(screen, game, inFull);
  if (!isAsked(game)) screen.note(describeStatus(game));
}

async function showPosition({ table, screen }: Sitting, game: Game): Promise<void> {
  showBoard(screen, await table.board(game));
  showHand(screen, game);
  showQuestion(screen, game);
}

async function showChange(sitting: Sitting, game: Game, before: Game | undefined): Promise<void> {
  if (before && situationOf(before) === situationOf(game)) return;
  // A player who waits follows the events, and sees the board after its own move and when it is next asked.
  const needsBoard = !before || isAsked(before) || isAsked(game) || game.you === null || before.status !== game.status;
  if (needsBoard) await showPosition(sitting, game);
  else showQuestion(sitting.screen, game);
}

/** The next line, `null` at the end of input, or `undefined` if the game changes first. */
async function nextLine({ table, keyboard }: Sitting, game: Game): Promise<string | null | undefined> {
  const early = keyboard.peek();
  // A script cannot see whose turn it is, so its moves and hints wait for its own.
  const isHeld = (line: string) =>
    keyboard.isScript && game.you !== null && !isAsked(game) && ['move', 'hint'].includes(readTyped(line).kind);

  if (early === undefined || (early !== null && isHeld(early))) {
    const waiting = new AbortController();
    const change = table.changeFrom?.(game, waiting.signal);
    const typing = early === undefined ? keyboard.waitForLine(waiting.signal) : undefined;
    await Promise.race([change, typing].filter(Boolean)).finally(() => waiting.abort());
  }

  const line = keyboard.peek();
  if (typeof line !== 'string') return line;
  if (isHeld(line)) return undefined;
  keyboard.drop();
  return line;
}

/** Gives a warning that belongs after the events of the move, if there is one. */
async function obey(sitting: Sitting, game: Game, typed: Typed): Promise<string | undefined> {
  const { table, screen } = sitting;
  const needsSeat = ['move', 'hint', 'say', 'undo'].includes(typed.kind);
  if (needsSeat && game.you === null) return 'You are watching, so you can only type `board`, `help` or `quit`.';

  switch (typed.kind) {
    case 'move': {
      const stopped = await table.act(answerFrom(typed.steps, game.legal), game.prompt?.id);
      return stopped && `Stopped at \`${stopped.command}\`. ${stopped.detail}`;
    }
    case 'hint': {
      const { command, label } = await table.hint();
      screen.paragraph([], `The strong bot would play \`${command}\`: ${label}`);
      break;
    }
    case 'say':
      if (typed.text === '') return 'Put your words after `say`.';
      await table.say(typed.text);
      break;
    case 'undo':
      await table.undo(game);
      break;
    case 'board':
      await showPosition(sitting, game);
      break;
    case 'menu':
      showQuestion(screen, game, true);
      break;
    case 'help':
      for (const line of HELP_LINES) screen.line(line);
  }
  return undefined;
}

function inWords(error: unknown): string {
  if (!(error instanceof Refusal)) throw error;
  return error.code === 'stale-prompt' ? 'The game moved on just before that, so it was not played.' : error.message;
}

export async function playAt(sitting: Sitting): Promise<'over' | 'left'> {
  const { table, screen, keyboard } = sitting;
  let shown: Game | undefined;
  let lastSeq = 0;
  let warning: string | undefined;

  for (;;) {
    const game = await table.look();
    const events = await table.eventsAfter(lastSeq);
    showEvents(screen, events, shown ? events.length : EVENTS_ON_ARRIVAL);
    lastSeq = events.at(-1)?.seq ?? lastSeq;
    if (isOver(game)) {
      showBoard(screen, await table.board(game));
      showEnding(screen, game);
      return 'over';
    }

    await showChange(sitting, game, shown);
    if (!shown) screen.note(`Type ${game.prompt ? 'a number or a command, ' : ''}\`help\` or \`quit\`.`);
    if (warning) screen.warning(warning);
    shown = game;
    warning = undefined;

    const line = await nextLine(sitting, game);
    if (line === null) return 'left';
    if (line === undefined) continue;
    if (!keyboard.echoes) screen.line(`> ${line}`);
    const typed = readTyped(line);
    if (typed.kind === 'quit') return 'left';
    warning = await obey(sitting, game, typed).catch(inWords);
  }
}
