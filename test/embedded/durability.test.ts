import { constants, cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { lockFolder } from '../../src/persistence/embedded/folder.js';
import { clientOf, playOn } from '../support/client.js';
import { emptyDatabase, scratchFolder } from '../support/database.js';
import { RELEASE_FIXTURES, releasedFolder, serving, walBytes, writeWal } from './folders.js';
import { interceptFs, simulatedDisk } from './simulated-disk.js';

const MEGABYTE = 1024 * 1024;

async function playMoves(player, game, count) {
  const last = game.version + count;
  await playOn([player], game, ({ version }) => version >= last);
  return { player, game: await player.see(game), story: await player.story(game) };
}

async function startPlaying(nobody) {
  const ada = await nobody.register('Ada');
  return playMoves(ada, await ada.create(['me', 'bot'], { seed: 'power' }), 5);
}

/** Opens a folder, and expects the game to be exactly as its player last saw it, and playable. */
function expectIntact(folder, { player, game, story }) {
  return serving({ folder, sync: false }, async ({ url }) => {
    expect(await player.at(url).see(game)).toEqual(game);
    expect(await player.at(url).story(game)).toEqual(story);
    await playMoves(player.at(url), game, 1);
  });
}

// The simulated disk finds a descriptor's file through /proc.
describe.runIf(!serverUrl && process.platform === 'linux')('a power cut', () => {
  it('loses no acknowledged move in a new folder, before or after a checkpoint and a new WAL file', async () => {
    const disk = simulatedDisk();
    const cuts = [];

    await serving({ folder: join(disk.root, 'new', 'data') }, async ({ nobody, pool }) => {
      let played = await startPlaying(nobody);
      cuts.push([disk.afterPowerCut(), played]);

      await writeWal(pool, 20);
      await pool.query('CHECKPOINT');
      disk.syncedPaths.length = 0;
      played = await playMoves(played.player, played.game, 1);
      expect(disk.syncedPaths).toContainEqual(expect.stringMatching(/pg_wal\/[0-9A-F]{24}$/));
      cuts.push([disk.afterPowerCut(), played]);
    });

    for (const [root, played] of cuts) await expectIntact(join(root, 'new', 'data'), played);
  });

  it('loses nothing straight after crash recovery', async () => {
    const disk = simulatedDisk();
    const folder = join(disk.root, 'data');
    const { location, drop } = await emptyDatabase();
    onTestFinished(drop);
    // A copy taken while the server runs is what a killed process leaves.
    const played = await serving(location, async ({ nobody }) => {
      const acknowledged = await startPlaying(nobody);
      cpSync(location.folder, folder, { recursive: true });
      return acknowledged;
    });

    const afterRecovery = await serving({ folder }, () => disk.afterPowerCut());

    await expectIntact(join(afterRecovery, 'data'), played);
  });

  it('loses nothing from a folder that release 0.1.0 left unsynced', async () => {
    const disk = simulatedDisk();
    const folder = await releasedFolder(join(disk.root, 'data'));
    const { players, finished } = JSON.parse(readFileSync(join(RELEASE_FIXTURES, 'manifest.json'), 'utf8'));

    const [root, played] = await serving({ folder }, async ({ url }) => {
      const player = clientOf(url, players[0]);
      const acknowledged = await playMoves(player, await player.create(['me', 'bot'], { seed: 'power' }), 5);
      return [disk.afterPowerCut(), acknowledged];
    });

    await expectIntact(join(root, 'data'), played);
    await serving({ folder: join(root, 'data'), sync: false }, async ({ url }) => {
      for (const game of finished) expect(await clientOf(url, players[0]).story(game)).toHaveLength(game.events);
    });
  });

  it('does lose the moves if syncing is off, which shows that the simulation discards unsynced writes', async () => {
    const disk = simulatedDisk();
    const folder = await releasedFolder(join(disk.root, 'data'));
    await serving({ folder }, () => {});

    const [root, { game }] = await serving({ folder, sync: false }, async ({ nobody }) => {
      const acknowledged = await startPlaying(nobody);
      return [disk.afterPowerCut(), acknowledged];
    });

    await serving({ folder: join(root, 'data'), sync: false }, async ({ pool }) => {
      expect((await pool.query('SELECT FROM games WHERE id = $1', [game.id])).rowCount).toBe(0);
    });
  });
});

it.skipIf(serverUrl)('keeps the WAL bounded while serving', async () => {
  const { location, drop } = await emptyDatabase();
  onTestFinished(drop);

  await serving(location, async ({ pool }) => {
    const redoPoint = async () => (await pool.query('SELECT redo_lsn FROM pg_control_checkpoint()')).rows[0].redo_lsn;
    for (let round = 0; round < 6; round++) {
      const before = await redoPoint();
      await writeWal(pool, 17);
      await vi.waitFor(async () => expect(await redoPoint()).not.toBe(before), { timeout: 30_000, interval: 100 });
    }

    expect(walBytes(location.folder)).toBeLessThan(65 * MEGABYTE);
  });
});

it('opens the lock file for reading and writing, because Windows cannot lock an append-only handle', () => {
  const folder = scratchFolder();
  mkdirSync(folder);
  const flagsUsed = [];
  interceptFs('openSync', (open, path, flags, ...rest) => {
    if (path === join(folder, 'lock')) flagsUsed.push(flags);
    return open(path, flags, ...rest);
  });

  const unlock = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow('in use by another Turnkeep process');
  unlock();

  expect(new Set(flagsUsed)).toEqual(new Set([constants.O_RDWR | constants.O_CREAT]));
});
