/** What changes as a game gets long, as the database fills, and as the server stays up. */
import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import {
  cycle,
  endlessTable,
  type Player,
  RULESETS,
  register,
  type Script,
  scriptsOf,
  startGame,
  twoPlayers,
} from './games.js';
import { TABLES, timed, underLoad } from './load.js';
import { checkLimit, median } from './report.js';
import { megabytesOf, send, TURNKEEP, withServers } from './servers.js';
import { fillWithCopies, type Sql } from './stored-games.js';

const GAMES = 20;
const ACTIONS_AT_EACH_END = 20;
const SAMPLES = 1500;
const MEMORY_MINUTES = 10;

function withDatabase(work: (url: string, sql: Sql) => Promise<void>): Promise<void> {
  return withServers(TURNKEEP, async ({ url, databaseUrl }) => {
    const client = new pg.Client({ connectionString: databaseUrl });
    await client.connect();
    return work(url, async (text, values) => (await client.query(text, values)).rows).finally(() => client.end());
  });
}

/** One request at a time, so that no action's time is mostly its wait behind others. */
async function playWhole(url: string, players: Player[], script: Script): Promise<number[]> {
  const times = [];
  for (const step of await startGame(url, players, script)) times.push(await timed(step));
  return times;
}

async function kilobytesIn(sql: Sql, tables: string[]): Promise<number> {
  const [total] = await sql('SELECT sum(pg_total_relation_size(name)) FROM unnest($1::regclass[]) name', [tables]);
  return Number(total?.sum) / 1000;
}

export async function length(): Promise<void> {
  console.log(`The length of a game, over ${GAMES} whole games`);
  for (const id of RULESETS) {
    await withDatabase(async (url, sql) => {
      const players = await twoPlayers(url);
      const scripts = scriptsOf(id, GAMES);
      const sizes = async () => ({
        games: await kilobytesIn(sql, ['games', 'tenures', 'moves']),
        keys: await kilobytesIn(sql, ['idempotency_keys']),
      });

      for (const script of scripts) await playWhole(url, players, script);
      const before = await sizes();
      const games: number[][] = [];
      for (const script of scripts) games.push(await playWhole(url, players, script));
      const after = await sizes();
      const kept = (after.games - before.games) / GAMES;
      const keys = (after.keys - before.keys) / GAMES;

      const first = median(games.flatMap((times) => times.slice(0, ACTIONS_AT_EACH_END)));
      const last = median(games.flatMap((times) => times.slice(-ACTIONS_AT_EACH_END)));
      console.log(`  ${id}: first ${ACTIONS_AT_EACH_END} actions ${first.toFixed(2)} ms, last ${last.toFixed(2)} ms`);
      console.log(
        `  ${id}: ${Math.round(kept)} KB a game, and ${Math.round(keys)} KB of idempotency keys for two days`,
      );
      checkLimit(`${id}, last actions over first`, last / first, 'under', 1.5);
      checkLimit(`${id}, KB for a finished game`, kept, 'under', 300, 100);
    });
  }
}

/** Fills the database with `games` games, and returns a function that times each kind of request. */
async function timersWithStoredGames(url: string, sql: Sql, games: number, scripts: Script[]) {
  const [person, chatBot] = [await register(url), await register(url)];
  const players = await twoPlayers(url);
  await playWhole(url, players, cycle(scripts, 0));
  for (const step of (await startGame(url, players, cycle(scripts, 0))).slice(0, 50)) await step();
  await fillWithCopies(sql, games, person.id, chatBot.id);

  const table = await endlessTable(url, scripts, 0);
  const inboxOf = (player: Player) => timed(() => send(`${url}/v1/me/games?waiting=true`, player.headers));
  return {
    action: () => table.prepare().then(() => timed(table.step)),
    "a person's inbox": () => inboxOf(person),
    "a chat bot's inbox": () => inboxOf(chatBot),
  };
}

/** Alternates between two servers, request by request, so that the machine's load affects both equally. */
export function size(): Promise<void> {
  console.log('The number of stored games, 10,000 and 100,000');
  const scripts = scriptsOf('escape', GAMES);
  return withDatabase((smallUrl, smallSql) =>
    withDatabase(async (largeUrl, largeSql) => {
      const onSmall = await timersWithStoredGames(smallUrl, smallSql, 10_000, scripts);
      const onLarge = await timersWithStoredGames(largeUrl, largeSql, 100_000, scripts);
      for (const what of Object.keys(onSmall) as (keyof typeof onSmall)[]) {
        const smallTimes = [];
        const largeTimes = [];
        for (let sample = 0; sample < SAMPLES; sample++) {
          smallTimes.push(await onSmall[what]());
          largeTimes.push(await onLarge[what]());
        }
        const [small, large] = [median(smallTimes), median(largeTimes)];
        console.log(`  ${what}: ${small.toFixed(2)} ms, and ${large.toFixed(2)} ms`);
        checkLimit(`${what}, the larger over the smaller`, large / small, 'under', 1.3);
      }
    }),
  );
}

export function memory(): Promise<void> {
  console.log(`Memory over ${MEMORY_MINUTES} minutes, at ${TABLES} tables of both games`);
  const scripts = RULESETS.map((id) => scriptsOf(id, TABLES));
  return withServers(TURNKEEP, async ({ url }) => {
    const load = underLoad((number) => endlessTable(url, cycle(scripts, number), number), MEMORY_MINUTES * 60);
    const peaks = [];
    while (peaks.length < MEMORY_MINUTES) {
      const samples = [];
      while (samples.length < 12) samples.push(await pause(5000).then(() => megabytesOf(url)));
      peaks.push(Math.max(...samples));
    }
    console.log(
      `  ${Math.round((await load).perSecond)} actions a second; peak MB in each minute: ${peaks.join(', ')}`,
    );
    checkLimit('Peak MB', Math.max(...peaks), 'under', 300, 150);
    checkLimit(
      'The last three minutes over the second to fourth',
      median(peaks.slice(-3)) / median(peaks.slice(1, 4)),
      'under',
      1.1,
    );
  });
}
