import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { clientOf, refusal } from '../support/client.js';
import { emptyDatabase, scratchFolder } from '../support/database.js';
import { runServe, startServer } from '../support/process.js';
import { serving } from './folders.js';
import { interceptFs, pathOf } from './simulated-disk.js';

const MEGABYTE = 1024 * 1024;
const EVENTUALLY = { timeout: 30_000, interval: 100 };

const succeeds = (command, ...args) => spawnSync(command, args).status === 0;
const canMount = succeeds('unshare', '--map-root-user', '--mount', 'mount', '-t', 'tmpfs', 'tmpfs', '/tmp');
const canLimitFileSize = succeeds('prlimit', '--version');

const firstMove = (game) => ({ action: game.legal[0].action });
const readiness = async (client) => (await client.get('/readyz')).status;

async function dataFolder() {
  const { location, drop } = await emptyDatabase();
  onTestFinished(drop);
  return location;
}

async function startGame(url) {
  const ada = await clientOf(url).register('Ada');
  return { ada, game: await ada.create(['me', 'bot'], { seed: 'disk' }) };
}

/** A launcher that copies `source` to a tmpfs which only its own process can see, and which goes when that ends. */
function onSmallDisk(source, megabytes) {
  const folder = scratchFolder();
  mkdirSync(folder);
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$1" && cp -r "$2/." "$1" && shift 2 && exec "$@"`;
  return { folder, launcher: ['unshare', '--map-root-user', '--mount', 'sh', '-c', script, 'sh', folder, source] };
}

describe.skipIf(serverUrl)('a full disk', () => {
  it.runIf(canMount)('gives 503 on writes and /readyz, serves reads, and recovers when space is freed', async () => {
    const { folder, launcher } = onSmallDisk((await dataFolder()).folder, 150);
    const server = await startServer({ DATA_DIR: folder }, launcher);
    const { ada, game } = await startGame(server.url);
    const disk = join(`/proc/${server.child.pid}/root`, folder);
    const { bavail, bsize } = statfsSync(disk);

    writeFileSync(join(disk, 'filler'), Buffer.alloc(bavail * bsize - 15 * MEGABYTE));

    expect(await readiness(ada)).toBe(503);
    expect(refusal(await ada.try(game, firstMove(game)))).toBe('503 unavailable');
    expect(await ada.see(game)).toEqual(game);
    expect((await ada.get('/metrics')).text).toContain('turnkeep_database_up 0');
    await server.prints(/The disk of DATA_DIR is nearly full/);

    rmSync(join(disk, 'filler'));

    await vi.waitFor(() => ada.act(game, firstMove(game)), EVENTUALLY);
    expect(await readiness(ada)).toBe(200);
    server.child.kill('SIGTERM');
    expect(await server.exited).toBe(0);
  });

  it.runIf(existsSync('/dev/full'))('under the log does not stop the server from serving or exiting', async () => {
    const launcher = ['sh', '-c', 'exec "$@" >/dev/full', 'sh'];
    const server = await startServer({ DATA_DIR: (await dataFolder()).folder, LOG_LEVEL: 'debug' }, launcher);

    const { ada, game } = await startGame(server.url);
    await ada.act(game, firstMove(game));
    server.child.kill('SIGTERM');

    expect(await server.exited).toBe(0);
  });

  it.runIf(canMount)('stops a first start with one line', async () => {
    const empty = scratchFolder();
    mkdirSync(empty);
    const { folder, launcher } = onSmallDisk(empty, 15);

    const server = runServe({ DATA_DIR: folder }, launcher);

    expect(await server.exited).toBe(1);
    expect(server.output).toBe(`turnkeep: Cannot open the database in DATA_DIR (${folder}): The disk is full.\n`);
  });

  it.runIf(canLimitFileSize)('exits with one line if the WAL cannot be written, and loses no move', async () => {
    const env = { DATA_DIR: (await dataFolder()).folder, LOG_LEVEL: 'silent' };
    const server = await startServer(env);
    const { ada, game } = await startGame(server.url);
    const startUpOutput = server.output;
    // The move must be the first write to fail. The purge at start-up writes too, and takes turns with these reads.
    for (let read = 0; read < 20; read += 1) await ada.see(game);

    expect(succeeds('prlimit', `--pid=${server.child.pid}`, `--fsize=${MEGABYTE}`)).toBe(true);

    expect(refusal(await ada.try(game, firstMove(game)))).toBe('503 unavailable');
    expect(await server.exited).toBe(1);
    expect(server.output.replace(startUpOutput, '')).toMatch(
      /^turnkeep: Cannot keep using the database in DATA_DIR \(.*\): EFBIG: file too large, write\.\n$/,
    );
    const restarted = ada.at((await startServer(env)).url);
    expect(await restarted.see(game)).toEqual(game);
    await restarted.act(game, firstMove(game));
  });
});

describe.runIf(!serverUrl && process.platform === 'linux')('a disk that has space but fails', () => {
  const diskError = (code, syscall) => Object.assign(new Error(`${code}: ${syscall}`), { code, syscall });

  it('is not ready while it refuses writes, as over a quota, and is ready again afterwards', async () => {
    const location = await dataFolder();
    let isOverQuota = false;
    interceptFs('writeSync', (write, descriptor, ...rest) => {
      if (isOverQuota && pathOf(descriptor).includes('/base/')) throw diskError('EDQUOT', 'write');
      return write(descriptor, ...rest);
    });

    await serving(location, async ({ nobody }) => {
      isOverQuota = true;
      // A directory in its place makes the probe's write fail too.
      mkdirSync(join(location.folder, 'write-probe'));
      expect(refusal(await nobody.post('/v1/players', { name: 'Ada' }))).toBe('503 unavailable');
      expect(await readiness(nobody)).toBe(503);

      isOverQuota = false;
      rmSync(join(location.folder, 'write-probe'), { recursive: true });
      await vi.waitFor(async () => expect(await readiness(nobody)).toBe(200), EVENTUALLY);
      await nobody.register('Ada');
    });

    expect(readdirSync(location.folder).sort()).toEqual(['lock', 'postgres']);
  });

  it('does not acknowledge a move whose WAL could not be synced', async () => {
    const { folder } = await dataFolder();
    let isBroken = false;
    interceptFs('fsyncSync', () => {
      if (isBroken) throw diskError('EIO', 'fsync');
    });

    const answers = [];
    const served = serving({ folder }, async ({ url }) => {
      const { ada, game } = await startGame(url);
      isBroken = true;
      answers.push(refusal(await ada.try(game, firstMove(game))), await readiness(ada));
    });

    await expect(served).rejects.toThrow('EIO: fsync');
    expect(answers).toEqual(['503 unavailable', 503]);
  });
});
