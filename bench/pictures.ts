/** The size and cost of PNG boards, over many positions of both games. */
import type { Game } from '../src/contract/games.js';
import { cycle, type Player, RULESETS, register } from './games.js';
import { fetchBytes, send } from './http.js';
import { timed } from './load.js';
import type { Release } from './releases.js';
import { checkFor, median, percentile, print } from './report.js';
import { type Cluster, withServers } from './servers.js';

const POSITIONS_PER_GAME = 20;
const WARM_UP = 20;
const SEAT_COUNTS = [1, 2, 3, 4];

/** The addresses of pictures from all through games of bots, at each seat count. No two are of the same position. */
export async function pictureUrls(url: string, { headers }: Player, ruleset: string, seed = 'pictures') {
  const urls: string[] = [];
  for (const count of SEAT_COUNTS) {
    const seats = Array(count).fill({ kind: 'bot' });
    const { id, version } = await send<Game>(`${url}/v1/games`, headers, { ruleset, seats, seed: `${seed}-${count}` });
    for (let step = 1; step <= POSITIONS_PER_GAME; step++)
      urls.push(`${url}/v1/games/${id}/board.png?version=${Math.ceil((step * version) / POSITIONS_PER_GAME)}`);
  }
  return urls;
}

/** Warms a server up. Returns functions that request its next picture, and that report on those so far. */
async function sampler(release: Release, { url, cpuMs }: Cluster, ruleset: string) {
  const player = await register(url);
  const warmUp = (await pictureUrls(url, player, ruleset, 'warm-up')).slice(-WARM_UP);
  for (const picture of warmUp) await fetchBytes(picture, player.headers);
  const urls = await pictureUrls(url, player, ruleset);
  const [sizes, times, cpuBefore] = [[] as number[], [] as number[], cpuMs()];

  async function next(): Promise<void> {
    const picture = cycle(urls, sizes.length);
    times.push(await timed(async () => sizes.push((await fetchBytes(picture, player.headers)).length / 1000)));
  }
  function report(): number {
    const cpu = (cpuMs() - cpuBefore) / sizes.length;
    print(release, `${ruleset}: ${cpu.toFixed(0)} ms of CPU each, median latency ${median(times).toFixed(0)} ms`);
    checkFor(
      release,
      `${ruleset}, largest ${percentile(sizes, 1).toFixed(0)} KB; median KB`,
      median(sizes),
      'under',
      150,
      100,
    );
    return cpu;
  }
  return { release, next, report };
}

/** The releases take turns, picture by picture, so that the machine's load affects them equally. */
async function compare(
  [release, ...rest]: Release[],
  ruleset: string,
  ready: Awaited<ReturnType<typeof sampler>>[],
): Promise<void> {
  if (release)
    return withServers(release.serve, async (cluster) =>
      compare(rest, ruleset, [...ready, await sampler(release, cluster, ruleset)]),
    );

  for (let picture = 0; picture < SEAT_COUNTS.length * POSITIONS_PER_GAME; picture++)
    for (const { next } of ready) await next();
  const [baseline, current] = ready.map(({ report }) => report());
  if (baseline && current)
    checkFor(cycle(ready, 1).release, `${ruleset}, CPU over the baseline's`, current / baseline, 'under', 0.8, 0.5);
}

export async function pictures(releases: Release[]): Promise<void> {
  console.log('PNG boards, requested one at a time');
  for (const id of RULESETS) await compare(releases, id, []);
}
