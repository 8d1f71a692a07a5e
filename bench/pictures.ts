/** Times PNG boards over many positions of both games. Usage: npm run bench:pictures -- [POSITIONS_PER_GAME] */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { playedScenes } from '../scripts/support/scenes.js';
import { boardSvg } from '../src/render/picture.js';
import { boardPng } from '../src/render/png.js';
import { machine, summary } from './report.js';

const positions = Number(process.argv[2] ?? 20);

/** Random bots build the widest dungeons. */
const TABLES = {
  escape: [1, 2, 3, 4].flatMap((seats) => [3, 7].map((middleTiles) => ({ seats, options: { middleTiles } }))),
  dungeon: [1, 2, 3, 4].flatMap((seats) => ['steady', 'random'].map((level) => ({ seats, level }))),
};

for (const [id, tables] of Object.entries(TABLES)) {
  const scenes = tables.flatMap((table, index) => {
    const game = playedScenes(id, { ...table, seed: `bench-${index}` });
    return Array.from({ length: positions }, (_, step) => game[Math.floor((step * game.length) / positions)].scene);
  });
  await boardPng(boardSvg(scenes[0]));

  const [svgTimes, pngTimes, cpuTimes, sizes]: number[][] = [[], [], [], []];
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
