/** The disk that a finished game takes, and whether a game slows as it gets longer. */
import { RULESETS, scriptsOf, startGame, twoPlayers } from './games.js';
import { timed } from './load.js';
import type { Release } from './releases.js';
import { checkFor, median, print } from './report.js';
import { type Sql, withServers } from './servers.js';
import { compactNow } from './stored-games.js';

const GAMES = 20;
const ACTIONS_AT_EACH_END = 20;

/** With their indexes, and without the dead rows whose space a vacuum would free for reuse. */
async function kilobytesIn(sql: Sql, tables: string[]): Promise<number> {
  await sql('VACUUM FULL');
  const [total] = await sql('SELECT sum(pg_total_relation_size(to_regclass(name))) FROM unnest($1::text[]) name', [
    tables,
  ]);
  return Number(total?.sum) / 1000;
}

export async function disk(releases: Release[]): Promise<void> {
  console.log(`${GAMES} whole games, played one request at a time`);
  for (const release of releases)
    for (const id of RULESETS)
      await withServers(release.serve, async ({ url, sql, cpuMs }) => {
        const sizes = async () => ({
          games: await kilobytesIn(sql, ['games', 'tenures', 'moves', 'log_segments']),
          keys: await kilobytesIn(sql, ['idempotency_keys']),
        });
        const players = await twoPlayers(url);
        const before = await sizes();
        const games: number[][] = [];
        for (const script of scriptsOf(release.engine, id, GAMES)) {
          const times = [];
          for (const step of (await startGame(url, players, script)).steps) times.push(await timed(step));
          games.push(times);
        }
        const cpuBefore = cpuMs();
        await compactNow(release, sql);
        const compactionMs = (cpuMs() - cpuBefore) / GAMES;
        const after = await sizes();

        const first = median(games.flatMap((times) => times.slice(0, ACTIONS_AT_EACH_END)));
        const last = median(games.flatMap((times) => times.slice(-ACTIONS_AT_EACH_END)));
        checkFor(release, `${id}, latency of the last actions over the first`, last / first, 'under', 1.5);
        checkFor(release, `${id}, KB for a finished game`, (after.games - before.games) / GAMES, 'under', 30, 15);
        const keys = Math.round((after.keys - before.keys) / GAMES);
        print(
          release,
          `  ${keys} KB of idempotency keys for two days; ${compactionMs.toFixed(0)} ms of CPU to compact`,
        );
      });
}
