/** What one caller can do to the others, within the default rate limits, with a game of 15,000 versions to read. */
import { get } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { cycle, endlessTable, type Player, type Script, scriptsOf, startGame, twoPlayers } from './games.js';
import { fetchBytes, type Headers, send } from './http.js';
import { timed } from './load.js';
import type { Release } from './releases.js';
import { checkFor, median, percentile, print } from './report.js';
import { startServer, withServers } from './servers.js';

const VERSIONS = 15_000;
const DEFAULT_RATE_LIMIT = '600';
/** Enough tables that no bystander reaches its own rate limit. */
const BYSTANDER = { tables: 12, pauseMs: 5, warmUpMoves: 1200, usualMoves: 300 };
const MAX_FLOOD_MS = 8000;

interface LongGame {
  id: string;
  headers: Headers;
}

/** Plays until a move can be undone, then undoes and repeats it. */
async function makeLongGame(url: string, players: Player[], script: Script): Promise<LongGame> {
  const { id, steps } = await startGame(url, players, script);
  for (const [index, step] of steps.entries()) {
    const { game } = await step();
    const { seat, action } = cycle(script.requests, index);
    const { headers } = cycle(players, seat);
    const undo = () => fetchBytes(`${url}/v1/games/${id}/undo`, headers, {});
    // Release 0.1.0 does not say beforehand whether a move can be undone.
    if (!(await undo().catch(() => false))) continue;
    for (let { version } = game; version < VERSIONS; version += 2) {
      await fetchBytes(`${url}/v1/games/${id}/actions`, headers, { action });
      await undo();
    }
    return { id, headers };
  }
  throw new Error('No move could be undone');
}

/** Each early position is in another part of the log, so that a cache does not hide the cost. */
async function earlyPositions(release: Release, url: string, { id, headers }: LongGame): Promise<void> {
  const read = (query: string) => timed(() => fetchBytes(`${url}/v1/games/${id}${query}`, headers));
  const times = { present: [] as number[], first: [] as number[], scattered: [] as number[] };
  for (let sample = 0; sample < 60; sample++) {
    await read('');
    times.present.push(await read(''));
    times.first.push(await read('?version=1'));
    times.scattered.push(await read(`?version=${2 + ((sample * 1013) % (VERSIONS / 2))}`));
  }
  const present = median(times.present);
  for (const kind of ['first', 'scattered'] as const) {
    const what = `${kind} position, ${median(times[kind]).toFixed(1)} ms over the present one's ${present.toFixed(1)} ms`;
    checkFor(release, what, median(times[kind]) / present, 'under', 5, 1.5);
  }
}

const all = (count: number, request: (number: number) => Promise<unknown>) =>
  Promise.allSettled(Array.from({ length: count }, (_, number) => request(number)));

const readStream = (url: string, headers: Headers) =>
  new Promise((resolve) => {
    get(url, { headers, agent: false }, (response) => response.on('error', resolve).resume()).on('error', resolve);
  });

const FLOODS: Record<string, (url: string, game: LongGame) => Promise<unknown>> = {
  '200 reads of version 1': (url, { id, headers }) =>
    all(200, () => fetchBytes(`${url}/v1/games/${id}?version=1`, headers)),
  '100 streams from the first event': (url, { id, headers }) =>
    all(100, () => readStream(`${url}/v1/games/${id}/stream`, headers)),
  '20 games of bots alone': (url, { headers }) =>
    all(20, (number) => {
      const seats = Array(4).fill({ kind: 'bot' });
      return send(`${url}/v1/games`, headers, { ruleset: number % 2 ? 'escape' : 'dungeon', seats });
    }),
  '240 PNGs': async (url, { headers }) => {
    const game = { ruleset: 'dungeon', seats: Array(4).fill({ kind: 'bot' }), seed: 'pictures' };
    const { id, version } = await send<{ id: string; version: number }>(`${url}/v1/games`, headers, game);
    return all(240, (number) =>
      fetchBytes(`${url}/v1/games/${id}/board.png?version=${1 + (number % version)}`, headers),
    );
  },
};

/** Returns a function that makes one move after a short pause, and gives its latency. */
async function bystanders(url: string, scripts: Script[]): Promise<() => Promise<number>> {
  const tables: Awaited<ReturnType<typeof endlessTable>>[] = [];
  while (tables.length < BYSTANDER.tables) tables.push(await endlessTable(url, scripts, tables.length));
  let moves = 0;
  return async () => {
    const table = cycle(tables, moves++);
    await table.prepare();
    if (moves > BYSTANDER.warmUpMoves) await pause(BYSTANDER.pauseMs);
    return timed(table.step);
  };
}

/** Times moves until the flood ends or its time is up. A move that is cut off counts with the time that it had waited. */
async function movesDuring(flood: Promise<unknown>, move: () => Promise<number>): Promise<number[]> {
  const timeUp = pause(MAX_FLOOD_MS, undefined, { ref: false });
  let isOver = false;
  void Promise.race([flood, timeUp]).then(() => {
    isOver = true;
  });
  const times = [];
  while (!isOver) {
    const start = performance.now();
    times.push(await Promise.race([move(), timeUp.then(() => performance.now() - start)]));
  }
  return times;
}

async function duringFlood(release: Release, url: string, name: string, game: LongGame, scripts: Script[]) {
  const move = await bystanders(url, scripts);
  const onlookers = await twoPlayers(url);
  const { id } = await startGame(url, onlookers, cycle(scripts, 0));
  const readSvg = () => timed(() => fetchBytes(`${url}/v1/games/${id}/board.svg`, cycle(onlookers, 0).headers));
  await readSvg();
  const usual = [];
  for (let made = 0; made < BYSTANDER.warmUpMoves + BYSTANDER.usualMoves; made++) usual.push(await move());
  const before = median(usual.slice(BYSTANDER.warmUpMoves));

  const flood = Promise.resolve(FLOODS[name]?.(url, game));
  const svg = pause(name.includes('PNG') ? 1000 : 100)
    .then(readSvg)
    .catch(() => undefined);
  const times = await movesDuring(flood, move);
  const what = `${name}: median ${median(times).toFixed(1)} ms of ${times.length} moves, over the usual ${before.toFixed(1)} ms`;
  checkFor(release, what, median(times) / before, 'under', 3, 1.2);
  const svgMs = await Promise.race([svg, pause(100)]);
  print(
    release,
    `  slowest move ${percentile(times, 1).toFixed(0)} ms; an SVG ${svgMs ? `took ${svgMs.toFixed(0)} ms` : 'had not come'}`,
  );
}

export async function fairness(releases: Release[]): Promise<void> {
  console.log(`A game of ${VERSIONS} versions, and a bystander's moves while one caller floods the server`);
  for (const release of releases) {
    const scripts = scriptsOf(release.engine, 'escape', BYSTANDER.tables);
    await withServers(release.serve, async ({ url, env, servers }) => {
      const game = await makeLongGame(url, await twoPlayers(url), cycle(scripts, 0));
      // The background jobs get one round.
      await pause(6000);
      await earlyPositions(release, url, game);
      await servers[0]?.stop();

      for (const name of Object.keys(FLOODS)) {
        const server = await startServer(release.serve, { ...env, RATE_LIMIT: DEFAULT_RATE_LIMIT });
        await duringFlood(release, server.url, name, game, scripts).finally(() => server.stop('SIGKILL'));
      }
    });
  }
}
