/** The game loop: show what is new, wait for input or for another player's move, and run the input. */
import type { Game } from '../../contract/games.js';
import { isOver } from '../../domain/match/model.js';
import { ProblemError } from '../../library/client.js';
import { describeStatus } from '../../render/status.js';
import { HELP_LINES, showBoard, showEnding, showEvents, showHand, showMenu } from './display.js';
import { answerFrom, type ParsedLine, parseLine } from './input.js';
import type { Keyboard } from './keyboard.js';
import { runOrders } from './orders.js';
import { expandGoalNumbers, type PlanState, reportPlan, runGoals, runPlan } from './plans.js';
import type { Screen } from './screen.js';
import { type GameSession, mustAnswer } from './session.js';

interface LoopContext {
  session: GameSession;
  screen: Screen;
  keyboard: Keyboard;
  planState: PlanState;
}

/** How many past events are shown when the client opens a game in progress. */
const MAX_PAST_EVENTS = 30;

/** The menu is shown again when this key changes. A non-blocking prompt's id is omitted: every move changes it. */
function menuKey(game: Game): string {
  const question = mustAnswer(game) ? game.prompt?.id : [describeStatus(game), game.prompt?.text];
  return JSON.stringify([question, game.legal.map(({ command }) => command)]);
}

function showQuestion(screen: Screen, game: Game, withLabels = false): void {
  screen.line();
  showMenu(screen, game, withLabels);
  if (!mustAnswer(game)) screen.note(describeStatus(game));
}

async function showPosition({ session, screen }: LoopContext, game: Game): Promise<void> {
  showBoard(screen, await session.board(game));
  showHand(screen, game);
  showQuestion(screen, game);
}

async function showChange(context: LoopContext, game: Game, before: Game | undefined): Promise<void> {
  if (before && menuKey(before) === menuKey(game)) return;
  // While waiting, a player sees only events. The board is shown after their move and when their turn comes.
  const needsBoard =
    !before || mustAnswer(before) || mustAnswer(game) || game.you === null || before.status !== game.status;
  if (needsBoard) await showPosition(context, game);
  else showQuestion(context.screen, game);
}

/** The next line, `null` at the end of input, or `undefined` if the game changes first. */
async function nextLine({ session, keyboard }: LoopContext, game: Game): Promise<string | null | undefined> {
  const buffered = keyboard.peek();
  // A script cannot see whose turn it is, so its moves and hints are held until the player's turn.
  const isHeld = (line: string) =>
    keyboard.isScript && game.you !== null && !mustAnswer(game) && ['move', 'hint'].includes(parseLine(line).kind);

  if (buffered === undefined || (buffered !== null && isHeld(buffered))) {
    const waiting = new AbortController();
    const change = session.waitForChange?.(game, waiting.signal);
    const typing = buffered === undefined ? keyboard.waitForLine(waiting.signal) : undefined;
    await Promise.race([change, typing].filter(Boolean)).finally(() => waiting.abort());
  }

  const line = keyboard.peek();
  if (typeof line !== 'string') return line;
  if (isHeld(line)) return undefined;
  keyboard.drop();
  return line;
}

/** Returns a warning to print after the move's events, if there is one. */
async function runInput(context: LoopContext, game: Game, input: ParsedLine): Promise<string | undefined> {
  const { session, screen } = context;
  const needsSeat = !['board', 'menu', 'help'].includes(input.kind);
  if (needsSeat && game.you === null) return 'You are watching, so you can only type `board`, `help` or `quit`.';

  switch (input.kind) {
    case 'move': {
      const steps = await expandGoalNumbers(context, input.steps);
      const stopped = await session.act(answerFrom(steps, game.legal), game.prompt?.id);
      return stopped && `Stopped at \`${stopped.command}\`. ${stopped.detail}`;
    }
    case 'refused':
      return input.isQuoteOpen
        ? `${input.reason} The next lines count as quoted too, until it is closed or you type \`menu\`.`
        : input.reason;
    case 'hint': {
      const { command, label } = await session.hint();
      screen.paragraph([], `The strong bot would play \`${command}\`: ${label}`);
      break;
    }
    case 'say':
      if (input.text === '') return 'Put your words after `say`.';
      await session.say(input.text);
      break;
    case 'goals':
      await runGoals(context, game);
      break;
    case 'plan':
      await runPlan(context, input.text);
      break;
    case 'orders':
      await runOrders(session, screen, input.text);
      break;
    case 'undo':
      await session.undo(game);
      break;
    case 'board':
      await showPosition(context, game);
      break;
    case 'menu':
      showQuestion(screen, game, true);
      break;
    case 'help':
      for (const line of HELP_LINES) screen.line(line);
  }
  return undefined;
}

/** Play continues after a rejected request. An invalid token, a server error or any other error ends the client. */
function warningFor(error: unknown): string {
  if (!(error instanceof ProblemError)) throw error;
  const { status, code } = error.problem;
  if (status === 401 || status >= 500) throw error;
  return code === 'stale-prompt' ? 'The game moved on just before that, so it was not played.' : error.message;
}

function showFirstNotes(screen: Screen, game: Game, extra: string | undefined): void {
  screen.note(`Type ${game.prompt ? 'a number or a command, ' : ''}\`help\` or \`quit\`.`);
  if (game.you !== null) screen.note('A goal plays a whole turn in one line: type `goals` to list them.');
  if (extra) screen.note(extra);
}

/** `firstNote` is printed once, below the first menu. */
export async function runGameLoop(context: LoopContext, firstNote?: string): Promise<'over' | 'left'> {
  const { session, screen, keyboard } = context;
  let shown: Game | undefined;
  let lastSeq = 0;
  let warning: string | undefined;
  /** The lines so far of a pasted quote, so that the commands inside it are not played one by one. */
  let openQuote = '';

  for (;;) {
    const game = await session.getGame();
    const events = await session.eventsAfter(lastSeq);
    showEvents(screen, events, shown ? events.length : MAX_PAST_EVENTS);
    lastSeq = events.at(-1)?.seq ?? lastSeq;
    if (isOver(game)) {
      showBoard(screen, await session.board(game));
      showEnding(screen, game);
      return 'over';
    }

    await showChange(context, game, shown);
    if (!shown) showFirstNotes(screen, game, firstNote);
    await reportPlan(context, { game, before: shown, events }, keyboard.isScript);
    if (warning) screen.warning(warning);
    shown = game;
    warning = undefined;

    const line = await nextLine(context, game);
    if (line === null) return 'left';
    if (line === undefined) continue;
    if (!keyboard.echoes) screen.line(`> ${line}`);
    const dropsQuote = /^(menu|quit)$/i.test(line.trim());
    const text: string = dropsQuote ? line : openQuote + line;
    const input = parseLine(text);
    if (input.kind === 'quit') return 'left';
    openQuote = input.kind === 'refused' && input.isQuoteOpen ? `${text}\n` : '';
    warning = await runInput(context, game, input).catch(warningFor);
  }
}
