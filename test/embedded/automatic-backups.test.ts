import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { createLog } from '../../src/cli/log.js';
import { checkBackup } from '../../src/persistence/backup/format.js';
import { backUpDaily } from '../../src/persistence/embedded/automatic-backups.js';
import { openDatabase } from '../../src/persistence/open.js';
import { openAccount } from '../../src/service/notifications/in-process.js';
import { useApi } from '../support/api.js';
import { backupOf } from '../support/backups.js';
import { clientOf, playOn } from '../support/client.js';
import { emptyDatabase, scratchFolder } from '../support/database.js';
import { runCommand, runServe, startServer } from '../support/process.js';
import { RELEASE_FIXTURES, releasedFolder, serving } from './folders.js';
import { interceptFs } from './simulated-disk.js';

const MEGABYTE = 1024 * 1024;
const NEVER_ABORTED = new AbortController().signal;

const backupsIn = (folder) => readdirSync(join(folder, 'backups')).sort();
const textOf = (path) => gunzipSync(readFileSync(path)).toString();
/** Without the header and the checksum, which depend on the time. */
const contentOf = (path) => textOf(path).trim().split('\n').slice(1, -1);
const inMarch = (day) => new Date(Date.UTC(2027, 2, day, 12));

function reportFreeSpace(megabytes) {
  interceptFs('statfsSync', (statfs, path) => ({ ...statfs(path), bsize: MEGABYTE, bavail: megabytes() }));
}

describe.skipIf(serverUrl)('the daily backup', () => {
  const api = useApi();
  const backUp = (folder, day, signal = NEVER_ABORTED) =>
    backUpDaily(folder, api.service.database.pool, inMarch(day), signal);

  function newFolder() {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'backups'), { recursive: true });
    return folder;
  }

  it('is skipped while there are no games, so that a new database cannot rotate good backups out', async () => {
    await openAccount(api.service, 'Discord', 'application', 'secret');

    expect(await backUp(newFolder(), 1)).toBeNull();
  });

  it('is made once a day, is private, and rotates with the others but with no file of the operator', async () => {
    await api.duel();
    const folder = newFolder();
    for (const name of ['2027-02-01-before-0002_x.backup', '2027-02-02-daily.backup.0123abcd.partial', 'mine.backup'])
      writeFileSync(join(folder, 'backups', name), '');

    for (const day of [1, 2, 3, 4, 5, 6]) expect(await backUp(folder, day)).toBe(`2027-03-0${day}-daily.backup`);
    expect(await backUp(folder, 6)).toBeNull();

    expect(backupsIn(folder)).toEqual([...[2, 3, 4, 5, 6].map((day) => `2027-03-0${day}-daily.backup`), 'mine.backup']);
    expect(statSync(join(folder, 'backups', '2027-03-06-daily.backup')).mode & 0o777).toBe(0o600);
  });

  it('lets other statements run while it is written, and is still one snapshot', async () => {
    const { id } = await api.nobody.register('Early');
    await api.sql(
      `INSERT INTO idempotency_keys (player_id, key, fingerprint, receipt, created_at)
       SELECT $1, number, repeat(md5(number::text), 20), '{}', now() FROM generate_series(1, 20000) number`,
      [id],
    );
    const folder = newFolder();
    const backingUp = backUp(folder, 1);
    const openCursors = async () => (await api.sql("SELECT FROM pg_cursors WHERE name LIKE 'backup%'")).length;
    await vi.waitFor(async () => expect(await openCursors()).toBeGreaterThan(0), { timeout: 60_000, interval: 1 });

    // `players` is dumped after `idempotency_keys`.
    await api.sql("UPDATE players SET name = 'Late' WHERE id = $1", [id]);
    expect(await openCursors()).toBeGreaterThan(0);

    const text = textOf(join(folder, 'backups', await backingUp));
    expect([text.includes('"Early"'), text.includes('"Late"')]).toEqual([true, false]);
    expect(await openCursors()).toBe(0);
  });

  it.each([
    ['space is low at the start', () => 90, 'Less than 96 MB of disk space is free.'],
    ['its temporary files would not fit', () => 97, 'temp_file_limit'],
    ['space runs low meanwhile', (checks) => (checks < 10 ? 1000 : 90), 'Less than 96 MB of disk space is free.'],
  ])('gives up if %s, keeps the older backups, and leaves the server working', async (_when, freeAt, message) => {
    const folder = newFolder();
    const older = [1, 2, 3, 4, 5].map((day) => `2027-03-0${day}-daily.backup`);
    for (const name of older) writeFileSync(join(folder, 'backups', name), '');
    let checks = 0;
    reportFreeSpace(() => freeAt(checks++));

    await expect(backUp(folder, 6)).rejects.toThrow(message);

    expect(backupsIn(folder)).toEqual(older);
    expect(readdirSync(join(api.database.location.folder, 'postgres/base/pgsql_tmp'))).toEqual([]);
    await api.duel();
  });

  it('is abandoned when the server stops', async () => {
    const folder = newFolder();
    const stopper = new AbortController();
    let checks = 0;
    reportFreeSpace(() => {
      if (++checks === 10) stopper.abort();
      return 1000;
    });

    await expect(backUp(folder, 1, stopper.signal)).rejects.toThrow('aborted');

    expect(backupsIn(folder)).toEqual([]);
  });
});

