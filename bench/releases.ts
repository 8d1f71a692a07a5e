/** The two builds that are measured: what is in `dist`, and release 0.1.0, which is built in `.bench` on first use. */
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type * as CurrentEngine from './engine.js';

const BASELINE = { name: '0.1.0', commit: '2e9e616' };

export type Engine = typeof CurrentEngine;

export interface Release {
  name: string;
  folder: string;
  /** Only the current build is held to the limits. */
  isCurrent: boolean;
  serve: string[];
  engine: Engine;
}

const load = (path: string) => import(pathToFileURL(resolve(path)).href);

/** Node.js's arguments, with the flags that `npm start` gives it. */
function serveIn(folder: string): string[] {
  const { scripts } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  return [...new Set<string>(scripts.start.match(/--\S+/g)), resolve(folder, 'dist/cli/main.js'), 'serve'];
}

/** The engine is bundled as the server's is. The loader that runs the benchmark would slow it. */
export async function currentRelease(): Promise<Release> {
  const outfile = '.bench/engine.js';
  await build({ entryPoints: ['bench/engine.ts'], outfile, bundle: true, packages: 'external', format: 'esm' });
  return { name: 'this build', folder: '.', isCurrent: true, serve: serveIn('.'), engine: await load(outfile) };
}

/** That release called a snapshot a match. */
async function baselineEngine(folder: string): Promise<Engine> {
  const { findRuleset } = await load(`${folder}/dist/domain/catalog.js`);
  const { automaticMove } = await load(`${folder}/dist/domain/engine/autoplay.js`);
  const { startMatch, playMove, promptId } = await load(`${folder}/dist/domain/engine/match.js`);
  const renamed = <Result>(result: Result & { match: unknown }) => ({ ...result, snapshot: result.match });
  return {
    findRuleset,
    automaticMove,
    promptId,
    firstSnapshot: (...args) => renamed(startMatch(...args)),
    playMove: (...args) => renamed(playMove(...args)),
  };
}

export async function baselineRelease(): Promise<Release> {
  const folder = `.bench/${BASELINE.name}`;
  if (!existsSync(`${folder}/dist/web`)) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${BASELINE.commit} | tar -x -C ${folder}`);
    execFileSync('npm', ['ci', '--no-audit', '--no-fund', '--loglevel=error'], { cwd: folder, stdio: 'inherit' });
  }
  const engine = await baselineEngine(folder);
  return { name: BASELINE.name, folder, isCurrent: false, serve: serveIn(folder), engine };
}
