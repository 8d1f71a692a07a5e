import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { runCommand } from '../support/process.js';

const turnkeep = (...args) => runCommand(args, { TURNKEEP_TOKEN: '' });

it('exits with 0 once a game is over, although the input is still open', async () => {
  const client = turnkeep('play', 'escape', '--seed', 'a', '--option', 'turnLimit=1');
  client.child.stdin.write('1\n'.repeat(200));

  expect(await client.exited).toBe(0);
  expect(client.output).toContain('Game over.');
});

it('exits with 1 if the server cannot be reached', async () => {
  const server = createServer((socket) => socket.once('data', () => socket.destroy())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const client = turnkeep('play', '--server', `http://127.0.0.1:${server.address().port}`);

  expect(await client.exited).toBe(1);
  expect(client.output).toMatch(/^turnkeep: Cannot reach http.*\n$/);
});

it('exits with 2 for wrong usage of any command', async () => {
  const clients = [turnkeep('play', '--seats', '9'), turnkeep('verify')];
  expect(await Promise.all(clients.map(({ exited }) => exited))).toEqual([2, 2]);
});

it('exits with 130 when interrupted, and quietly when its output is closed', async () => {
  const [interrupted, unread] = [turnkeep('play', '--seed', 'a'), turnkeep('play', '--seed', 'a')];
  await Promise.all([interrupted.prints(/`quit`/), unread.prints(/`quit`/)]);

  interrupted.child.kill('SIGINT');
  unread.child.stdout.destroy();
  await once(unread.child.stdout, 'close');
  unread.child.stdin.write('board\n');

  expect(await interrupted.exited).toBe(130);
  expect(await unread.exited).toBe(0);
  expect(unread.output).not.toContain('EPIPE');
});
