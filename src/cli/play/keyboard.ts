/** Reads lines from a terminal or a pipe, and buffers them until the game loop takes them. */
import { EventEmitter, once } from 'node:events';
import { clearScreenDown, createInterface, moveCursor } from 'node:readline';
import type { Readable } from 'node:stream';
import { type Output, supportsAnsi } from './screen.js';

export type Input = Readable & { isTTY?: boolean };

export interface Keyboard {
  /** True for a pipe or a file, whose lines were written without seeing the game. */
  isScript: boolean;
  /** Whether the terminal itself echoes what is typed. */
  echoes: boolean;
  /** The next line, without removing it. `null` at the end of input, and `undefined` if none has arrived. */
  peek(): string | null | undefined;
  drop(): void;
  /** Shows the prompt, and resolves when a line arrives or the input ends. */
  waitForLine(signal: AbortSignal): Promise<void>;
  /** Prints a line above the prompt, keeping what has been typed so far. */
  print(line: string): void;
  close(): void;
}

export function createKeyboard(
  input: Input,
  output: Output,
  env: NodeJS.ProcessEnv,
  onInterrupt: () => void,
): Keyboard {
  const isScript = input.isTTY !== true;
  const terminal = !isScript && supportsAnsi(output, env);
  const reader = createInterface({ input, terminal, crlfDelay: Number.POSITIVE_INFINITY, ...(terminal && { output }) });
  const lineEvents = new EventEmitter();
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
    // `prompt` first moves the cursor up to the row where the prompt began, so move down by that many rows.
    output.write('\n'.repeat(reader.getCursorPos().rows));
    reader.prompt(true);
  }

  reader.on('SIGINT', onInterrupt);
  reader.on('line', (line) => {
    isPrompting = false;
    lines.push(line);
    // Backpressure: an endless pipe must not be read faster than it is played.
    if (isScript) input.pause();
    lineEvents.emit('line');
  });
  reader.on('close', () => {
    hidePrompt();
    hasEnded = true;
    lineEvents.emit('line');
  });

  return {
    isScript,
    echoes: terminal,
    peek: () => lines[0] ?? (hasEnded ? null : undefined),
    drop: () => lines.shift(),

    async waitForLine(signal) {
      if (lines.length > 0 || hasEnded) return;
      hidePrompt();
      isPrompting = true;
      showPrompt();
      input.resume();
      await once(lineEvents, 'line', { signal });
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
