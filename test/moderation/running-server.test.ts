/** The real command beside a real server, and the socket that joins them on the embedded database. */
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listenForCommands, sendCommand } from '../../src/cli/admin/socket.js';
import { useApi } from '../support/api.js';
import { clientOf, refusal } from '../support/client.js';
import { emptyDatabase, scratchFolder } from '../support/database.js';
import { runCommand, startServer } from '../support/process.js';
import { listen } from '../support/stream.js';

it('changes what a running server serves, and works without one too', async () => {
  const { env, drop } = await emptyDatabase();
  onTestFinished(drop);
  const server = await startServer(env);
  async function turnkeep(...args) {
    const command = runCommand(args, { DATABASE_URL: '', ...env });
    return [await command.exited, command.output];
  }
  const ada = await clientOf(server.url).register('Ada');
  const game = await ada.create(['me', 'open']);
  const stream = await listen(ada, `/v1/games/${game.id}/stream`);

  expect(await turnkeep('game', 'delete', game.id)).toEqual([
    2,
    expect.stringMatching(/Deleting this game.*Add --yes/s),
  ]);
  expect(await turnkeep('player', 'suspend', ada.id)).toEqual([0, expect.stringContaining('Suspended "Ada"')]);
  await stream.ended;
  expect(refusal(await ada.get('/v1/me'))).toBe('403 forbidden');

  server.child.kill('SIGKILL');
  await server.exited;
  expect(await turnkeep('player', 'remove', '--yes', ada.id)).toEqual([0, expect.stringMatching(/1 game.*Removed/s)]);
});

describe('the socket', () => {
  const api = useApi();
  const FIND = { name: 'player find', args: ['Nobody'], flags: {} };

  async function listening() {
    const folder = scratchFolder();
    const file = join(folder, 'admin.json');
    mkdirSync(folder);
    // As a killed server would leave it, but readable by all.
    writeFileSync(file, '{}', { mode: 0o644 });
    const stop = await listenForCommands(api.service, folder);
    onTestFinished(stop);
    return { folder, file, stop, address: JSON.parse(readFileSync(file, 'utf8')) };
  }

  it.skipIf(process.platform === 'win32')('is open to its owner alone, and is removed at a stop', async () => {
    const { folder, file, stop, address } = await listening();
    const paths = [file, dirname(address.socketPath)];

    expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
    expect((await sendCommand(folder, FIND)).failure).toEqual({
      message: 'No player matches "Nobody".',
      isUsageError: false,
    });

    await stop();
    expect(paths.filter(existsSync)).toEqual([]);
    await expect(sendCommand(folder, FIND)).rejects.toThrow('takes no commands');
  });

  it('is not used with a wrong secret, by another release, or from a copy of the folder', async () => {
    const { folder, file, address } = await listening();
    const copy = scratchFolder();
    cpSync(folder, copy, { recursive: true });

    await expect(sendCommand(copy, FIND)).rejects.toThrow('takes no commands');
    writeFileSync(file, JSON.stringify({ ...address, secret: 'wrong' }));
    await expect(sendCommand(folder, FIND)).rejects.toThrow('It refused the command.');
    writeFileSync(file, JSON.stringify({ ...address, version: '0.0.1' }));
    await expect(sendCommand(folder, FIND)).rejects.toThrow('Use the same release.');
  });
});
