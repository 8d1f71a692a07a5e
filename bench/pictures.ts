/** The size and cost of PNG boards, over many positions of both games. */
import type { Game } from '../src/contract/games.js';
import { type Player, RULESETS, register } from './games.js';
import { fetchBytes, send } from './http.js';
import { timed } from './load.js';
import type { Release } from './releases.js';
import { checkFor, median, percentile, print } from './report.js';
import { withServers } from './servers.js';

const POSITIONS_PER_GAME = 20;
const WARM_UP = 10;

/** The addresses of pictures from all through games of bots, at each seat count. No two are of the same position. */
export async function pictureUrls(url: string, { headers }: Player, ruleset: string, seed = 'pictures') {
  const urls: string[] = [];
  for (const count of [1, 2, 3, 4]) {
    const seats = Array(count).fill({ kind: 'bot' });
    const { id, version } = await send<Game>(`${url}/v1/games`, headers, { ruleset, seats, seed: `${seed}-${count}` });
    for (let step = 1; step <= POSITIONS_PER_GAME; step++)
      urls.push(`${url}/v1/games/${id}/board.png?version=${Math.ceil((step * version) / POSITIONS_PER_GAME)}`);
  }
  return urls;
}

function measure(release: Release, ruleset: string): Promise<number> {
  return withServers(release.serve, async ({ url, cpuMs }) => {
    const player = await register(url);
    const warmUp = (await pictureUrls(url, player, ruleset, 'warm-up')).slice(-WARM_UP);
    for (const picture of warmUp) await fetchBytes(picture, player.headers);

    const urls = await pictureUrls(url, player, ruleset);
    const [sizes, times, cpuBefore] = [[] as number[], [] as number[], cpuMs()];
    for (const picture of urls)
      times.push(await timed(async () => sizes.push((await fetchBytes(picture, player.headers)).length / 1000)));
    const cpu = (cpuMs() - cpuBefore) / urls.length;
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
  });
}

export async function pictures(releases: Release[]): Promise<void> {
  console.log('PNG boards, requested one at a time');
  for (const id of RULESETS) {
    let baselineCpu: number | undefined;
    for (const release of releases) {
      const cpu = await measure(release, id);
      if (!release.isCurrent) baselineCpu = cpu;
      else if (baselineCpu) checkFor(release, `${id}, CPU over the baseline's`, cpu / baselineCpu, 'under', 0.8, 0.5);
    }
  }
}
