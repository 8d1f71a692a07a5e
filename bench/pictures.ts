/** Times PNG boards over many positions of both games. Usage: npm run bench:pictures -- [POSITIONS_PER_GAME] */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { required } from '../scripts/support/required.js';
import { playedScenes, type SceneSettings } from '../scripts/support/scenes.js';
import { boardSvg } from '../src/render/picture.js';
import { boardPng } from '../src/render/png.js';
import { machine, summary } from './report.js';

const positions = Number(process.argv[2] ?? 20);

/** Random bots build the widest dungeons. */
const GAMES: Record<string, SceneSettings[]> = {
  escape: [1, 2, 3, 4].flatMap((seats) => [3, 7].map((middleTiles) => ({ seats, options: { middleTiles } }))),
  dungeon: [1, 2, 3, 4].flatMap((seats) => (['steady', 'random'] as const).map((level) => ({ seats, level }))),
};

for (const [id, games] of Object.entries(GAMES)) {
  const scenes = games.flatMap((settings, index) => {
    const game = playedScenes(id, { ...settings, seed: `bench-${index}` });
    const moves = Array.from({ length: positions }, (_, step) => Math.floor((step * game.length) / positions));
    return moves.map((move) => required(game[move], `move ${move}`).scene);
  });
  await boardPng(boardSvg(required(scenes[0], 'a position to warm up with')));

  const svgTimes: number[] = [];
  const pngTimes: number[] = [];
  const cpuTimes: number[] = [];
  const sizes: number[] = [];
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  for (const scene of scenes) {
    await pause(2);
    const [start, cpuStart] = [performance.now(), process.cpuUsage()];
    const svg = boardSvg(scene);
    svgTimes.push(performance.now() - start);
    sizes.push((await boardPng(svg)).length / 1000);
    pngTimes.push(performance.now() - start);
    const { user, system } = process.cpuUsage(cpuStart);
    cpuTimes.push((user + system) / 1000);
  }
  stalls.disable();

  console.log(`${id}: ${scenes.length} positions`);
  console.log(`  SVG:               ${summary(svgTimes, 'ms')}`);
  console.log(`  PNG, SVG included: ${summary(pngTimes, 'ms')}`);
  console.log(`  Its CPU time:      ${summary(cpuTimes, 'ms')}`);
  console.log(`  PNG size:          ${summary(sizes, 'KB')}`);
  console.log(`  Longest event-loop stall: ${(stalls.max / 1e6).toFixed(1)} ms`);
}
console.log(machine());
