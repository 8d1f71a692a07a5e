/** What changes as a game gets long, as the database fills, and as the server stays up. */
import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { endlessTable, RULESETS, register, scriptsOf, startGame, twoPlayers } from './games.js';
import { TABLES, timed, underLoad } from './load.js';
import { judge, median } from './report.js';
import { megabytesOf, send, TURNKEEP, withServers } from './servers.js';
import { fillWithCopies } from './stored-games.js';

const GAMES = 20;
const ENDS = 20;
const SAMPLES = 1500;
const MEMORY_MINUTES = 10;

function withDatabase(work) {
  return withServers(TURNKEEP, async ({ url, database }) => {
    const client = new pg.Client({ connectionString: database.location.url });
    await client.connect();
    return work(url, async (text, values) => (await client.query(text, values)).rows).finally(() => client.end());
  });
}

/** One request at a time, so that no action's time is mostly its wait behind others. */
async function playWhole(url, players, script) {
  const times = [];
  for (const step of await startGame(url, players, script)) times.push(await timed(step));
  return times;
}

export async function length() {
  console.log(`The length of a game, over ${GAMES} whole games`);
  for (const id of RULESETS) {
    await withDatabase(async (url, sql) => {
      const players = await twoPlayers(url);
      const scripts = scriptsOf(id, GAMES);
      const bytes = async (tables) =>
        Number(
          (await sql('SELECT sum(pg_total_relation_size(name)) FROM unnest($1::regclass[]) name', [tables]))[0].sum,
        );
      const sizes = async () => [await bytes(['games', 'tenures', 'moves']), await bytes(['idempotency_keys'])];

      for (const script of scripts) await playWhole(url, players, script);
      const before = await sizes();
      const games = [];
      for (const script of scripts) games.push(await playWhole(url, players, script));
      const [kept, keys] = (await sizes()).map((size, at) => (size - before[at]) / GAMES / 1000);

      const [first, last] = [[0, ENDS], [-ENDS]].map((ends) => median(games.flatMap((times) => times.slice(...ends))));
      console.log(`  ${id}: first ${ENDS} actions ${first.toFixed(2)} ms, last ${last.toFixed(2)} ms`);
      console.log(
        `  ${id}: ${Math.round(kept)} KB a game, and ${Math.round(keys)} KB of idempotency keys for two days`,
      );
      judge(`${id}, last actions over first`, last / first, 'under', 1.5);
      judge(`${id}, KB for a finished game`, kept, 'under', 300, 100);
    });
  }
}

async function crowded(url, sql, games, scripts) {
  const [person, chatBot] = [await register(url), await register(url)];
  const players = await twoPlayers(url);
  await playWhole(url, players, scripts[0]);
  for (const step of (await startGame(url, players, scripts[0])).slice(0, 50)) await step();
  await fillWithCopies(sql, games, person.id, chatBot.id);

  const table = await endlessTable(url, scripts, 0);
  const inboxOf = (player) => timed(() => send(`${url}/v1/me/games?waiting=true`, player.headers));
  return {
    action: () => table.prepare().then(() => timed(table.step)),
    "a person's inbox": () => inboxOf(person),
    "a chat bot's inbox": () => inboxOf(chatBot),
  };
}

/** Two servers take turns, request by request, so that both meet the same machine. */
export function size() {
  console.log('The number of stored games, 10,000 and 100,000');
  const scripts = scriptsOf('escape', GAMES);
  return withDatabase((smallUrl, smallSql) =>
    withDatabase(async (largeUrl, largeSql) => {
      const both = [
        await crowded(smallUrl, smallSql, 10_000, scripts),
        await crowded(largeUrl, largeSql, 100_000, scripts),
      ];
      for (const what of Object.keys(both[0])) {
        const times = [[], []];
        for (let sample = 0; sample < 2 * SAMPLES; sample++) times[sample % 2].push(await both[sample % 2][what]());
        const [small, large] = times.map(median);
        console.log(`  ${what}: ${small.toFixed(2)} ms, and ${large.toFixed(2)} ms`);
        judge(`${what}, the larger over the smaller`, large / small, 'under', 1.3);
      }
    }),
  );
}

export function memory() {
  console.log(`Memory over ${MEMORY_MINUTES} minutes, at ${TABLES} tables of both games`);
  const scripts = RULESETS.map((id) => scriptsOf(id, TABLES));
  return withServers(TURNKEEP, async ({ url }) => {
    const load = underLoad(
      (number) => endlessTable(url, scripts[number % scripts.length], number),
      MEMORY_MINUTES * 60,
    );
    const peaks = [];
    while (peaks.length < MEMORY_MINUTES) {
      const samples = [];
      while (samples.length < 12) samples.push(await pause(5000).then(() => megabytesOf(url)));
      peaks.push(Math.max(...samples));
    }
    console.log(
      `  ${Math.round((await load).perSecond)} actions a second; the most MB in each minute: ${peaks.join(', ')}`,
    );
    judge('Most MB', Math.max(...peaks), 'under', 300, 150);
    judge(
      'The last three minutes over the second to fourth',
      median(peaks.slice(-3)) / median(peaks.slice(1, 4)),
      'under',
      1.1,
    );
  });
}
