/** Runs a real nginx on loopback, and says which tests are skipped when it is not installed. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { describe, it, vi } from 'vitest';

const executable = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'nginx'))
  .find((path) => existsSync(path));

export function describeWithNginx(name, tests) {
  if (executable) return describe(name, tests);
  if (process.env.REQUIRE_SERVERS === '1')
    return it(name, () => {
      throw new Error('REQUIRE_SERVERS is 1, but nginx is not installed.');
    });
  // Written directly, since a reporter may hide the console of a file whose tests are all skipped.
  process.stderr.write(`Skipped the tests of "${name}": nginx is not installed.\n`);
  return describe.skip(name, tests);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** One foreground process, which writes only in its own folder. */
const configuration = (port, locations) => `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
  server {
    listen 127.0.0.1:${port};
    ${locations}
  }
}`;

/** `locations` is the content of the `server` block. Returns a function that stops nginx. */
export async function startNginx(port, locations) {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-nginx-'));
  writeFileSync(join(folder, 'nginx.conf'), configuration(port, locations));
  const child = spawn(executable, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'pipe' });
  const exited = once(child, 'close');
  let output = '';
  child.stderr.on('data', (chunk) => {
    output += chunk;
  });

  async function stop() {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }

  async function listensOrExited() {
    if (child.exitCode !== null) return;
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  }

  await vi.waitFor(listensOrExited, { timeout: 60_000 });
  if (child.exitCode === null) return stop;
  await stop();
  throw new Error(`nginx did not start: ${output}`);
}
