/** Memory, and the size of an installation. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { megabytesIn } from '../scripts/support/folder-size.js';
import { cycle, endlessTable, playScript, RULESETS, register, scriptsOf, twoPlayers } from './games.js';
import { fetchBytes } from './http.js';
import { TABLES, underLoad } from './load.js';
import { pictureUrls } from './pictures.js';
import type { Release } from './releases.js';
import { checkFor, print } from './report.js';
import { startServer, withServers } from './servers.js';

const LOAD_SECONDS = 30;
const PICTURE_CALLERS = 2;

async function inScratchFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-bench-'));
  await work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

async function requestPictures(url: string, seed: string): Promise<void> {
  const player = await register(url);
  for (const id of RULESETS)
    for (const picture of await pictureUrls(url, player, id, seed)) await fetchBytes(picture, player.headers);
}

export async function memory(releases: Release[]): Promise<void> {
  console.log(
    `Peak memory on PostgreSQL: ${LOAD_SECONDS} s at ${TABLES} tables of both games, and then with pictures too`,
  );
  const withoutFlags = releases
    .filter(({ isCurrent }) => isCurrent)
    .map((release) => ({ ...release, name: 'turnkeep serve', isCurrent: false, serve: release.serve.slice(-2) }));
  for (const release of [...releases, ...withoutFlags])
    await withServers(release.serve, async ({ url, megabytes }) => {
      const scripts = RULESETS.map((id) => scriptsOf(release.engine, id, TABLES));
      const play = (seconds: number) =>
        underLoad((number) => endlessTable(url, cycle(scripts, number), number), seconds);
      print(release, `${megabytes('now')} MB at the start`);
      const { perSecond } = await play(LOAD_SECONDS);
      checkFor(release, `MB at ${Math.round(perSecond)} actions a second`, megabytes('peak'), 'under', 200, 150);
      const callers = Array.from({ length: PICTURE_CALLERS }, (_, caller) => requestPictures(url, `memory-${caller}`));
      await Promise.all([play(10), ...callers]);
      checkFor(release, 'MB with pictures', megabytes('peak'), 'under', 300, 200);
    });
}

export async function start(releases: Release[]): Promise<void> {
  console.log('Memory on the embedded database');
  for (const release of releases)
    await inScratchFolder(async (folder) => {
      const env = { DATABASE_URL: '', DATA_DIR: join(folder, 'data') };
      const first = await startServer(release.serve, env);
      await pause(3000);
      checkFor(release, 'peak MB of a first start', first.megabytes('peak'), 'under', 600, 400);
      await first.stop();

      const { url, megabytes, stop } = await startServer(release.serve, env);
      const players = await twoPlayers(url);
      for (const id of RULESETS)
        for (const script of scriptsOf(release.engine, id, 2)) await playScript(url, players, script);
      print(release, `a later start: ${megabytes('now')} MB after four games, peak ${megabytes('peak')} MB`);
      await stop();
    });
}

export async function install(releases: Release[]): Promise<void> {
  console.log('The installed package with its dependencies');
  for (const release of releases)
    await inScratchFolder(async (folder) => {
      const npm = (cwd: string, ...args: string[]) =>
        execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' }).trim();
      const tarball = npm(release.folder, 'pack', '--pack-destination', folder).split('\n').at(-1);
      writeFileSync(join(folder, 'package.json'), '{}');
      npm(folder, 'install', '--prefix', folder, '--no-audit', '--no-fund', `./${tarball}`);
      checkFor(release, 'MB', megabytesIn(join(folder, 'node_modules')), 'under', 200, 110);
    });
}
