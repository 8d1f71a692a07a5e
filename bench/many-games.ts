/** What changes as the database fills, and as one account's finished games pile up. */
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { cycle, endlessTable, type Player, register, scriptsOf } from './games.js';
import { fetchBytes } from './http.js';
import { timed } from './load.js';
import type { Release } from './releases.js';
import { checkFor, median } from './report.js';
import { type Cluster, withServers } from './servers.js';
import { fillWithCopies } from './stored-games.js';

const CHAT_BOTS_RUNNING_GAMES = 100;
const GAMES_OF = { person: 40, chatBot: 1000 };

type Timers = Record<string, () => Promise<number>>;

/** Alternates between two servers, request by request, so that the machine's load affects both equally. */
function compare(
  release: Release,
  [fewer, more]: [number, number],
  { samples, limit }: { samples: number; limit: number },
  prepare: (cluster: Cluster, count: number) => Promise<Timers>,
): Promise<void> {
  return withServers(release.serve, (one) =>
    withServers(release.serve, async (other) => {
      const both = [await prepare(one, fewer), await prepare(other, more)];
      for (const what of Object.keys(both[0] ?? {})) {
        const times: [number[], number[]] = [[], []];
        for (let sample = 0; sample < 2 * samples; sample++)
          cycle(times, sample).push((await cycle(both, sample)[what]?.()) ?? Number.NaN);
        const [small, large] = [median(times[0]), median(times[1])];
        checkFor(
          release,
          `${what}, ${large.toFixed(1)} ms over ${small.toFixed(1)} ms`,
          large / small,
          'under',
          limit,
          1.1,
        );
      }
    }),
  );
}

const inboxTimer =
  (url: string, { headers }: Player, query: string) =>
  () =>
    timed(() => fetchBytes(`${url}/v1/me/games${query}`, headers));

/** Opening a stream does the same work as each of its heartbeats. */
async function openStream(url: string, { headers }: Player): Promise<void> {
  const request = get(`${url}/v1/me/stream`, { headers, agent: false });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`A stream was refused with ${response.statusCode}`);
  await once(response, 'data');
  request.destroy();
}

export async function inbox(releases: Release[]): Promise<void> {
  console.log(`A chat bot with ${CHAT_BOTS_RUNNING_GAMES} running games, and 20,000 finished ones over 2,000`);
  for (const release of releases)
    await compare(release, [2000, 20_000], { samples: 40, limit: 1.5 }, async (cluster, finished) => {
      const { url } = cluster;
      const chatBot = await register(url);
      await fillWithCopies(release, cluster, cycle(scriptsOf(release.engine, 'escape', 1), 0), {
        count: finished + CHAT_BOTS_RUNNING_GAMES,
        isRunning: `number <= ${CHAT_BOTS_RUNNING_GAMES}`,
        playerId: 'stranger',
        accountId: `'${chatBot.id}'::text`,
      });
      return {
        'its inbox': inboxTimer(url, chatBot, ''),
        'the games that wait on it': inboxTimer(url, chatBot, '?waiting=true'),
        'its finished games': inboxTimer(url, chatBot, '?status=finished'),
        'opening its stream': () => timed(() => openStream(url, chatBot)),
      };
    });
}

/** One game in five is running. The person and the chat bot have the same number of games however many there are in all. */
export async function size(releases: Release[]): Promise<void> {
  console.log('A database with 100,000 games over one with 10,000');
  for (const release of releases.filter(({ isCurrent }) => isCurrent))
    await compare(release, [10_000, 100_000], { samples: 500, limit: 1.3 }, async (cluster, count) => {
      const { url } = cluster;
      const scripts = scriptsOf(release.engine, 'escape', 20);
      const [person, chatBot] = [await register(url), await register(url)];
      const ifPersons = `WHEN number % ${count / GAMES_OF.person} = 1 THEN '${person.id}'`;
      await fillWithCopies(release, cluster, cycle(scripts, 0), {
        count,
        isRunning: 'abs(hashint4(number)) % 5 = 0',
        playerId: `CASE ${ifPersons} ELSE stranger END`,
        accountId: `CASE ${ifPersons} WHEN number % ${count / GAMES_OF.chatBot} = 0 THEN '${chatBot.id}' ELSE stranger END`,
      });
      const table = await endlessTable(url, scripts, 0);
      return {
        'an action': () => table.prepare().then(() => timed(table.step)),
        "a person's inbox": inboxTimer(url, person, '?waiting=true'),
        "a chat bot's inbox": inboxTimer(url, chatBot, '?waiting=true'),
      };
    });
}
