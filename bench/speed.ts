/** Turnkeep beside boardgame.io and the floor: through a server, and with none. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { endlessTable, RULESETS, replay, scriptsOf } from './games.js';
import { TABLES, underLoad } from './load.js';
import { judge, median } from './report.js';
import { send, TURNKEEP, withServers } from './servers.js';

const ROUNDS = 5;
const SECONDS = 6;
const ENGINE_MS = 1500;
const PEER_GAME_MOVES = 300;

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

async function floorTable(url) {
  const { id } = await send(`${url}/games`, {}, {});
  let count = 0;
  return { step: () => send(`${url}/games/${id}`, {}, { count: count++ }) };
}

/** Takes the contenders in turn, several times over, so that a slow spell of the machine falls on all alike. */
async function inRounds(contenders) {
  const runs = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, measure] of Object.entries(contenders)) runs[name].push(await measure());
  }
  for (const [name, results] of Object.entries(runs)) {
    const all = (figure) => results.map((result) => Math.round(result[figure])).join(', ');
    console.log(`  ${name}: ${all('perSecond')} a second${results[0].p99 ? `; 99th percentile ${all('p99')} ms` : ''}`);
  }
  return (name, figure, other) =>
    median(runs[name].map((result, round) => result[figure] / runs[other][round][figure]));
}

const forEachRuleset = (measure) => Object.fromEntries(RULESETS.map((id) => [id, measure(scriptsOf(id, TABLES))]));

export async function throughput() {
  const peer = await peerClient();
  const loaded = (command, openTable) => () =>
    withServers(command, ({ url }) => underLoad((number) => openTable(url, number), SECONDS));

  console.log(`Actions through a server, at ${TABLES} tables`);
  const ratio = await inRounds({
    floor: loaded(['bench/floor.mjs'], floorTable),
    'boardgame.io': loaded(['bench/peer/server.cjs'], peer.sitDown),
    ...forEachRuleset((scripts) => loaded(TURNKEEP, (url, number) => endlessTable(url, scripts, number))),
  });
  for (const id of RULESETS) {
    judge(`${id}, times boardgame.io's rate`, ratio(id, 'perSecond', 'boardgame.io'), 'at least', 3, 5);
    judge(`${id}, share of the floor's rate`, ratio(id, 'perSecond', 'floor'), 'at least', 0.4, 0.8);
    judge(`${id}, share of boardgame.io's 99th percentile`, ratio(id, 'p99', 'boardgame.io'), 'under', 0.5, 0.25);
  }
}

export async function engine() {
  const peer = await peerClient();
  const rateOf = (playGame) => () => {
    const start = performance.now();
    let moves = 0;
    for (let game = 0; performance.now() < start + ENGINE_MS; game++) moves += playGame(game);
    return { perSecond: (1000 * moves) / (performance.now() - start) };
  };

  console.log('Actions in the engine alone, on one core');
  const ratio = await inRounds({
    'boardgame.io': rateOf(() => peer.playAlone(PEER_GAME_MOVES)),
    ...forEachRuleset((scripts) => rateOf((game) => replay(scripts[game % scripts.length]))),
  });
  for (const id of RULESETS)
    judge(`${id}, times boardgame.io's rate`, ratio(id, 'perSecond', 'boardgame.io'), 'at least', 3, 10);
}
