/** Lines of input, from a terminal or a pipe. Each is kept until it is taken, however early it comes. */
import { EventEmitter, once } from 'node:events';
import { clearScreenDown, createInterface, moveCursor } from 'node:readline';
import type { Readable } from 'node:stream';
import { isCapable, type Output } from './screen.js';

export type Input = Readable & { isTTY?: boolean };

export interface Keyboard {
  /** True for a pipe or a file, whose lines were written with no sight of the game. */
  isScript: boolean;
  /** Whether the output shows what is typed without being told to. */
  echoes: boolean;
  /** The next line, which stays until it is dropped. `null` at the end of input, and `undefined` if none has come. */
  peek(): string | null | undefined;
  drop(): void;
  /** Shows the prompt, and ends when there is something to peek at. */
  waitForLine(stop: AbortSignal): Promise<void>;
  /** Prints a line above the prompt, keeping what has been typed so far. */
  print(line: string): void;
  close(): void;
}

export function keyboardOn(input: Input, output: Output, env: NodeJS.ProcessEnv, onInterrupt: () => void): Keyboard {
  const isScript = input.isTTY !== true;
  const terminal = !isScript && isCapable(output, env);
  const reader = createInterface({ input, terminal, crlfDelay: Number.POSITIVE_INFINITY, ...(terminal && { output }) });
  const arrivals = new EventEmitter();
  const lines: string[] = [];
  let hasEnded = false;
  let isPrompting = false;

  function hidePrompt(): void {
    if (!terminal || (!isPrompting && reader.line === '')) return;
    const { rows, cols } = reader.getCursorPos();
    moveCursor(output, -cols, -rows);
    clearScreenDown(output);
  }

  function showPrompt(): void {
    if (!terminal || !isPrompting) return;
    // Readline first climbs to where it believes that its prompt began, so it is given those rows back.
    output.write('\n'.repeat(reader.getCursorPos().rows));
    reader.prompt(true);
  }

  reader.on('SIGINT', onInterrupt);
  reader.on('line', (line) => {
    isPrompting = false;
    lines.push(line);
    // An endless pipe is read no faster than it is played.
    if (isScript) input.pause();
    arrivals.emit('line');
  });
  reader.on('close', () => {
    hidePrompt();
    hasEnded = true;
    arrivals.emit('line');
  });

  return {
    isScript,
    echoes: terminal,
    peek: () => lines[0] ?? (hasEnded ? null : undefined),
    drop: () => lines.shift(),

    async waitForLine(stop) {
      if (lines.length > 0 || hasEnded) return;
      hidePrompt();
      isPrompting = true;
      showPrompt();
      input.resume();
      await once(arrivals, 'line', { signal: stop });
    },

    print(line) {
      if (!hasEnded) hidePrompt();
      output.write(`${line}\n`);
      if (!hasEnded) showPrompt();
    },

    close() {
      reader.close();
      // A pipe that is only paused would keep the process alive for as long as its writer.
      if (isScript) input.destroy();
    },
  };
}
