/** Runs other programs' real servers on loopback, and says which tests are skipped when one is not installed. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { describe, it, vi } from 'vitest';

const pathOf = (program) =>
  [...process.env.PATH.split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

export function describeWithProgram(program, name, tests, isRequired = process.env.REQUIRE_SERVERS === '1') {
  if (pathOf(program)) return describe(name, tests);
  if (isRequired)
    return it(name, () => {
      throw new Error(`REQUIRE_SERVERS is 1, but ${program} is not installed.`);
    });
  // Written directly, since a reporter may hide the console of a file whose tests are all skipped.
  process.stderr.write(`Skipped the tests of "${name}": ${program} is not installed.\n`);
  return describe.skip(name, tests);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Resolves once the program listens on `port`, with a function that stops it. */
export async function startProgram(program, args, port, stopSignal = 'SIGKILL') {
  const child = spawn(pathOf(program), args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (chunk) => {
    output += chunk;
  });

  async function listensOrExited() {
    if (child.exitCode !== null) return;
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  }

  await vi.waitFor(listensOrExited, { timeout: 60_000 });
  if (child.exitCode !== null) throw new Error(`${program} did not start: ${output}`);
  return async () => {
    child.kill(stopSignal);
    await exited;
  };
}
