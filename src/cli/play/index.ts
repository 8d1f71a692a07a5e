/** `turnkeep play`: opens the game that the command line asks for, plays it, and prints how to resume it. */

import { EXIT } from '../exit-codes.js';
import { createKeyboard, type Input } from './keyboard.js';
import { listGames } from './list-games.js';
import { runGameLoop } from './loop.js';
import { offlineSession } from './offline.js';
import { type OpenedGame, openOnlineGame } from './open-game.js';
import { DEFAULT_NAME, type Flags, type PlayOptions, parseListOptions, parsePlayOptions } from './options.js';
import { prepareOrders } from './orders.js';
import { createScreen, type Output, type Screen, stripControls } from './screen.js';

/** The parts of the process that the client uses. */
export interface Host {
  stdin: Input;
  stdout: Output;
  env: NodeJS.ProcessEnv;
  once(signal: 'SIGINT', listener: () => void): unknown;
  exit(code: number): void;
}

async function openGame(options: PlayOptions, screen: Screen): Promise<OpenedGame> {
  if ('server' in options) return openOnlineGame(options, screen);
  return { session: await offlineSession(options.game, options.name ?? DEFAULT_NAME), isNewSeat: true };
}

/** The message may quote the server. */
const withoutControls = (error: unknown) =>
  new Error(stripControls(error instanceof Error ? error.message : String(error)), { cause: error });

async function list(argument: string | undefined, flags: Flags, { stdout, env }: Host): Promise<void> {
  const options = parseListOptions(argument, flags, env);
  const screen = createScreen(stdout, env, (line) => stdout.write(`${line}\n`));
  try {
    await listGames(options, screen);
  } catch (error) {
    throw withoutControls(error);
  }
}

export async function play(argument: string | undefined, flags: Flags, host: Host = process): Promise<void> {
  if (flags.list) return list(argument, flags, host);
  const options = await parsePlayOptions(argument, flags, host.env);
  const keyboard = createKeyboard(host.stdin, host.stdout, host.env, interrupt);
  const screen = createScreen(host.stdout, host.env, keyboard.print);
  let resumeCommand: string | undefined;

  function leave(): void {
    keyboard.close();
    if (resumeCommand === undefined) return;
    screen.line('The game goes on. Come back to it with:');
    screen.command(resumeCommand);
  }

  function interrupt(): void {
    leave();
    host.exit(EXIT.interrupted);
  }

  host.once('SIGINT', interrupt);
  try {
    const { session, isNewSeat = false, ...opened } = await openGame(options, screen);
    resumeCommand = opened.resumeCommand;
    // A script's lines were written for its own turns, and a question in between would use them up.
    const ordersNote = keyboard.isScript ? undefined : await prepareOrders(session, isNewSeat);
    const outcome = await runGameLoop({ session, screen, keyboard, planState: {} }, ordersNote);
    if (outcome === 'over') resumeCommand = undefined;
  } catch (error) {
    throw withoutControls(error);
  } finally {
    leave();
  }
}
