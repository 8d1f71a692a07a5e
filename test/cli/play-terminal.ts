/** Runs the terminal client in this process, with streams in place of a terminal. */
import { once } from 'node:events';
import { PassThrough, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { play } from '../../src/cli/play/index.js';

export function start(argument, flags = {}, { env = {}, isTTY = false, columns = 0 } = {}) {
  const stdin = Object.assign(new PassThrough(), { isTTY });
  const stdout = new Writable({
    write(chunk, _encoding, done) {
      client.output += chunk;
      stdout.emit('output');
      done();
    },
  });
  const client = { output: '', stdin, type: (...lines) => stdin.write(lines.map((line) => `${line}\n`).join('')) };
  const exit = (code) => Object.assign(client, { exitCode: code });
  client.ended = play(argument, flags, {
    stdin,
    stdout: Object.assign(stdout, { isTTY, columns }),
    env,
    once() {},
    exit,
  });
  const stopped = client.ended.then(
    () => 'no error',
    (error) => error.message,
  );

  client.prints = async (pattern) => {
    while (!pattern.test(client.output)) {
      const outcome = await Promise.race([once(stdout, 'output'), stopped]);
      if (typeof outcome === 'string' && !pattern.test(client.output))
        throw new Error(`It ended with ${outcome}, after: ${client.output}`);
    }
    return pattern.exec(client.output);
  };

  client.finish = async (...lines) => {
    client.type(...lines);
    stdin.end();
    await client.ended;
    return client.output;
  };

  onTestFinished(() => void stdin.end());
  return client;
}

/** More first choices than a short game can use. */
export const FIRST_CHOICES = Array(2000).fill('1');

/** A person at a terminal, whose output has no escape sequences. */
export const TERMINAL = { isTTY: true, env: { TERM: 'dumb' } };