describe.skipIf(serverUrl)('a data folder of release 0.1.0', () => {
  const released = join(RELEASE_FIXTURES, 'database.backup');

  it('is backed up, then migrated, and its games are unchanged and playable', async () => {
    const folder = await releasedFolder();
    const { paused, players } = JSON.parse(readFileSync(join(RELEASE_FIXTURES, 'manifest.json'), 'utf8'));

    await serving({ folder, sync: false }, async ({ url }) => {
      for (const { id, version, waitingOn, prompt, events } of paused) {
        const player = clientOf(url, players[waitingOn[0]]);
        const game = await player.see({ id });
        expect([game.version, game.prompt.id, (await player.story(game)).length]).toEqual([version, prompt, events]);
        await player.act(game, { action: game.legal[0].action });
      }
    });
    await serving({ folder, sync: false }, () => {});

    expect(backupsIn(folder)).toEqual([expect.stringMatching(/^\d{4}-\d\d-\d\d-before-0002_rule_revisions\.backup$/)]);
    const backup = join(folder, 'backups', backupsIn(folder)[0]);
    expect((await checkBackup(backup)).migrations).toEqual(['0001_init']);
    expect(contentOf(backup).sort()).toEqual(contentOf(released).sort());
  });

  it('is not migrated if the backup fails', async () => {
    const location = { folder: await releasedFolder(), sync: false };
    reportFreeSpace(() => 20);

    await expect(openDatabase(location, createLog('silent'))).rejects.toThrow(
      /needs a backup before it is upgraded.* Nothing was changed\. Cause: Less than 48 MB/,
    );

    expect(backupsIn(location.folder)).toEqual([]);
    expect((await checkBackup((await backupOf(location)).path)).migrations).toEqual(['0001_init']);
  });
});

it.skipIf(serverUrl)('a backup made by the server restores a damaged folder, by the documented steps', async () => {
  const { location, env, drop } = await emptyDatabase();
  onTestFinished(drop);
  const { ada, game } = await serving(location, async ({ nobody }) => {
    const player = await nobody.register('Ada');
    const started = await player.create(['me', 'bot'], { seed: 'restore', options: { turnLimit: 2 } });
    return { ada: player, game: await player.see(await playOn([player], started, ({ version }) => version > 5)) };
  });
  const server = await startServer(env);
  const [name] = await server.prints(/[\d-]+-daily\.backup/);
  server.child.kill('SIGKILL');
  await server.exited;
  const cluster = join(location.folder, 'postgres');
  writeFileSync(join(cluster, 'global', 'pg_control'), 'damaged');

  const refused = runServe(env);
  expect(await refused.exited).toBe(1);
  expect(refused.output).toMatch(/^turnkeep: .* It is damaged.* restore a backup.*\n$/);

  renameSync(cluster, `${cluster}.damaged`);
  const restoring = runCommand(['db', 'restore', join(location.folder, 'backups', name)], { ...env, DATABASE_URL: '' });
  expect(await restoring.exited, restoring.output).toBe(0);

  const restored = ada.at((await startServer(env)).url);
  expect(await restored.see(game)).toEqual(game);
  expect((await playOn([restored], game)).status).toBe('finished');
});
