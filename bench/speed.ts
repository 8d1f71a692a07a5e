/** Compares Turnkeep with boardgame.io and the floor server: through a server, and in the engine alone. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cycle, endlessTable, RULESETS, replay, scriptsOf } from './games.js';
import { send } from './http.js';
import { TABLES, type Table, underLoad } from './load.js';
import type { Release } from './releases.js';
import { checkFor, median } from './report.js';
import { withServers } from './servers.js';

const ROUNDS = 3;
const SECONDS = 6;
const ENGINE_MS = 1500;
const PEER_GAME_MOVES = 300;

interface Measurement {
  perSecond: number;
  p99?: number;
}

type Measure = () => Measurement | Promise<Measurement>;

async function peerClient() {
  if (!existsSync('bench/peer/node_modules'))
    execFileSync('npm', ['install', '--no-package-lock', '--no-audit', '--no-fund', '--loglevel=error'], {
      cwd: 'bench/peer',
      stdio: 'inherit',
    });
  // In production boardgame.io leaves out its checks on each move.
  process.env.NODE_ENV = 'production';
  return (await import('./peer/client.cjs')).default;
}

async function floorTable(url: string): Promise<Table> {
  const { id } = await send<{ id: number }>(`${url}/games`, {}, {});
  let count = 0;
  return { step: () => send(`${url}/games/${id}`, {}, { count: count++ }) };
}

/**
 * Measures the contenders in turn, for several rounds, so that a slow period on the machine affects them all equally.
 * Returns a function for the median ratio of one contender's figure to another's.
 */
async function inRounds(contenders: Record<string, Measure>) {
  const runs = new Map(Object.keys(contenders).map((name): [string, Measurement[]] => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, measure] of Object.entries(contenders)) runs.get(name)?.push(await measure());
  }
  const figuresOf = (name: string, figure: keyof Measurement) =>
    (runs.get(name) ?? []).flatMap((run) => run[figure] ?? []);
  for (const name of runs.keys()) {
    const all = (figure: keyof Measurement) => figuresOf(name, figure).map(Math.round).join(', ');
    console.log(`  ${name}: ${all('perSecond')} a second${all('p99') && `; 99th percentile ${all('p99')} ms`}`);
  }
  return (name: string, figure: keyof Measurement, other: string) => {
    const baselines = figuresOf(other, figure);
    return median(figuresOf(name, figure).map((value, round) => value / (baselines[round] ?? Number.NaN)));
  };
}

/** Each game of each release is a contender. */
function entriesOf(releases: Release[]) {
  return releases.flatMap((release) =>
    RULESETS.map((id) => ({
      release,
      id,
      name: `${release.name}, ${id}`,
      scripts: scriptsOf(release.engine, id, TABLES),
    })),
  );
}

export async function throughput(releases: Release[]): Promise<void> {
  const entries = entriesOf(releases);
  const peer = await peerClient();
  const loaded = (command: string[], openTable: (url: string, number: number) => Promise<Table>) => () =>
    withServers(command, ({ url }) => underLoad((number) => openTable(url, number), SECONDS));

  console.log(`Actions through a server, at ${TABLES} tables`);
  const ratio = await inRounds({
    floor: loaded(['bench/floor.mjs'], floorTable),
    'boardgame.io': loaded(['bench/peer/server.cjs'], peer.openTable),
    ...Object.fromEntries(
      entries.map(({ name, release, scripts }) => [
        name,
        loaded(release.serve, (url, number) => endlessTable(url, scripts, number)),
      ]),
    ),
  });
  for (const { release, id, name } of entries) {
    checkFor(release, `${id}, times boardgame.io's rate`, ratio(name, 'perSecond', 'boardgame.io'), 'at least', 4, 8);
    checkFor(release, `${id}, share of the floor's rate`, ratio(name, 'perSecond', 'floor'), 'at least', 0.45, 0.8);
    checkFor(
      release,
      `${id}, share of boardgame.io's 99th percentile`,
      ratio(name, 'p99', 'boardgame.io'),
      'under',
      0.5,
      0.25,
    );
  }
}

export async function engine(releases: Release[]): Promise<void> {
  const entries = entriesOf(releases);
  const peer = await peerClient();
  const rateOf = (playGame: (game: number) => number) => () => {
    const start = performance.now();
    let moves = 0;
    for (let game = 0; performance.now() < start + ENGINE_MS; game++) moves += playGame(game);
    return { perSecond: (1000 * moves) / (performance.now() - start) };
  };

  console.log('Actions in the engine alone, on one core');
  const ratio = await inRounds({
    'boardgame.io': rateOf(() => peer.playAlone(PEER_GAME_MOVES)),
    ...Object.fromEntries(entries.map(({ name, scripts }) => [name, rateOf((game) => replay(cycle(scripts, game)))])),
  });
  for (const { release, id, name } of entries)
    checkFor(release, `${id}, times boardgame.io's rate`, ratio(name, 'perSecond', 'boardgame.io'), 'at least', 3, 10);
}
