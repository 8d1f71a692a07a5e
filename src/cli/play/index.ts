/** `turnkeep play`: sets the table that the command line asks for, plays at it, and says how to come back. */
import { arrive } from './open-game.js';
import { type Input, keyboardOn } from './keyboard.js';
import { playAt } from './loop.js';
import { offlineTable } from './offline.js';
import { type Flags, planFrom, USUAL_NAME } from './options.js';
import { type Output, plain, screenOn } from './screen.js';

/** The parts of the process that the client uses. */
export interface Host {
  stdin: Input;
  stdout: Output;
  env: NodeJS.ProcessEnv;
  once(signal: 'SIGINT', listener: () => void): unknown;
  exit(code: number): void;
}

const INTERRUPTED = 130;

export async function play(argument: string | undefined, flags: Flags, host: Host = process): Promise<void> {
  const plan = await planFrom(argument, flags, host.env);
  const keyboard = keyboardOn(host.stdin, host.stdout, host.env, interrupt);
  const screen = screenOn(host.stdout, host.env, keyboard.print);
  let wayBack: string | undefined;

  function leave(): void {
    keyboard.close();
    if (wayBack === undefined) return;
    screen.line('The game goes on. Come back to it with:');
    screen.command(wayBack);
  }

  function interrupt(): void {
    leave();
    host.exit(INTERRUPTED);
  }

  host.once('SIGINT', interrupt);
  try {
    const place =
      'server' in plan
        ? await arrive(plan, screen)
        : { table: await offlineTable(plan.game, plan.name ?? USUAL_NAME), wayBack: undefined };
    wayBack = place.wayBack;
    if ((await playAt({ table: place.table, screen, keyboard })) === 'over') wayBack = undefined;
  } catch (error) {
    // The message may quote the server.
    throw new Error(plain(error instanceof Error ? error.message : String(error)), { cause: error });
  } finally {
    leave();
  }
}
